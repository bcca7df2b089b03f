package genearcade.files;

import genearcade.evolution.Generation;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.Bookmark;
import genearcade.experiment.Change;
import genearcade.experiment.Diversity;
import genearcade.experiment.Domain;
import genearcade.experiment.Keys;
import genearcade.experiment.Place;
import genearcade.experiment.Run;
import genearcade.experiment.Setup;
import genearcade.experiment.Summary;
import genearcade.experiment.Timeline;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** Turns a run, with all its lines of history, into the values of a saved run. */
final class RunWriter {
    /** Takes the values in order. */
    @FunctionalInterface
    interface Sink {
        void write(Stored value) throws IOException;
    }

    private RunWriter() {}

    static void write(Bookmark bookmark, Sink sink, DoubleConsumer progress) throws IOException {
        Place place = bookmark.place();
        List<Timeline> lines = place.lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            Timeline line = lines.get(index);
            int parent = IntStream.range(0, index)
                    .boxed()
                    .max(Comparator.comparingInt(other -> lines.get(other).sharedWith(line)))
                    .orElse(0);
            int shared = index == 0 ? 0 : lines.get(parent).sharedWith(line);
            Run origin = line.origin();
            Setup setup = origin.setup();
            sink.write(new Stored.Line(
                    setup.name(),
                    setup.settings().texts(),
                    LevelFormat.of(setup.get(Keys.WORLD)).write(setup.arena().level()),
                    parent,
                    shared));
            List<Summary> summaries = line.tip().history().summaries();
            for (Summary summary : summaries.subList(shared, summaries.size())) {
                int generation = summary.generation();
                sink.write(bred(
                        summary,
                        generation > origin.number()
                                ? Optional.of(line.inputs(generation))
                                : origin.number() == 1 ? Optional.of(Timeline.Inputs.NONE) : Optional.empty()));
                if (generation == summaries.size()
                        || (index == 0 && generation == place.run().number())
                        || (generation > 1 && generation == origin.number())) {
                    sink.write(census(line.at(generation)));
                }
                progress.accept((index + (double) generation / summaries.size()) / lines.size());
            }
        }
        sink.write(new Stored.End(
                place.run().number(),
                Domain.Choice.of(Phase.class).write(bookmark.phase()),
                bookmark.child(),
                bookmark.mutant()));
    }

    private static Stored.Bred bred(Summary summary, Optional<Timeline.Inputs> entry) {
        Change change = entry.flatMap(Timeline.Inputs::change).orElse(null);
        return new Stored.Bred(
                summary.games(),
                List.of(summary.lower(), summary.median(), summary.upper(), summary.best()),
                summary.measure(),
                summary.window().orElse(null),
                summary.diversity().map(Diversity::mean).orElse(null),
                entry.filter(Timeline.Inputs::corrected).isPresent() ? true : null,
                change instanceof Change.Retune retune
                        ? retune.setup().settings().texts()
                        : null,
                change instanceof Change.Insert insert ? Stored.Genes.of(insert.genome()) : null,
                change instanceof Change.Insert insert
                        ? insert.original().map(Individual::id).orElse(null)
                        : null,
                entry.map(kept -> kept.played().stream().map(Stored.Played::of).toList())
                        .orElse(null));
    }

    static Stored.Census census(Run run) {
        Generation generation = run.generation();
        return new Stored.Census(
                run.setup().settings().texts(),
                generation.stall().progress(),
                generation.stall().generations(),
                notable(run.best()),
                run.solver().map(RunWriter::notable).orElse(null),
                generation.population().stream().map(RunWriter::member).toList());
    }

    private static Stored.Notable notable(Run.Landmark landmark) {
        return new Stored.Notable(member(landmark.individual()), landmark.generation());
    }

    private static Stored.Member member(Individual one) {
        return new Stored.Member(
                one.id(),
                Stored.Genes.of(one),
                Stored.Played.of(one.evaluation().episodes().get(0)));
    }
}
