package genearcade.files.run;

import genearcade.evaluation.Workers;
import genearcade.evolution.Generation;
import genearcade.evolution.population.Counts;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Phase;
import genearcade.evolution.trace.Trace;
import genearcade.experiment.ancestry.Ancestry;
import genearcade.experiment.history.Bookmark;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.history.Timeline;
import genearcade.experiment.run.GenerationSummary;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import genearcade.experiment.run.SummaryHistory;
import genearcade.experiment.settings.NamedLevel;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Settings;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.ValueDomain;
import genearcade.files.level.LevelFolder;
import genearcade.files.level.LevelFormat;
import genearcade.files.setup.StoredSettings;
import genearcade.files.text.TextFile;
import genearcade.wording.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Breeds a saved run's history again from its scores, and holds it to the saved results. Where the two part, the saved ones stand. */
final class RunReader {
    private final Workers workers;
    private final List<Line> lines = new ArrayList<>();
    private final Set<Message> warnings = new LinkedHashSet<>();
    private SavedRunValue.@Nullable End end;
    private int partedAt = Integer.MAX_VALUE;

    private static final class Line {
        final Setup setup;
        final List<GenerationSummary> summaries = new ArrayList<>();

        /** The line as it stood at each population that was saved in full. */
        final Map<Integer, Timeline> atPopulation = new HashMap<>();

        /** Empty while it cannot be bred again. */
        Optional<Timeline> bred = Optional.empty();

        Line(Setup setup) {
            this.setup = setup;
        }
    }

    RunReader(Workers workers) {
        this.workers = workers;
    }

    void take(SavedRunValue value) {
        if (value instanceof SavedRunValue.Line line) {
            begin(line);
        } else if (value instanceof SavedRunValue.Bred bred) {
            breed(lines.get(lines.size() - 1), bred);
        } else if (value instanceof SavedRunValue.Population savedPopulation) {
            compare(lines.get(lines.size() - 1), savedPopulation);
        } else {
            end = (SavedRunValue.End) value;
        }
    }

    private void begin(SavedRunValue.Line stored) {
        if (lines.size() > HistoryCursor.MOST_OTHERS) {
            throw new Refusal("refusal.saved.large");
        }
        Settings settings = StoredSettings.read(stored.settings());
        Line line = new Line(new Setup(stored.setup(), settings, levels(stored, settings)));
        if (stored.shared() > 0) {
            Line parent = lines.get(stored.parent());
            line.summaries.addAll(parent.summaries.subList(0, stored.shared()));
            line.bred = parent.bred
                    .filter(whole -> whole.origin().number() <= stored.shared())
                    .map(whole -> whole.upTo(stored.shared()));
        }
        lines.add(line);
    }

    private static List<NamedLevel> levels(SavedRunValue.Line stored, Settings settings) {
        List<SavedRunValue.LevelText> texts = Objects.requireNonNullElseGet(
                stored.levels(),
                () -> List.of(new SavedRunValue.LevelText(
                        settings.get(SettingKeys.LEVEL),
                        Objects.requireNonNull(stored.level(), "its level is missing"))));
        if (texts.size() > LevelFolder.MOST_FILES) {
            throw new Refusal("refusal.saved.large");
        }
        return texts.stream().map(level -> level(level, settings)).toList();
    }

    private static NamedLevel level(SavedRunValue.LevelText stored, Settings settings) {
        return new NamedLevel(
                stored.name(),
                LevelFormat.of(settings.get(SettingKeys.WORLD)).read(new TextFile(stored.name(), stored.text())));
    }

    private void breed(Line line, SavedRunValue.Bred stored) {
        GenerationSummary saved = stored.summary(line.summaries.size() + 1);
        if (saved.generation() > SettingKeys.MAX_GENERATIONS) {
            throw new Refusal("refusal.saved.large");
        }
        line.summaries.add(saved);
        List<SavedRunValue.Played> scores = stored.scores();
        if (scores == null || (line.bred.isEmpty() && saved.generation() > 1)) {
            line.bred = Optional.empty();
            return;
        }
        line.bred = (saved.generation() == 1
                        ? Optional.of(Timeline.start(line.setup, workers))
                        : line.bred.flatMap(before -> before.extended(new Timeline.Inputs(
                                Boolean.TRUE.equals(stored.rescored()),
                                change(before, stored),
                                SavedRunValue.Played.episodes(scores, stored.niches())))))
                .filter(after -> after.tip().history().latest().agreesWith(saved));
        if (line.bred.isEmpty()) {
            partedAt = Math.min(partedAt, saved.generation());
        }
    }

    private static Optional<Intervention> change(Timeline before, SavedRunValue.Bred stored) {
        Setup setup = before.tip().setup();
        return Optional.ofNullable(stored.retuned())
                .<Intervention>map(texts -> new Intervention.NewSettings(setup.with(StoredSettings.read(texts))))
                .or(() -> Optional.ofNullable(stored.moved())
                        .map(text -> new Intervention.NewLevel(level(text, setup.settings()))))
                .or(() -> Optional.ofNullable(stored.inserted())
                        .map(genes -> new Intervention.Insert(
                                genes.genome(setup.space(), 0),
                                Optional.ofNullable(stored.original()).flatMap(id -> original(before, id)))));
    }

    /** One from before the line's origin is no longer known. */
    private static Optional<Individual> original(Timeline timeline, long id) {
        Generation origin = timeline.origin().generation();
        return id > origin.counts().individuals()
                ? Optional.of(new Ancestry(timeline).of(id).individual())
                : origin.population().stream().filter(one -> one.id() == id).findAny();
    }

    private void compare(Line line, SavedRunValue.Population saved) {
        int generation = line.summaries.size();
        if (line.bred.isPresent() && !RunWriter.members(line.bred.get().tip()).equals(saved.members())) {
            partedAt = Math.min(partedAt, generation);
            line.bred = Optional.empty();
        }
        Timeline timeline = line.bred.orElseGet(() -> Timeline.restored(restored(line, saved)));
        line.bred = Optional.of(timeline);
        line.atPopulation.put(generation, timeline);
        if (!timeline.tip().playsAsEvaluated(workers)) {
            warnings.add(Message.of("saved.other-scores"));
        }
    }

    private static Run restored(Line line, SavedRunValue.Population saved) {
        Settings settings = StoredSettings.read(saved.settings());
        Setup setup = Optional.ofNullable(saved.moved())
                .map(text -> new Setup(
                        line.setup.name(), settings, level(text, settings).level()))
                .orElseGet(() -> line.setup.with(settings));

        Function<SavedRunValue.Discovery, Run.Discovery> discovery =
                notable -> new Run.Discovery(notable.member().individual(setup), notable.generation());
        List<Individual> population =
                saved.members().stream().map(member -> member.individual(setup)).toList();
        SummaryHistory history = SummaryHistory.of(line.summaries);
        if (population.size() < (setup.niches().isPresent() ? 1 : 2)) {
            throw new IllegalArgumentException("a population is missing");
        }
        return new Run(
                setup,
                new Generation(
                        history.latest().generation(),
                        population,
                        Trace.ofFounders(population, population),
                        new Counts(
                                history.latest().games() / setup.levelNames().size(),
                                history.latest().games()),
                        new Generation.Stall(saved.progress(), saved.stuck())),
                history,
                discovery.apply(saved.best()),
                Optional.ofNullable(saved.solver()).map(discovery),
                Optional.empty());
    }

    SavedRun finish() {
        SavedRunValue.End savedEnd = Objects.requireNonNull(end, "its end is missing");
        List<Timeline> all = new ArrayList<>(
                lines.stream().map(line -> line.bred.orElseThrow()).toList());
        if (all.get(0).origin().number() > savedEnd.generation()) {
            // Its future no longer follows from the moment, so that becomes a line of its own.
            all.add(0, Objects.requireNonNull(lines.get(0).atPopulation.get(savedEnd.generation())));
        }
        HistoryCursor cursor = new HistoryCursor(
                        all.get(0),
                        all.get(0).tip(),
                        all.stream().skip(1).limit(HistoryCursor.MOST_OTHERS).toList())
                .at(savedEnd.generation());
        if (partedAt < Integer.MAX_VALUE) {
            warnings.add(Message.of("saved.other-history", partedAt));
        }
        Trace trace = cursor.run().generation().trace();
        return new SavedRun(
                new Bookmark(
                        cursor,
                        new ValueDomain.Choice<>(trace.phases())
                                .parse(savedEnd.phase())
                                .orElse(Phase.PLAY),
                        within(savedEnd.child(), trace.births().size()),
                        within(savedEnd.mutant(), trace.mutants().size())),
                List.copyOf(warnings));
    }

    private static int within(int index, int count) {
        return index >= 0 && index < count ? index : 0;
    }
}
