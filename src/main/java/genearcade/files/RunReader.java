package genearcade.files;

import genearcade.evaluation.Workers;
import genearcade.evolution.Generation;
import genearcade.evolution.population.Counts;
import genearcade.evolution.population.Evaluation;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Phase;
import genearcade.evolution.trace.Trace;
import genearcade.experiment.Ancestry;
import genearcade.experiment.Bookmark;
import genearcade.experiment.Change;
import genearcade.experiment.Domain;
import genearcade.experiment.History;
import genearcade.experiment.Keys;
import genearcade.experiment.Place;
import genearcade.experiment.Refusal;
import genearcade.experiment.Run;
import genearcade.experiment.Settings;
import genearcade.experiment.Setup;
import genearcade.experiment.Summary;
import genearcade.experiment.Timeline;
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
    private Stored.@Nullable End end;
    private int partedAt = Integer.MAX_VALUE;

    private static final class Line {
        final Setup setup;
        final List<Summary> summaries = new ArrayList<>();

        /** The line as it stood at each population that was saved in full. */
        final Map<Integer, Timeline> atCensus = new HashMap<>();

        /** Empty while it cannot be bred again. */
        Optional<Timeline> bred = Optional.empty();

        Line(Setup setup) {
            this.setup = setup;
        }
    }

    RunReader(Workers workers) {
        this.workers = workers;
    }

    void take(Stored value) {
        if (value instanceof Stored.Line line) {
            begin(line);
        } else if (value instanceof Stored.Bred bred) {
            breed(lines.get(lines.size() - 1), bred);
        } else if (value instanceof Stored.Census census) {
            compare(lines.get(lines.size() - 1), census);
        } else {
            end = (Stored.End) value;
        }
    }

    private void begin(Stored.Line stored) {
        if (lines.size() > Place.MOST_OTHERS) {
            throw new Refusal("refusal.saved.large");
        }
        Settings settings = Release.settings(stored.settings());
        Line line = new Line(new Setup(
                stored.setup(),
                settings,
                LevelFormat.of(settings.get(Keys.WORLD)).read(new TextFile(settings.get(Keys.LEVEL), stored.level()))));
        if (stored.shared() > 0) {
            Line parent = lines.get(stored.parent());
            line.summaries.addAll(parent.summaries.subList(0, stored.shared()));
            line.bred = parent.bred
                    .filter(whole -> whole.origin().number() <= stored.shared())
                    .map(whole -> whole.upTo(stored.shared()));
        }
        lines.add(line);
    }

    private void breed(Line line, Stored.Bred stored) {
        Summary saved = stored.summary(line.summaries.size() + 1);
        if (saved.generation() > Keys.MAX_GENERATIONS) {
            throw new Refusal("refusal.saved.large");
        }
        line.summaries.add(saved);
        List<Stored.Played> scores = stored.scores();
        if (scores == null || (line.bred.isEmpty() && saved.generation() > 1)) {
            line.bred = Optional.empty();
            return;
        }
        line.bred = (saved.generation() == 1
                        ? Optional.of(Timeline.start(line.setup, workers))
                        : line.bred.flatMap(before -> before.extended(new Timeline.Inputs(
                                Boolean.TRUE.equals(stored.rescored()),
                                change(before, stored),
                                scores.stream().map(Stored.Played::episode).toList()))))
                .filter(after -> after.tip().history().latest().agreesWith(saved));
        if (line.bred.isEmpty()) {
            partedAt = Math.min(partedAt, saved.generation());
        }
    }

    private static Optional<Change> change(Timeline before, Stored.Bred stored) {
        Setup setup = before.tip().setup();
        return Optional.ofNullable(stored.retuned())
                .<Change>map(texts -> new Change.Retune(setup.with(Release.settings(texts))))
                .or(() -> Optional.ofNullable(stored.inserted())
                        .map(genes -> new Change.Insert(
                                genes.genome(setup.space(), 0),
                                Optional.ofNullable(stored.original()).flatMap(id -> original(before, id)))));
    }

    /** One from before the line's origin is no longer known. */
    private static Optional<Individual> original(Timeline line, long id) {
        Generation origin = line.origin().generation();
        return id > origin.counts().individuals()
                ? Optional.of(new Ancestry(line).of(id).individual())
                : origin.population().stream().filter(one -> one.id() == id).findAny();
    }

    private void compare(Line line, Stored.Census saved) {
        int generation = line.summaries.size();
        if (line.bred.isPresent()
                && !RunWriter.census(line.bred.get().tip()).members().equals(saved.members())) {
            partedAt = Math.min(partedAt, generation);
            line.bred = Optional.empty();
        }
        Timeline timeline = line.bred.orElseGet(() -> Timeline.restored(restored(line, saved)));
        line.bred = Optional.of(timeline);
        line.atCensus.put(generation, timeline);
        if (!timeline.tip().playsAsEvaluated(workers)) {
            warnings.add(Message.of("saved.other-scores"));
        }
    }

    private static Run restored(Line line, Stored.Census saved) {
        Setup setup = line.setup.with(Release.settings(saved.settings()));
        Function<Stored.Member, Individual> individual = member -> new Individual(
                member.id(),
                member.id(),
                member.genes().genome(setup.space(), member.id()),
                Evaluation.of(List.of(member.score().episode())));
        Function<Stored.Notable, Run.Landmark> landmark =
                notable -> new Run.Landmark(individual.apply(notable.member()), notable.generation());
        List<Individual> population = saved.members().stream().map(individual).toList();
        History history = History.of(line.summaries);
        if (population.size() < 2) {
            throw new IllegalArgumentException("a population is missing");
        }
        return new Run(
                setup,
                new Generation(
                        history.latest().generation(),
                        population,
                        Trace.ofFounders(population, population),
                        new Counts(history.latest().games(), history.latest().games()),
                        new Generation.Stall(saved.progress(), saved.stuck())),
                history,
                landmark.apply(saved.best()),
                Optional.ofNullable(saved.solver()).map(landmark),
                Optional.empty());
    }

    SavedRun finish() {
        Stored.End moment = Objects.requireNonNull(end, "its end is missing");
        List<Timeline> all = new ArrayList<>(
                lines.stream().map(line -> line.bred.orElseThrow()).toList());
        if (all.get(0).origin().number() > moment.generation()) {
            // Its future no longer follows from the moment, so that becomes a line of its own.
            all.add(0, Objects.requireNonNull(lines.get(0).atCensus.get(moment.generation())));
        }
        Place place = new Place(
                        all.get(0),
                        all.get(0).tip(),
                        all.stream().skip(1).limit(Place.MOST_OTHERS).toList())
                .at(moment.generation());
        if (partedAt < Integer.MAX_VALUE) {
            warnings.add(Message.of("saved.other-history", partedAt));
        }
        Trace trace = place.run().generation().trace();
        return new SavedRun(
                new Bookmark(
                        place,
                        new Domain.Choice<>(trace.phases())
                                .parse(moment.phase())
                                .orElse(Phase.PLAY),
                        within(moment.child(), trace.births().size()),
                        within(moment.mutant(), trace.mutants().size())),
                List.copyOf(warnings));
    }

    private static int within(int index, int count) {
        return index >= 0 && index < count ? index : 0;
    }
}
