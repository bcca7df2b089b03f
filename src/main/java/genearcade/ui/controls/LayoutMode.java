package genearcade.ui.controls;

/** How much room there is for the size of the text, and so how much a tab shows at once. */
public enum LayoutMode {
    WIDE,
    /** Every panel is there, and some buttons show only their icons. */
    NARROW,
    /** The game and one picture, in large type. */
    PROJECTOR
}
