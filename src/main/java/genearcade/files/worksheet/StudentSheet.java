package genearcade.files.worksheet;

import genearcade.evolution.crossover.CutSegments;
import genearcade.evolution.genome.GeneRange;
import genearcade.evolution.population.Individual;
import genearcade.evolution.selection.SelectionDraw;
import genearcade.evolution.trace.Birth;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.SettingNames;
import genearcade.experiment.settings.Settings;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.SetupLoader;
import genearcade.files.setup.ShortNames;
import genearcade.wording.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/** One student's two sides: the cars and their selection, and then crossover and mutation. It holds no answer. */
final class StudentSheet {

    private final Paper paper;
    private final Worksheet sheet;
    private int steps;

    StudentSheet(Paper paper, Worksheet sheet) {
        this.paper = paper;
        this.sheet = sheet;
    }

    void write() {
        Element front = paper.section("side", "worksheet.title", sheet.seed());
        blank(front.expectFirst("header").appendElement("span"), paper.say("worksheet.name"));
        cars(front);
        if (sheet.spins()) {
            wheel(front);
            parents(front);
            step(front, "worksheet.think");
            paper.paragraph(front, paper.say("worksheet.think.wheel"));
        } else {
            parents(front);
            wheelBesideTournaments(front);
            step(front, "worksheet.think");
            paper.paragraph(front, paper.say("worksheet.think.tournament"));
        }
        front.appendElement("div").addClass("line");
        front.appendElement("div").addClass("line");
        Element back = paper.section("side", "worksheet.title", sheet.seed());
        breeding(back);
        seeIt(back);
    }

    private void cars(Element side) {
        step(side, "worksheet.cars");
        paper.paragraph(
                side,
                paper.say("worksheet.cars.text"),
                paper.say(sheet.inPercent() ? "worksheet.cars.percent" : "worksheet.cars.score"),
                paper.say("worksheet.cars.task"));
        Element drives = side.appendElement("div").addClass("drives");
        Element table = side.appendElement("table").addClass("cars");
        Element head = table.appendElement("tr");
        paper.heading(head, "worksheet.car");
        Paper.geneNumbers(head, sheet.genes());

        paper.heading(head, "view.fitness");
        for (Individual car : sheet.cars()) {
            Element row = table.appendElement("tr");
            row.appendElement("th").text(paper.name(car));
            Paper.genes(row, car.genome());
            Paper.cell(row, fitness(car));
            Element drive = drives.appendElement("figure");
            LineDrawings.path(drive, sheet.setup(), car);
            drive.appendElement("figcaption").text(paper.name(car));
        }
    }

    /** With the decimals of its weight on the wheel, so that the two are seen to be one number. */
    private String fitness(Individual car) {
        if (sheet.wheel().basis() != PrintedWheel.Basis.FITNESS) {
            return paper.fitness(car, false) + (sheet.inPercent() ? "%" : "");
        }
        return sheet.wheel().weights().get(sheet.cars().indexOf(car)).toPlainString() + (sheet.inPercent() ? "%" : "");
    }

    private void wheel(Element side) {
        step(side, "worksheet.wheel");
        paper.paragraph(side, weights(), shares(), paper.say("worksheet.wheel.totals"));
        Element beside = side.appendElement("div").addClass("beside");
        Element table = shareTable(beside);
        paper.row(table, "worksheet.running-total", sheet.cars().size() + 1, place -> "")
                .child(sheet.cars().size() + 1)
                .removeClass("blank")
                .text("–");
        LineDrawings.emptyWheel(beside);
    }

    private void wheelBesideTournaments(Element side) {
        step(side, "worksheet.instead");
        paper.paragraph(
                side, paper.say("worksheet.instead.text"), weights(), shares(), paper.say("worksheet.instead.count"));
        Element table = shareTable(side.appendElement("div").addClass("beside"));
        int cars = sheet.cars().size();
        paper.row(
                table,
                "worksheet.times",
                cars + 1,
                place -> place < cars
                        ? ""
                        : Integer.toString(2 * sheet.families().size()));
    }

    private Element shareTable(Element parent) {
        Element table = parent.appendElement("table").addClass("shares");
        int cars = sheet.cars().size();
        paper.row(
                table,
                "worksheet.car",
                cars + 1,
                place -> place < cars ? paper.name(sheet.cars().get(place)) : paper.say("worksheet.sum"));
        paper.row(
                table,
                "worksheet.weight",
                cars + 1,
                place -> place < cars ? sheet.wheel().weights().get(place).toPlainString() : "");
        paper.row(table, "worksheet.share", cars + 1, place -> place < cars ? "" : "≈ 100");
        return table;
    }

    private String weights() {
        return paper.say(
                switch (sheet.wheel().basis()) {
                    case FITNESS -> "worksheet.weights.fitness";
                    case POSITIVE_FITNESS -> "worksheet.weights.positive";
                    case RANK -> "worksheet.weights.rank";
                });
    }

    private String shares() {
        return paper.say(
                "worksheet.shares",
                BigDecimal.ONE.movePointLeft(sheet.wheel().decimals()).toPlainString());
    }

    private void parents(Element side) {
        step(side, "worksheet.parents");
        paper.paragraph(
                side,
                sheet.elites().isEmpty()
                        ? ""
                        : paper.say(
                                "worksheet.elites",
                                paper.list(sheet.elites().stream().map(paper::name))),
                paper.say(sheet.spins() ? "worksheet.parents.wheel" : "worksheet.parents.tournament"),
                paper.say("worksheet.parents.twice"));
        Element table = side.appendElement("table").addClass("parents");
        List<List<Birth>> families = sheet.families();
        List<Birth> births = families.stream().map(family -> family.get(0)).toList();
        paper.row(
                table,
                "worksheet.children",
                births.size(),
                family -> paper.list(families.get(family).stream().map(birth -> paper.name(birth.child()))));
        paper.row(
                table,
                sheet.spins() ? "worksheet.spin.a" : "worksheet.drawn.a",
                births.size(),
                child -> draw(births.get(child).parents().drawOfA()));
        paper.row(table, "worksheet.parent.a", births.size(), child -> "");
        paper.row(
                table,
                sheet.spins() ? "worksheet.spin.b" : "worksheet.drawn.b",
                births.size(),
                child -> draw(births.get(child).parents().drawOfB()));
        paper.row(table, "worksheet.parent.b", births.size(), child -> "");
    }

    private String draw(SelectionDraw draw) {
        return draw instanceof SelectionDraw.Spin spin
                ? sheet.wheel().stop(spin).toPlainString()
                : ((SelectionDraw.Tournament) draw)
                        .entrants().stream()
                                .map(place -> paper.name(sheet.cars().get(place)))
                                .collect(Collectors.joining(",\u2002"));
    }

    /** The cars' genes stand again above the children's, so that nobody has to turn the sheet for each. */
    private void breeding(Element side) {
        step(side, "worksheet.breed");
        paper.paragraph(
                side,
                paper.say(
                        "worksheet.cross",
                        paper.name(sheet.births().get(0).child()),
                        parts(sheet.births().get(0))));
        paper.paragraph(
                        side,
                        paper.say(
                                "worksheet.mutate",
                                digits(0),
                                "9".repeat(sheet.drawDigits()),
                                digits(sheet.flipsBelow()),
                                Worksheet.rate(sheet.setup()).movePointRight(2).toPlainString()))
                .addClass("mutation");
        Element table = side.appendElement("table").addClass("breeding");
        Element cars = table.appendElement("tbody");
        geneNumbers(cars)
                .prependElement("th")
                .attr("rowspan", Integer.toString(sheet.cars().size() + 1))
                .text(paper.say("worksheet.cars"));
        for (Individual car : sheet.cars()) {
            Element row = cars.appendElement("tr");
            row.appendElement("th").text(paper.name(car));
            Paper.genes(row, car.genome());
        }
        table.appendElement("tbody").addClass("gap").appendElement("tr").appendElement("td");
        geneNumbers(table.appendElement("tbody")).prependElement("th").text(paper.say("worksheet.next"));
        for (List<Birth> family : sheet.families()) {
            family.forEach(birth -> child(table.appendElement("tbody").addClass("child"), birth));
            Objects.requireNonNull(table.lastElementChild()).addClass("youngest");
        }
    }

    private Element geneNumbers(Element table) {
        Element row = table.appendElement("tr");
        paper.heading(row, "worksheet.gene").addClass("label");
        Paper.geneNumbers(row, sheet.genes());
        return row;
    }

    private void child(Element rows, Birth birth) {
        int child = sheet.births().indexOf(birth);
        Element crossed = rows.appendElement("tr");
        Element family = crossed.appendElement("td").attr("rowspan", "3").addClass("family");
        family.appendElement("b").text(paper.say("worksheet.child.named", paper.name(birth.child())));
        Element parents = family.appendElement("div");
        blank(parents, "A");
        blank(parents, " B");
        family.appendElement("div").addClass("parts").text(parts(birth));
        geneRow(crossed, "worksheet.crossed", gene -> "");
        geneRow(
                rows.appendElement("tr"),
                "worksheet.draws",
                gene -> digits(sheet.mutationDraws().get(child).get(gene)));
        geneRow(rows.appendElement("tr"), "worksheet.mutated", gene -> "");
    }

    /** Such as "A 1–5 + B 6–12". */
    private String parts(Birth birth) {
        CutSegments segments = (CutSegments) birth.recombination();
        return IntStream.range(0, segments.fromB().size())
                .mapToObj(part -> {
                    GeneRange genes = segments.part(part, sheet.genes());
                    return (segments.fromB().get(part) ? "B" : "A") + "\u00A0" + (genes.start() + 1)
                            + (genes.length() == 1 ? "" : "–" + genes.end());
                })
                .collect(Collectors.joining(" + "));
    }

    private void geneRow(Element row, String key, IntFunction<String> text) {
        paper.heading(row, key).addClass("label");
        IntStream.range(0, sheet.genes())
                .mapToObj(text)
                .forEach(shown -> Paper.cell(row, shown).addClass(shown.isEmpty() ? "gene" : "draw"));
    }

    private String digits(int draw) {
        return String.format(Locale.ROOT, "%0" + sheet.drawDigits() + "d", draw);
    }

    private void seeIt(Element side) {
        step(side, "worksheet.see");
        blank(paper.paragraph(side).addClass("guess"), paper.say("worksheet.guess"));
        paper.paragraph(
                side,
                wayToTheRun(),
                paper.say("worksheet.see.step"),
                sheet.inPercent() ? paper.say("worksheet.see.percent") : "");
    }

    /** The Maze tab keeps its level when a setup is chosen, so there the level is always named. */
    private String wayToTheRun() {
        Setup setup = sheet.setup();
        Settings six = SetupLoader.open(Worksheets.SIX_CARS).settings();
        List<Message> changes = SettingKeys.all().stream()
                .filter(setting -> !List.of(
                                SettingKeys.SEED, SettingKeys.LEVEL, SettingKeys.DESCRIPTION, SettingKeys.GENERATIONS)
                        .contains(setting))
                .filter(setting -> setting.applies().test(setup.settings())
                        && !setup.get(setting).equals(six.get(setting)))
                .map(setting -> SettingNames.phrase(setup.settings(), setting))
                .toList();
        if (changes.isEmpty() && ShortNames.ofLevels(setup).equals(six.get(SettingKeys.LEVEL))) {
            return paper.say("worksheet.see.start", sheet.seed());
        }
        String maze = paper.say("worksheet.see.maze", levelName(), sheet.seed());
        return changes.isEmpty() ? maze : paper.say("worksheet.see.settings", maze, Message.list(changes));
    }

    private Object levelName() {
        String level = ShortNames.ofLevels(sheet.setup());
        return BuiltInContent.levelNames(WorldKind.MAZE).contains(level) ? Message.of("level." + level) : level;
    }

    private void step(Element side, String key) {
        side.appendElement("h2").text(++steps + ". " + paper.say(key));
    }

    private static void blank(Element parent, String label) {
        parent.appendText(label + " ").appendElement("span").addClass("rule");
    }
}
