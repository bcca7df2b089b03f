package genearcade.files.worksheet;

import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import genearcade.wording.Language;
import genearcade.wording.Message;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** An HTML page for a black-and-white printer, which needs no other file. Its sides fit both A4 and Letter. */
final class Paper {

    /** Nothing rests on a background, since browsers leave those out in print. */
    private static final String STYLE = """
            @page { margin: 12mm; }
            body { font: 10pt/1.3 system-ui, sans-serif; color: #000; background: #fff; width: 184mm; margin: 0 auto; }
            .side, .key { break-inside: avoid; }
            .side + .side { break-before: page; }
            .key { padding-bottom: 5mm; }
            @media screen { .side, .key { padding: 8mm 0; border-bottom: 1px dashed #000; } }
            header { display: flex; gap: 6mm; align-items: baseline; border-bottom: 1.5pt solid #000; padding-bottom: 1.5mm; }
            h1 { font-size: 14pt; margin: 0 auto 0 0; }
            h2 { font-size: 11pt; margin: 3mm 0 0.5mm; }
            p { margin: 1mm 0 1.5mm; overflow-wrap: anywhere; line-break: strict; word-break: auto-phrase; }
            table { border-collapse: collapse; }
            th, td { border: 0.5pt solid #000; padding: 0 1.5mm; height: 5mm; text-align: center; line-height: 1.15; }
            th { font-size: 9pt; }
            th[scope=row] { text-align: left; white-space: nowrap; width: 1mm; }
            .label { font-weight: normal; }
            .gene, .draw, .number { padding: 0; }
            .number { width: 5.6mm; }
            .draw, .number { font-size: 8pt; font-weight: normal; }
            .blank { height: 7mm; min-width: 10mm; border-width: 1pt; }
            .gene.blank { min-width: 0; height: 6.6mm; }
            .cars, .breeding, .parents { width: 100%; }
            .cars .number, .breeding .number { width: 7.6mm; }
            .breeding .gap, .gap td { border: none; height: 2.5mm; }
            .breeding .child { border-top-width: 0.5pt; border-bottom-width: 0.5pt; }
            .breeding .youngest { border-bottom-width: 2pt; }
            .drives { display: flex; gap: 1.5mm; margin-bottom: 1.5mm; }
            figure { flex: 1; margin: 0; position: relative; }
            figcaption { position: absolute; top: 0; left: 0; font-size: 9pt; font-weight: bold; }
            .breeding tbody { border: 1.5pt solid #000; }
            .breeding .draw { height: 4.2mm; }
            .breeding .family { text-align: left; font-size: 9pt; white-space: nowrap; line-height: 1.5; }
            .breeding .label { font-size: 8pt; white-space: nowrap; }
            .shares { flex: 1; }
            .beside { display: flex; gap: 5mm; align-items: center; }
            .rule { display: inline-block; width: 11mm; border-bottom: 0.5pt solid #000; }
            header .rule, .guess .rule { width: 48mm; }
            .line { height: 6mm; border-bottom: 0.5pt solid #000; }
            .cut { border-right: 3pt double #000; }
            .flipped { font-weight: bold; }
            .flipped span { display: inline-block; width: 4.2mm; border: 1pt solid #000; border-radius: 50%; }
            .key table { margin-top: 2mm; width: 100%; }
            svg { display: block; margin: auto; fill: none; stroke: #000; stroke-linejoin: round; }
            svg text { fill: #000; stroke: none; text-anchor: middle; }
            .path { width: 100%; height: 16mm; }
            .key .path { width: 20mm; height: 8mm; padding: 0.4mm 0; }
            .wheel { width: 42mm; height: 42mm; flex: none; margin: 0; }
            """;

    private final Document document = Document.createShell("");
    private final Language language;

    Paper(Language language, String titleKey) {
        this.language = language;
        document.outputSettings().prettyPrint(false);
        document.expectFirst("html").attr("lang", language.locale().toLanguageTag());
        document.head().appendElement("meta").attr("charset", "utf-8");
        document.title(say(titleKey));
        document.head().appendElement("style").appendChild(new DataNode(STYLE));
    }

    String html() {
        return "<!DOCTYPE html>\n" + document.outerHtml() + "\n";
    }

    /** A part that stays on one side, under its title and seed. */
    Element section(String style, String titleKey, int seed) {
        Element section = document.body().appendElement("section").addClass(style);
        Element header = section.appendElement("header");
        header.appendElement("h1").text(say(titleKey));
        header.appendElement("b").addClass("seed").text(say("worksheet.seed", seed));
        return section;
    }

    String say(String key, Object... arguments) {
        return Message.of(key, arguments).in(language);
    }

    /** Sentences, one after another. */
    Element paragraph(Element parent, String... sentences) {
        return parent.appendElement("p")
                .text(String.join(language.space(), sentences).strip());
    }

    /** As the window names it. */
    String name(Individual individual) {
        return language.format("individual").format(new Object[] {individual.id()});
    }

    /** As the window writes it. */
    String fitness(Individual individual, boolean wholePercent) {
        double fitness = individual.fitness();
        if (wholePercent) {
            return say("score.part-lap", (int) fitness);
        }
        return fitness == Evaluation.NO_SCORE
                ? say("number.no-score")
                : language.format(Math.abs(fitness) >= 100 ? "number.large" : "number.small")
                        .format(new Object[] {fitness});
    }

    String list(Stream<?> items) {
        return Message.list(items.map(item -> Message.of("compare.plain", item)).toList())
                .in(language);
    }

    Element heading(Element row, String key) {
        return row.appendElement("th").text(say(key));
    }

    /** A row with its label, and a cell for each car. */
    Element row(Element table, String key, int cars, IntFunction<String> text) {
        Element row = table.appendElement("tr");
        heading(row, key).attr("scope", "row");
        IntStream.range(0, cars).forEach(place -> cell(row, text.apply(place)));
        return row;
    }

    /** With no text, it is a box to write in. */
    static Element cell(Element row, String text) {
        Element cell = row.appendElement("td").text(text);
        return text.isEmpty() ? cell.addClass("blank") : cell;
    }

    static void geneNumbers(Element row, int genes) {
        IntStream.rangeClosed(1, genes)
                .forEach(number -> row.appendElement("th").addClass("number").text(Integer.toString(number)));
    }

    /** The letters are the same in every language, since a student writes over a hundred of them. */
    static List<Element> genes(Element row, Genome genome) {
        return IntStream.range(0, genome.length())
                .mapToObj(gene -> {
                    Element cell = row.appendElement("td").addClass("gene");
                    cell.appendElement("span").text(genome.gene(gene) == 1 ? "L" : "R");
                    return cell;
                })
                .toList();
    }
}
