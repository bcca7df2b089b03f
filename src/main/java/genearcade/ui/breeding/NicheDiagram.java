package genearcade.ui.breeding;

import genearcade.evolution.population.Individual;
import genearcade.evolution.selection.Parents;
import genearcade.evolution.selection.SelectionDraw;
import genearcade.evolution.trace.Phase;
import genearcade.evolution.trace.Placement;
import genearcade.ui.paint.Box;
import genearcade.ui.paint.Easing;
import genearcade.ui.paint.Ink;
import genearcade.ui.paint.Pen;
import genearcade.ui.story.Role;
import genearcade.ui.story.StageCast;
import genearcade.ui.story.ViewState;
import genearcade.ui.words.Words;
import genearcade.world.Niches;
import genearcade.world.PlaceNiches;
import genearcade.world.geometry.Point;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The population as a map of behaviours: whom a child comes from, where it lands, and whether it stays. */
record NicheDiagram(DiagramData scenario, Niches<?> niches) implements Diagram {
    private Phase phase() {
        return scenario.position().watched().isPresent()
                ? Phase.PLAY
                : scenario.position().phase();
    }

    private boolean couple() {
        return scenario.position().phases().contains(Phase.CROSS);
    }

    private Placement placement() {
        return scenario.position().placement().orElseThrow();
    }

    private String outcome() {
        return placement().holder().isEmpty() ? "empty" : placement().stays() ? "stays" : "goes";
    }

    private String kind() {
        return niches instanceof PlaceNiches<?> ? "places" : "styles";
    }

    @Override
    public String headline() {
        ViewState position = scenario.position();
        return switch (phase()) {
            case SELECT -> Words.say("headline.niches.select." + (draws() > 1 ? "fittest" : "any"));
            case EVALUATE -> Words.say("headline.niches.lands." + kind());
            case REPLACE -> Words.say("headline.niches." + outcome());
            default ->
                position.watched().isPresent() || position.atFirstSolve()
                        ? new PlayDiagram(scenario).headline()
                        : Words.say("headline.niches.map." + kind());
        };
    }

    private int draws() {
        return scenario.birth().parents().drawOfA() instanceof SelectionDraw.Tournament drawn ? drawn.size() : 1;
    }

    @Override
    public String caption() {
        ViewState position = scenario.position();
        return switch (phase()) {
            case SELECT ->
                Words.sentences(
                        Words.say(
                                "caption.niches.drawn",
                                draws(),
                                position.population().size()),
                        Words.say(
                                couple() ? "caption.niches.parents" : "caption.niches.parent",
                                Words.individual(scenario.birth().parents().a()),
                                Words.individual(scenario.birth().parents().b())));
            case EVALUATE ->
                Words.say(
                        "caption.niches.lands",
                        Words.fitness(placement().child().fitness()),
                        scenario.measure(placement().child()));
            case REPLACE ->
                Words.sentences(
                        placement()
                                .holder()
                                .map(holder -> Words.say(
                                        "caption.niches.contest",
                                        Words.fitness(placement().child().fitness(), holder.fitness()),
                                        Words.fitness(
                                                holder.fitness(),
                                                placement().child().fitness())))
                                .orElse(""),
                        tally());
            default ->
                position.watched().isPresent() || position.atFirstSolve()
                        ? new PlayDiagram(scenario).caption()
                        : Words.sentences(
                                Words.say(
                                        "caption.niches.map." + kind(),
                                        position.population().size(),
                                        niches.capacity()),
                                Words.say("caption.niches.click"));
        };
    }

    private String tally() {
        List<Placement> all = scenario.position().trace().placements();
        long fresh = all.stream().filter(one -> one.holder().isEmpty()).count();
        long stay = all.stream().filter(Placement::stays).count();
        return Words.say("caption.niches.tally", all.size(), fresh, stay - fresh, all.size() - stay);
    }

    @Override
    public void paint(Pen pen, Box box, DiagramDrawContext cue) {
        NicheGrid grid = NicheGrid.paint(pen, box.inset(2, 2), niches, scenario.stageReplay());
        grid.fill(
                pen,
                holders(cue.time()),
                tagged().stream().map(Individual::niche).toList(),
                holder -> cue.steer().accept(at -> at.watching(holder)));
        switch (phase()) {
            case SELECT -> parents(pen, grid, cue.time());
            case EVALUATE -> landing(pen, grid, cue.time());
            case REPLACE -> contest(pen, grid, cue.time());
            default -> cast(pen, grid);
        }
    }

    private List<Individual> tagged() {
        return switch (phase()) {
            case SELECT ->
                couple()
                        ? scenario.birth().parents().both()
                        : List.of(scenario.birth().parents().a());
            case EVALUATE, REPLACE -> List.of(placement().child());
            default -> subjects().stream().map(StageCast.Subject::individual).toList();
        };
    }

    /** A further letter could cover the first. */
    private List<StageCast.Subject> subjects() {
        return scenario.stageReplay().cast().subjects().stream()
                .limit(scenario.position().watched().isPresent() ? 1 : 2)
                .toList();
    }

    /** The children come one after another, so those before the featured one have had their turn. */
    private Collection<Individual> holders(double time) {
        ViewState position = scenario.position();
        Map<Integer, Individual> map = new TreeMap<>();
        position.population().forEach(holder -> map.putIfAbsent(holder.niche(), holder));
        if (phase() == Phase.EVALUATE || phase() == Phase.REPLACE) {
            position.trace().placements().stream()
                    .limit(position.child() + (phase() == Phase.REPLACE && time > 0.5 ? 1L : 0L))
                    .filter(Placement::stays)
                    .forEach(earlier -> map.put(earlier.child().niche(), earlier.child()));
        }
        return map.values();
    }

    private void parents(Pen pen, NicheGrid grid, double time) {
        Parents parents = scenario.birth().parents();
        if (parents.drawOfA() instanceof SelectionDraw.Tournament drawn) {
            drawn.entrants().stream()
                    .limit(Math.round(drawn.size() * Easing.clamp(time / 0.6, 0, 1)))
                    .forEach(place -> grid.frame(
                            pen, scenario.position().population().get(place).niche(), Ink.PARENT_A, 1.5));
        }
        pen.faded(Easing.during(time, 0.5, 0.7), () -> mark(pen, grid, parents.a(), Role.A, false));
        if (couple()) {
            pen.faded(Easing.during(time, 0.7, 0.9), () -> mark(pen, grid, parents.b(), Role.B, true));
        }
    }

    /** It sets out from its parent's cell. */
    private void landing(Pen pen, NicheGrid grid, double time) {
        Box from = grid.cell(scenario.birth().parents().a().niche());
        int niche = placement().child().niche();
        Box now = from.toward(grid.cell(niche), Easing.during(time, 0.1, 0.8));
        pen.outline(now, 2, pen.color(Role.CHILD.ink()), 2.5);
        pen.faded(Easing.during(time, 0.8, 1), () -> mark(pen, grid, placement().child(), Role.CHILD, false));
    }

    private void contest(Pen pen, NicheGrid grid, double time) {
        Placement placement = placement();
        placement.holder().ifPresent(holder -> mark(pen, grid, holder, Role.HOLDER, true));
        mark(pen, grid, placement.child(), Role.CHILD, false);
        if (placement.holder().isPresent()) {
            Point loser = grid.tagPlace(placement.child().niche(), placement.stays());
            pen.faded(
                    Easing.during(time, 0.4, 0.6),
                    () -> pen.line(
                            loser.x() - 10, loser.y() + 9, loser.x() + 10, loser.y() - 9, pen.color(Ink.DANGER), 2.5));
        }
    }

    private void cast(Pen pen, NicheGrid grid) {
        List<StageCast.Subject> subjects = subjects();
        for (int i = 0; i < subjects.size(); i++) {
            mark(pen, grid, subjects.get(i).individual(), subjects.get(i).role(), i > 0);
        }
    }

    private static void mark(Pen pen, NicheGrid grid, Individual individual, Role role, boolean second) {
        grid.frame(pen, individual.niche(), role.ink(), 2.5);
        Point place = grid.tagPlace(individual.niche(), second);
        role.tag(pen, place.x(), place.y());
    }
}
