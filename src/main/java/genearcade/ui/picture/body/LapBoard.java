package genearcade.ui.picture.body;

import genearcade.ui.picture.stage.BodyArt;
import genearcade.ui.picture.stage.LapRace;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.race.CarBody;
import java.util.List;

/** The cars of a race side by side, each over its name and its lap. */
public final class LapBoard {
    private static final double LINE = 19;
    private static final double NARROWEST = 88;

    /** One car's place on the board. */
    public record Card(CarBody body, String name, String time, Ink ink) {
        public static Card of(LapRace.Lap lap) {
            return new Card(
                    lap.body(),
                    Words.say(lap.entrant().name()),
                    lap.time(),
                    lap.entrant().ink());
        }
    }

    private LapBoard() {}

    /** Where there is no room for all, the last are left out. */
    public static void paint(Pen pen, Box box, List<Card> all) {
        List<Card> cards = all.stream()
                .limit(Math.max(2, (long) (box.width() / NARROWEST)))
                .toList();
        for (int i = 0; i < cards.size(); i++) {
            Card card = cards.get(i);
            Box column = box.column(i, cards.size(), 6);
            Box cell = column.atMostTall(BodyArt.SLIMNESS * column.width() + 2 * LINE + 4);
            new BodyArt(card.body).portrait(pen, cell.withoutBottom(2 * LINE + 4), card.ink);
            pen.text(
                    pen.shortened(card.name, cell.width()),
                    cell.bottom(2 * LINE).top(LINE),
                    Anchor.CENTRE,
                    TextStyle.SMALL,
                    Ink.TEXT);
            TextStyle style =
                    pen.width(card.time, TextStyle.LARGE) < cell.width() ? TextStyle.LARGE : TextStyle.SMALL_BOLD;
            pen.text(card.time, cell.bottom(LINE), Anchor.CENTRE, style, card.ink);
        }
    }
}
