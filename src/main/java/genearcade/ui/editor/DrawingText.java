package genearcade.ui.editor;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import genearcade.experiment.settings.WorldKind;

/** A drawing written down as JSON, since one that cannot be played yet has no level file. */
public final class DrawingText {
    private static final ObjectMapper JSON = new ObjectMapper();

    private DrawingText() {}

    static String write(Drawing drawing) {
        return JSON.valueToTree(drawing).toString();
    }

    /** Throws an {@link IllegalArgumentException} if the text is no drawing. */
    public static Drawing read(WorldKind world, String text) {
        try {
            Drawing drawing = world == WorldKind.MAZE
                    ? JSON.readValue(text, MazeDrawing.class)
                    : JSON.readValue(text, TrackDrawing.class);
            if (drawing.handles().size() >= 6) {
                return drawing;
            }
        } catch (JsonProcessingException | RuntimeException malformed) {
            throw new IllegalArgumentException(malformed);
        }
        throw new IllegalArgumentException("too few points");
    }
}
