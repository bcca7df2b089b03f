/** What the menu and the keys do. */
@NullMarked
package genearcade.ui.commands;

import org.jspecify.annotations.NullMarked;
