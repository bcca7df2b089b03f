package genearcade.files.worksheet;

import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** The answers to one copy, on half a side, with how each child then drove. */
record KeySheet(Paper paper, Worksheet sheet) {

    void write() {
        Element key = paper.section("key", "worksheet.key", sheet.seed());
        shares(key.appendElement("table").addClass("shares"));
        children(key.appendElement("table").addClass("children"));
        double best = sheet.births().stream()
                .mapToDouble(birth -> birth.child().fitness())
                .max()
                .orElseThrow();
        paper.paragraph(
                key,
                paper.say("worksheet.key.legend"),
                paper.say(
                        "worksheet.key.fittest",
                        paper.list(sheet.births().stream()
                                .map(Birth::child)
                                .filter(child -> child.fitness() == best)
                                .map(paper::name))));
        paper.paragraph(key, paper.say(sheet.spins() ? "worksheet.key.wheel" : "worksheet.key.tournament"));
    }

    private void shares(Element table) {
        List<Individual> cars = sheet.cars();
        PrintedWheel wheel = sheet.wheel();
        paper.row(table, "worksheet.car", cars.size(), place -> paper.name(cars.get(place)))
                .appendElement("td")
                .attr("rowspan", "3")
                .addClass("sum")
                .text(paper.say("worksheet.key.sum", wheel.total().toPlainString()));
        paper.row(
                table,
                "worksheet.share",
                cars.size(),
                place -> wheel.share(place).toPlainString());
        if (sheet.spins()) {
            paper.row(
                    table,
                    "worksheet.running-total",
                    cars.size(),
                    place -> wheel.runningTotal(place).toPlainString());
        } else {
            paper.row(
                    table, "worksheet.times", cars.size(), place -> Long.toString(sheet.timesAParent(cars.get(place))));
        }
    }

    private void children(Element table) {
        Element head = table.appendElement("tr");
        Stream.of("worksheet.child", "worksheet.parent.a", "worksheet.parent.b")
                .forEach(key -> paper.heading(head, key));
        Paper.geneNumbers(head, sheet.genes());
        paper.heading(head, "worksheet.path");
        paper.heading(head, "view.fitness");
        for (Birth birth : sheet.births()) {
            Element row = table.appendElement("tr").addClass("child");
            row.appendElement("th").text(paper.name(birth.child()));
            birth.parents()
                    .both()
                    .forEach(parent -> Paper.cell(row, paper.name(parent)).addClass("parent"));
            List<Element> genes = Paper.genes(row, birth.child().genome());
            Worksheet.cuts(birth).forEach(cut -> genes.get(cut - 1).addClass("cut"));
            birth.mutation()
                    .changes()
                    .forEach(change -> genes.get(change.gene()).addClass("flipped"));
            LineDrawings.path(row.appendElement("td"), sheet.setup(), birth.child());
            Paper.cell(row, paper.fitness(birth.child(), sheet.inPercent()));
        }
    }
}
