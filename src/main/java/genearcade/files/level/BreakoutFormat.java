package genearcade.files.level;

import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.ValueDomain;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.text.TextFile;
import genearcade.world.Level;
import genearcade.world.breakout.BreakoutGame;
import genearcade.world.breakout.BreakoutLevel;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line such as {@code angle: 10}, perhaps one such as {@code paddle-speed: 8}, and then the rows from the top, with # for a block and a dot for none. */
final class BreakoutFormat implements LevelFormat {
    private static final Pattern ANGLE = Pattern.compile("(?i)\\s*angle\\s*:\\s*(.*)");
    private static final Pattern PADDLE_SPEED = Pattern.compile("(?i)\\s*paddle-speed\\s*:\\s*(.*)");

    @Override
    public BreakoutLevel parse(TextFile file) {
        List<TextFile.Line> lines =
                file.lines().limit(BreakoutLevel.MAX_ROWS + 3).toList();
        if (lines.isEmpty()) {
            throw file.refusal("refusal.breakout.empty");
        }
        TextFile.Line first = lines.get(0);
        Matcher angle = ANGLE.matcher(first.text());
        if (!angle.matches()) {
            throw file.refusal(first.number(), "refusal.breakout.start", Refusal.quote(first.text()));
        }
        double degrees = ValueDomain.decimal(angle.group(1))
                .orElseThrow(
                        () -> file.refusal(first.number(), "refusal.breakout.angle", Refusal.quote(angle.group(1))));

        Optional<Integer> paddleSpeed = lines.stream().skip(1).findFirst().flatMap(line -> paddleSpeed(file, line));
        List<TextFile.Line> rows = lines.subList(paddleSpeed.isPresent() ? 2 : 1, lines.size());
        BitSet blocks = new BitSet();
        for (int row = 0; row < rows.size(); row++) {
            TextFile.Line line = rows.get(row);
            String cells = line.text().strip();
            if (row == BreakoutLevel.MAX_ROWS) {
                throw file.refusal(line.number(), "refusal.breakout.rows", BreakoutLevel.MAX_ROWS);
            }
            if (cells.length() != BreakoutLevel.COLUMNS || !cells.matches("[#.]*")) {
                throw file.refusal(line.number(), "refusal.breakout.row", BreakoutLevel.COLUMNS, Refusal.quote(cells));
            }
            for (int column = 0; column < cells.length(); column++) {
                blocks.set(row * BreakoutLevel.COLUMNS + column, cells.charAt(column) == '#');
            }
        }
        return new BreakoutLevel(degrees, paddleSpeed.orElse(BreakoutLevel.USUAL_PADDLE_SPEED), blocks);
    }

    /** Empty for a line that is about something else. */
    private static Optional<Integer> paddleSpeed(TextFile file, TextFile.Line line) {
        ValueDomain<Integer> speeds = new ValueDomain.Whole(1, BreakoutLevel.HIGHEST_PADDLE_SPEED);
        return Optional.of(PADDLE_SPEED.matcher(line.text()))
                .filter(Matcher::matches)
                .map(given -> speeds.parse(given.group(1))
                        .orElseThrow(() -> file.refusal(
                                line.number(),
                                "refusal.must-be",
                                "paddle-speed",
                                speeds.describe(),
                                Refusal.quote(given.group(1)))));
    }

    @Override
    public WorldKind world() {
        return WorldKind.BREAKOUT;
    }

    @Override
    public boolean resembles(TextFile file) {
        return file.hasKey("angle")
                || file.lines()
                        .anyMatch(line -> line.text().length() == BreakoutLevel.COLUMNS
                                && line.text().matches("#*\\.[#.]*"));
    }

    @Override
    public String extension() {
        return "txt";
    }

    @Override
    public String write(Level<?> level) {
        BreakoutLevel board = (BreakoutLevel) level;
        BreakoutGame fresh = board.newGame();
        StringBuilder text = new StringBuilder("angle: " + ValueDomain.plain(board.launchDegrees()) + "\n");
        if (board.paddleSpeed() != BreakoutLevel.USUAL_PADDLE_SPEED) {
            text.append("paddle-speed: ").append(board.paddleSpeed()).append('\n');
        }
        for (int row = 0; row < board.rows(); row++) {
            for (int column = 0; column < BreakoutLevel.COLUMNS; column++) {
                text.append(fresh.stands(row, column) ? '#' : '.');
            }
            text.append('\n');
        }
        return text.toString();
    }
}
