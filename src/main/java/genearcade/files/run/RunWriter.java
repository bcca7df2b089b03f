package genearcade.files.run;

import genearcade.evolution.Generation;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Phase;
import genearcade.experiment.history.Bookmark;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.history.Timeline;
import genearcade.experiment.run.Diversity;
import genearcade.experiment.run.GenerationSummary;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.NamedLevel;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.ValueDomain;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.level.LevelFormat;
import genearcade.files.setup.ShortNames;
import genearcade.files.setup.StoredSettings;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** Turns a run, with all its lines of history, into the values of a saved run. */
final class RunWriter {
    /** Takes the values in order. */
    @FunctionalInterface
    interface Sink {
        void write(SavedRunValue value) throws IOException;
    }

    /** Whether the paths of the user's files are written, or only their names. */
    private final boolean withPaths;

    RunWriter(boolean withPaths) {
        this.withPaths = withPaths;
    }

    void write(Bookmark bookmark, Sink sink, DoubleConsumer progress) throws IOException {
        HistoryCursor cursor = bookmark.cursor();
        List<Timeline> timelines = cursor.timelines().toList();
        for (int index = 0; index < timelines.size(); index++) {
            Timeline timeline = timelines.get(index);
            int parent = IntStream.range(0, index)
                    .boxed()
                    .max(Comparator.comparingInt(other -> timelines.get(other).sharedWith(timeline)))
                    .orElse(0);
            int shared = index == 0 ? 0 : timelines.get(parent).sharedWith(timeline);
            Run origin = timeline.origin();
            sink.write(line(origin.setup(), parent, shared));
            List<GenerationSummary> summaries = timeline.tip().history().summaries();
            for (GenerationSummary summary : summaries.subList(shared, summaries.size())) {
                int generation = summary.generation();
                sink.write(bred(
                        origin.setup().get(SettingKeys.WORLD),
                        summary,
                        generation > origin.number()
                                ? Optional.of(timeline.inputs(generation))
                                : origin.number() == 1 ? Optional.of(Timeline.Inputs.NONE) : Optional.empty()));
                if (generation == summaries.size()
                        || (index == 0 && generation == cursor.run().number())
                        || (generation > 1 && generation == origin.number())) {
                    sink.write(savedPopulation(timeline.at(generation), origin.setup()));
                }
                progress.accept((index + (double) generation / summaries.size()) / timelines.size());
            }
        }
        sink.write(new SavedRunValue.End(
                cursor.run().number(),
                ValueDomain.Choice.of(Phase.class).write(bookmark.phase()),
                bookmark.child(),
                bookmark.mutant()));
    }

    private SavedRunValue.Line line(Setup setup, int parent, int shared) {
        List<SavedRunValue.LevelText> levels = levels(setup);
        return new SavedRunValue.Line(
                withPaths ? setup.name() : ShortNames.ofSetup(setup),
                settings(setup),
                setup.ownsLevelSet() ? null : levels.get(0).text(),
                setup.ownsLevelSet() ? levels : null,
                parent,
                shared);
    }

    private List<SavedRunValue.LevelText> levels(Setup setup) {
        return setup.ownLevels().stream()
                .map(own -> text(setup.get(SettingKeys.WORLD), own))
                .toList();
    }

    private SavedRunValue.LevelText text(WorldKind world, NamedLevel level) {
        return new SavedRunValue.LevelText(
                withPaths ? level.name() : ShortNames.ofLevel(world, level.name()),
                LevelFormat.of(world).write(level.level()));
    }

    private SavedRunValue.Bred bred(WorldKind world, GenerationSummary summary, Optional<Timeline.Inputs> entry) {
        Intervention intervention = entry.flatMap(Timeline.Inputs::change).orElse(null);
        return new SavedRunValue.Bred(
                summary.games(),
                List.of(summary.lower(), summary.median(), summary.upper(), summary.best()),
                summary.measure(),
                summary.window().orElse(null),
                summary.diversity().map(Diversity::mean).orElse(null),
                entry.filter(Timeline.Inputs::corrected).isPresent() ? true : null,
                intervention instanceof Intervention.NewSettings newSettings ? settings(newSettings.setup()) : null,
                intervention instanceof Intervention.NewLevel moved ? text(world, moved.level()) : null,
                intervention instanceof Intervention.Insert insert ? SavedRunValue.Genes.of(insert.genome()) : null,
                intervention instanceof Intervention.Insert insert
                        ? insert.original().map(Individual::id).orElse(null)
                        : null,
                entry.map(kept -> kept.played().stream()
                                .map(SavedRunValue.Played::of)
                                .toList())
                        .orElse(null),
                entry.map(kept -> SavedRunValue.Played.niches(kept.played())).orElse(null));
    }

    private SavedRunValue.Population savedPopulation(Run run, Setup first) {
        List<SavedRunValue.LevelText> levels = first.playsLevelSet() ? List.of() : levels(run.setup());
        Generation generation = run.generation();
        return new SavedRunValue.Population(
                settings(run.setup()),
                levels.isEmpty() || levels.equals(levels(first)) ? null : levels.get(0),
                generation.stall().progress(),
                generation.stall().generations(),
                notable(run.best()),
                run.solver().map(RunWriter::notable).orElse(null),
                members(run));
    }

    static List<SavedRunValue.Member> members(Run run) {
        return run.generation().population().stream()
                .map(SavedRunValue.Member::of)
                .toList();
    }

    private Map<String, String> settings(Setup setup) {
        return StoredSettings.write(withPaths ? setup.settings() : ShortNames.in(setup.settings()));
    }

    private static SavedRunValue.Discovery notable(Run.Discovery discovery) {
        return new SavedRunValue.Discovery(SavedRunValue.Member.of(discovery.individual()), discovery.generation());
    }
}
