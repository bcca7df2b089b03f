package genearcade.ui.picture.stage;

import genearcade.encoding.RuleEncoding;
import genearcade.evaluation.Arena;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.World;
import genearcade.world.maze.Maze;
import java.util.ArrayList;
import java.util.List;

/** A world's hand-written rule in words. */
final class RuleText {
    private RuleText() {}

    /** A title, and then the rule that is really played. */
    static List<String> lines(Arena<?> arena) {
        World<?> world = arena.level().world();
        RuleEncoding<?> encoding = (RuleEncoding<?>) arena.encoding().driver();
        boolean careful = world.carefulRule().filter(encoding.rule()::equals).isPresent();
        List<String> lines = new ArrayList<>(Words.say((careful ? "rule.text.careful." : "rule.text.") + world.name())
                .lines()
                .toList());
        if (world instanceof Maze && !careful) {
            // This rule is a sum with a line for each number, and one that is no gene is 0.
            lines.subList(2 + encoding.genes(), lines.size() - 1).clear();
        }
        return lines;
    }

    static void paint(Pen pen, Box box, Arena<?> arena) {
        List<String> lines = lines(arena);
        Box text = box.inset(0, 6).atMostTall(22.0 * lines.size());
        pen.fill(text.inset(0, -6), 6, pen.color(Ink.PANEL));
        for (int i = 0; i < lines.size(); i++) {
            pen.text(
                    lines.get(i),
                    text.row(i, lines.size()).withoutLeft(10),
                    Pen.Anchor.LEFT,
                    i == 0 ? TextStyle.SMALL_BOLD : TextStyle.SMALL,
                    Ink.TEXT);
        }
    }
}
