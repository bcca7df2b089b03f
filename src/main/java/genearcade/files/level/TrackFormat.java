package genearcade.files.level;

import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.ValueDomain;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.text.TextFile;
import genearcade.wording.Message;
import genearcade.world.Level;
import genearcade.world.geometry.Point;
import genearcade.world.race.Track;
import genearcade.world.race.TrackPoint;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The CSV of TUMFTM's racetrack-database: a closed centre line, with the road's width to the right and left. */
public final class TrackFormat implements LevelFormat {
    private static final List<String> COLUMNS = List.of("x_m", "y_m", "w_tr_right_m", "w_tr_left_m");
    private static final Message EXPECTED = Message.of("refusal.track.expected", String.join(",", COLUMNS));
    private static final int MOST_LINES_OF_TITLE = 20;

    /** Other names for each of the columns, once all but their letters is taken out: "Right width (m)". */
    private static final List<Pattern> OTHER_NAMES = Stream.of(
                    "xm?", "ym?", "(wtr|w|width)?right(w|width)?m?|右[幅宽]m?", "(wtr|w|width)?left(w|width)?m?|左[幅宽]m?")
            .map(Pattern::compile)
            .toList();

    private static final int MOST_COLUMNS = 100;
    private static final Pattern NO_LETTER = Pattern.compile("[^\\p{L}\\d]");
    private static final Pattern TWO_NUMBERS = Pattern.compile("\\d[\" ]*+[,;\\t][\" ]*+[-+]?\\.?\\d");
    private static final String NUMBERS = "[\\d\\s\"+,.;eE-]*";

    @Override
    public WorldKind world() {
        return WorldKind.RACE;
    }

    @Override
    public boolean resembles(TextFile file) {
        return file.lines()
                .anyMatch(line -> isHeader(line)
                        || (line.text().matches(NUMBERS)
                                && TWO_NUMBERS.matcher(line.text()).find()));
    }

    private static boolean isHeader(TextFile.Line line) {
        String text = line.text().toLowerCase(Locale.ROOT);
        return COLUMNS.stream().allMatch(text::contains)
                || (text.contains("x")
                        && text.contains("y")
                        && named(List.of(text.split("[,;\\t]", MOST_COLUMNS))).containsAll(COLUMNS));
    }

    /** The cells, with each other name for a column replaced by its usual one. */
    private static List<String> named(List<String> cells) {
        return cells.containsAll(COLUMNS)
                ? cells
                : cells.stream()
                        .map(cell -> IntStream.range(0, COLUMNS.size())
                                .filter(i -> OTHER_NAMES
                                        .get(i)
                                        .matcher(NO_LETTER.matcher(cell).replaceAll(""))
                                        .matches())
                                .mapToObj(COLUMNS::get)
                                .findFirst()
                                .orElse(cell))
                        .toList();
    }

    @Override
    public String extension() {
        return "csv";
    }

    @Override
    public Track parse(TextFile file) {
        List<TrackPoint> stations = new ArrayList<>();
        List<String> order = COLUMNS;
        Set<Character> decimalMarks = new HashSet<>();
        int header = file.lines()
                .limit(MOST_LINES_OF_TITLE)
                .filter(TrackFormat::isHeader)
                .mapToInt(TextFile.Line::number)
                .findFirst()
                .orElse(0);
        for (Iterator<TextFile.Line> lines = file.lines().iterator(); lines.hasNext(); ) {
            TextFile.Line line = lines.next();
            // A spreadsheet's error, such as #REF!, must not pass for a comment and take its point with it.
            boolean comment = stations.isEmpty() && line.text().strip().matches("\"?#(\\s.*|[a-z_].*|)");
            boolean title = line.number() < header && !line.text().matches(NUMBERS);
            List<String> cells =
                    cells(file, line.number(), comment || title ? line.text().replace("\"", "") : line.text());
            // A comment in other words may describe the columns loosely, so it does not reorder them.
            if (cells.containsAll(COLUMNS)
                    || (!comment && isHeader(line) && named(cells).containsAll(COLUMNS))) {
                order = named(cells);
            } else if (!comment && !title && !cells.isEmpty()) {
                stations.add(station(file, line, cells, order, decimalMarks));
            }
            if (stations.size() > Track.MAX_STATIONS) {
                throw file.refusal(line.number(), "refusal.track.many", Track.MAX_STATIONS);
            }
        }
        // People often close the loop by hand.
        if (stations.size() > 1
                && stations.get(0)
                        .centre()
                        .equals(stations.get(stations.size() - 1).centre())) {
            stations.remove(stations.size() - 1);
        }
        return new Track(stations);
    }

    /** Without the empty ones at the end, with which a spreadsheet pads its rows. */
    private static List<String> cells(TextFile file, int line, String text) {
        char delimiter = text.contains(";") ? ';' : text.strip().contains("\t") ? '\t' : ',';
        try (CSVParser parser = CSVParser.parse(
                text, CSVFormat.DEFAULT.builder().setDelimiter(delimiter).get())) {
            List<String> cells = new ArrayList<>(parser.stream()
                    .flatMap(CSVRecord::stream)
                    .map(cell -> cell.strip().toLowerCase(Locale.ROOT).replaceFirst("^#\\s*(?=[xyw]_)", ""))
                    .toList());
            while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                cells.remove(cells.size() - 1);
            }
            return cells;
        } catch (IOException | UncheckedIOException malformed) {
            throw file.refusal(line, "refusal.track.quotes", EXPECTED);
        }
    }

    private static TrackPoint station(
            TextFile file, TextFile.Line line, List<String> cells, List<String> order, Set<Character> decimalMarks) {
        if (cells.size() != order.size()) {
            throw file.refusal(line.number(), "refusal.track.row", EXPECTED, Refusal.quote(line.text()));
        }
        double[] numbers = new double[COLUMNS.size()];
        for (int i = 0; i < numbers.length; i++) {
            String cell = cells.get(order.indexOf(COLUMNS.get(i)));
            Stream.of(',', '.').filter(mark -> cell.indexOf(mark) >= 0).forEach(decimalMarks::add);
            // Where a file has both marks, one of them groups thousands, and nothing says which.
            if (decimalMarks.size() > 1) {
                throw file.refusal(line.number(), "refusal.two-marks", Refusal.quote(cell));
            }
            numbers[i] = ValueDomain.decimal(cell.replace(',', '.'))
                    .orElseThrow(() -> file.refusal(line.number(), "refusal.no-number", Refusal.quote(cell)));
        }
        return new TrackPoint(new Point(numbers[0], numbers[1]), numbers[2], numbers[3]);
    }

    @Override
    public String write(Level<?> level) {
        return ((Track) level)
                .stations().stream()
                        .map(station -> DoubleStream.of(
                                        station.centre().x(), station.centre().y(), station.right(), station.left())
                                .mapToObj(ValueDomain::plain)
                                .collect(Collectors.joining(",")))
                        .collect(Collectors.joining("\n", "# " + String.join(",", COLUMNS) + "\n", "\n"));
    }
}
