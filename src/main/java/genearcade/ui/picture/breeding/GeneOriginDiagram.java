package genearcade.ui.picture.breeding;

import genearcade.experiment.ancestry.GeneOrigin;
import genearcade.ui.picture.genome.GeneRibbon;
import genearcade.ui.picture.genome.SliderMarks;
import genearcade.ui.picture.step.Inspection;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.geometry.Point;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A genome coloured by where its genes came from, and the story of the one that is picked. */
record GeneOriginDiagram(
        DiagramData diagramData, Inspection inspection, Map<Integer, GeneOrigin> origins, List<Long> founders)
        implements Diagram {
    private static final List<Ink> FOUNDER_INKS = List.of(Ink.FOCUS, Ink.DANGER, Ink.FIRE, Ink.GRASS, Ink.WOOD);

    static Diagram of(DiagramData diagramData, Inspection inspection) {
        Map<Integer, GeneOrigin> origins = inspection.origins().orElseThrow();
        Map<Long, Long> genes = origins.values().stream()
                .filter(origin -> origin.cause() == GeneOrigin.Cause.FOUNDER)
                .collect(Collectors.groupingBy(origin -> origin.first().id(), TreeMap::new, Collectors.counting()));
        return new GeneOriginDiagram(
                diagramData,
                inspection,
                origins,
                genes.entrySet().stream()
                        .sorted(Map.Entry.<Long, Long>comparingByValue().reversed())
                        .limit(FOUNDER_INKS.size())
                        .map(Map.Entry::getKey)
                        .toList());
    }

    private GeneOrigin origin(int gene) {
        return Objects.requireNonNull(origins.get(gene));
    }

    @Override
    public String headline() {
        return Words.say("headline.origin");
    }

    @Override
    public String caption() {
        int gene = inspection.gene();
        GeneOrigin origin = origin(gene);
        String source = Words.name("origin.", origin.cause(), Words.individual(origin.first()), origin.generation());
        return Words.say(
                origin.blended() ? "caption.origin.blended" : "caption.origin",
                diagramData.art().geneName(gene),
                diagramData
                        .art()
                        .valueName(gene, inspection.individual().genome().gene(gene)),
                source,
                origin.passes());
    }

    @Override
    public void paint(Pen pen, Box whole, DiagramDrawContext drawContext) {
        GeneOrigin picked = origin(inspection.gene());
        Box box = whole.atMostTall(picked.path().isEmpty() ? 170 : 300);
        Box ribbon = box.top(
                picked.path().isEmpty()
                        ? Math.min(120, box.height() - 34)
                        : origins.size() * diagramData.art().geneWidth() < box.width() ? 52 : 66);
        new GeneRibbon(
                        diagramData.art(),
                        inspection.individual(),
                        Inspection.genesOf(inspection.individual()),
                        inspection.gene(),
                        gene -> inkOf(origin(gene)))
                .paint(
                        pen,
                        ribbon,
                        gene -> drawContext.steer().accept(viewState -> viewState.inspecting(look -> look.at(gene))));
        legend(pen, ribbon.below(picked.path().isEmpty() ? 12 : 3, 16));
        if (!picked.path().isEmpty()) {
            path(pen, box.withoutTop(ribbon.height() + 26), picked.path());
        }
    }

    private Ink inkOf(GeneOrigin origin) {
        int founder = founders.indexOf(origin.first().id());
        return switch (origin.cause()) {
            case MUTATION -> Ink.MUTATION;
            case HAND -> Ink.TEXT;
            case FOUNDER -> founder < 0 ? Ink.NEUTRAL : FOUNDER_INKS.get(founder);
        };
    }

    private void legend(Pen pen, Box row) {
        Map<Ink, Long> genes =
                origins.values().stream().collect(Collectors.groupingBy(this::inkOf, Collectors.counting()));
        double x = pen.text(Words.say("diagram.genes-from"), row, Anchor.LEFT, TextStyle.SMALL, Ink.MUTED)
                        .right()
                + 8;
        for (Ink ink : Stream.concat(FOUNDER_INKS.stream(), Stream.of(Ink.NEUTRAL, Ink.MUTATION, Ink.TEXT))
                .filter(genes::containsKey)
                .toList()) {
            String name = FOUNDER_INKS.contains(ink)
                    ? Words.say("individual", founders.get(FOUNDER_INKS.indexOf(ink)))
                    : Words.say(
                            ink == Ink.NEUTRAL
                                    ? "diagram.other-founders"
                                    : ink == Ink.MUTATION ? "diagram.mutations" : "diagram.your-hand");
            pen.fill(Box.around(x + 6, row.centreY(), 12, 12), 2, pen.color(ink));
            x = pen.text(
                                    Words.say(
                                            "diagram.share",
                                            name,
                                            (double) genes.getOrDefault(ink, 0L) / origins.size()),
                                    x + 16,
                                    row.centreY(),
                                    Anchor.LEFT,
                                    TextStyle.SMALL,
                                    Ink.TEXT)
                            .right()
                    + 12;
        }
    }

    /** The value in each ancestor, between the values of that ancestor's own parents. */
    private void path(Pen pen, Box box, List<GeneOrigin.Stop> all) {
        List<GeneOrigin.Stop> stops = all.subList(Math.max(0, all.size() - 60), all.size());
        DoubleSummaryStatistics range = stops.stream()
                .flatMap(stop -> Stream.concat(Stream.of(stop.value()), stop.parents().stream()))
                .mapToDouble(value -> value)
                .summaryStatistics();
        Box plot = box.withoutLeft(70).withoutRight(8).withoutTop(6).withoutBottom(24);
        DoubleUnaryOperator y = value -> range.getMax() > range.getMin()
                ? plot.bottom() - plot.height() * (value - range.getMin()) / (range.getMax() - range.getMin())
                : plot.centreY();
        DoubleStream.of(range.getMin(), range.getMax()).distinct().forEach(value -> {
            pen.line(plot.x(), y.applyAsDouble(value), plot.right(), y.applyAsDouble(value), pen.color(Ink.LINE), 1);
            pen.text(
                    diagramData.art().valueName(inspection.gene(), value),
                    plot.x() - 6,
                    y.applyAsDouble(value),
                    Anchor.RIGHT,
                    TextStyle.SMALL,
                    Ink.MUTED);
        });
        IntToDoubleFunction x = i -> plot.column(i, stops.size(), 0).centreX();
        pen.path(
                pen.color(Ink.TEXT),
                1.5,
                IntStream.range(0, stops.size())
                        .boxed()
                        .flatMapToDouble(i -> DoubleStream.of(
                                x.applyAsDouble(i), y.applyAsDouble(stops.get(i).value())))
                        .toArray());
        for (int i = 0; i < stops.size(); i++) {
            double at = x.applyAsDouble(i);
            List<Point> parents = stops.get(i).parents().stream()
                    .map(value -> new Point(at, y.applyAsDouble(value)))
                    .toList();
            if (!parents.isEmpty()) {
                pen.line(at, parents.get(0).y(), at, parents.get(1).y(), pen.color(Ink.NEUTRAL), 3);
                SliderMarks.parents(pen, parents.get(0), parents.get(1), 0.7);
            }
            SliderMarks.child(pen, at, y.applyAsDouble(stops.get(i).value()), 0.8, Ink.TEXT);
        }
        pen.text(
                Words.say(
                        "diagram.path",
                        stops.get(0).generation(),
                        stops.get(stops.size() - 1).generation()),
                plot.below(8, 15),
                Anchor.CENTRE,
                TextStyle.SMALL,
                Ink.MUTED);
    }
}
