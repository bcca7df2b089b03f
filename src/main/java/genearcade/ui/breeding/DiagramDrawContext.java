package genearcade.ui.breeding;

import genearcade.ui.story.ViewState;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;

/**
 * The instant to draw, and where clicks go.
 *
 * @param time how far the step's animation has come, from 0 to 1
 * @param frame the frame on the stage
 * @param steer is given the change of view that a click asks for
 * @param seek is given the frame that the stage should go to
 */
public record DiagramDrawContext(double time, int frame, Consumer<UnaryOperator<ViewState>> steer, IntConsumer seek) {}
