/** You be the algorithm: the tab in which a student breeds the six cars by hand. */
@NullMarked
package genearcade.ui.hand;

import org.jspecify.annotations.NullMarked;
