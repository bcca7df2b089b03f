/** The settings panel. Its rows follow from the declarations in {@code SettingKeys}, and its words from each setting's key. */
@NullMarked
package genearcade.ui.settings;

import org.jspecify.annotations.NullMarked;
