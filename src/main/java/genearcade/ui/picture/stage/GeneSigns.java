package genearcade.ui.picture.stage;

import genearcade.encoding.TapeEncoding;
import genearcade.ui.picture.step.Role;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.maze.MazeGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A tape's genes as signs on the path of the car in focus, each where its turn begins. A sign has a letter, since an
 * arrow would point the wrong way wherever the car is not driving up the screen.
 */
record GeneSigns(
        StageReplay<MazeGame, MazePainter.Pose> stageReplay, TapeEncoding<?> tape, Viewport view, double side) {

    private static final double SMALLEST = 17;
    private static final double NUMBERED = 30;
    private static final double LARGEST = 46;

    /** Empty for another encoding, and where a gene's stretch of road is too short to hold a sign that can be read. */
    static Optional<GeneSigns> of(StageReplay<MazeGame, MazePainter.Pose> stageReplay, Viewport view) {
        if (!(stageReplay.arena().encoding() instanceof TapeEncoding<?> tape)
                || stageReplay.lineup().focus().role() == Role.YOU
                || stageReplay.lineup().neighbourhood().isPresent()) {
            return Optional.empty();
        }
        RecordedGame<MazePainter.Pose> game = stageReplay.focusRecording();
        double step = Math.hypot(
                game.at(1).x() - game.at(0).x(), game.at(1).y() - game.at(0).y());
        double side = Math.min(LARGEST, 0.58 * step * tape.framesPerGene() * view.scale());
        return side < SMALLEST ? Optional.empty() : Optional.of(new GeneSigns(stageReplay, tape, view, side));
    }

    /** Those that the car has come to by this frame. Returns the room that they take. */
    List<Box> paint(Pen pen, int frame) {
        RecordedGame<MazePainter.Pose> game = stageReplay.focusRecording();

        List<Box> taken = new ArrayList<>();
        for (int gene = 0; gene < tape.genesRead(Math.min(frame, game.length())); gene++) {
            Ink ink = stageReplay.lineup().focus().inkOf(gene);
            MazePainter.Pose pose = game.at(tape.firstFrameOf(gene));
            Box sign = Box.around(view.x(pose.x()), view.y(pose.y()), side, side);
            boolean left = game.individual().genome().gene(gene) == 1;
            boolean large = side >= NUMBERED;
            pen.disc(sign.centreX(), sign.centreY(), side / 2, pen.color(left ? ink.forText() : Ink.PAPER));
            pen.ring(sign.centreX(), sign.centreY(), side / 2, pen.color(ink.forText()), 2.5);
            pen.text(
                    Words.say(left ? "sign.left" : "sign.right"),
                    sign,
                    Pen.Anchor.CENTRE,
                    large ? TextStyle.LARGE : TextStyle.SMALL_BOLD,
                    left ? Ink.PAPER : ink);
            taken.add(sign);
            if (large) {
                // Always on the driver's right, so that no two meet.
                double reach = side / 2 + 12;
                Box number = Box.around(
                        sign.centreX() + reach * Math.sin(pose.heading()),
                        sign.centreY() + reach * Math.cos(pose.heading()),
                        21,
                        18);
                pen.fill(number, 9, pen.veil(Ink.PAPER, 0.85));
                pen.text(
                        Words.say("number.large", gene + 1), number, Pen.Anchor.CENTRE, TextStyle.SMALL_BOLD, Ink.TEXT);
                taken.add(number);
            }
        }
        return taken;
    }
}
