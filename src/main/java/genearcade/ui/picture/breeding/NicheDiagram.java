package genearcade.ui.picture.breeding;

import genearcade.evolution.population.Individual;
import genearcade.evolution.selection.Parents;
import genearcade.evolution.selection.SelectionDraw;
import genearcade.evolution.trace.Phase;
import genearcade.evolution.trace.Placement;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.picture.step.Role;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Niches;
import genearcade.world.PlaceNiches;
import genearcade.world.geometry.Point;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The population as a map of behaviours: whom a child comes from, where it lands, and whether it stays. */
record NicheDiagram(DiagramData diagramData, Niches<?> niches) implements Diagram {
    private Phase phase() {
        return diagramData.viewState().watched().isPresent()
                ? Phase.PLAY
                : diagramData.viewState().phase();
    }

    private boolean couple() {
        return diagramData.viewState().phases().contains(Phase.CROSS);
    }

    private Placement placement() {
        return diagramData.viewState().placement().orElseThrow();
    }

    private String outcomeKey() {
        return placement().holder().isEmpty()
                ? "headline.niches.empty"
                : placement().stays() ? "headline.niches.stays" : "headline.niches.goes";
    }

    private boolean ofPlaces() {
        return niches instanceof PlaceNiches<?>;
    }

    @Override
    public String headline() {
        ViewState viewState = diagramData.viewState();
        return switch (phase()) {
            case SELECT -> Words.say(draws() > 1 ? "headline.niches.select.fittest" : "headline.niches.select.any");
            case EVALUATE -> Words.say(ofPlaces() ? "headline.niches.lands.places" : "headline.niches.lands.styles");
            case REPLACE -> Words.say(outcomeKey());
            default ->
                viewState.watched().isPresent() || viewState.atFirstSolve()
                        ? new PlayDiagram(diagramData).headline()
                        : Words.say(ofPlaces() ? "headline.niches.map.places" : "headline.niches.map.styles");
        };
    }

    private int draws() {
        return diagramData.birth().parents().drawOfA() instanceof SelectionDraw.Tournament drawn ? drawn.size() : 1;
    }

    @Override
    public String caption() {
        ViewState viewState = diagramData.viewState();
        return switch (phase()) {
            case SELECT ->
                Words.sentences(
                        Words.say(
                                "caption.niches.drawn",
                                draws(),
                                viewState.population().size()),
                        Words.say(
                                couple() ? "caption.niches.parents" : "caption.niches.parent",
                                Words.individual(diagramData.birth().parents().a()),
                                Words.individual(diagramData.birth().parents().b())));
            case EVALUATE -> diagramData.besideParents(diagramData.birth());
            case REPLACE ->
                Words.sentences(
                        placement()
                                .holder()
                                .map(holder -> Words.say(
                                        "caption.niches.contest",
                                        diagramData
                                                .scores()
                                                .labelled(placement().child().fitness(), holder.fitness()),
                                        diagramData
                                                .scores()
                                                .brief(
                                                        holder.fitness(),
                                                        placement().child().fitness())))
                                .orElse(""),
                        tally());
            default ->
                viewState.watched().isPresent() || viewState.atFirstSolve()
                        ? new PlayDiagram(diagramData).caption()
                        : Words.sentences(
                                viewState.followedBirth().isPresent() ? new ChildOutcome(diagramData).caption() : "",
                                Words.say(
                                        ofPlaces() ? "caption.niches.map.places" : "caption.niches.map.styles",
                                        viewState.population().size(),
                                        niches.capacity()),
                                viewState.followedBirth().isPresent() ? "" : Words.say("caption.niches.click"));
        };
    }

    private String tally() {
        List<Placement> all = diagramData.viewState().trace().placements();
        long fresh = all.stream().filter(one -> one.holder().isEmpty()).count();
        long stay = all.stream().filter(Placement::stays).count();
        return Words.say("caption.niches.tally", all.size(), fresh, stay - fresh, all.size() - stay);
    }

    @Override
    public void paint(Pen pen, Box box, DiagramDrawContext drawContext) {
        NicheGrid grid = NicheGrid.paint(pen, box.inset(2, 2), niches, diagramData.stageReplay());
        grid.fill(
                pen,
                holders(drawContext.time()),
                tagged().stream().map(Individual::niche).toList(),
                holder -> drawContext.steer().accept(at -> at.watching(holder)));
        switch (phase()) {
            case SELECT -> parents(pen, grid, drawContext.time());
            case EVALUATE -> landing(pen, grid, drawContext.time());
            case REPLACE -> contest(pen, grid, drawContext.time());
            default -> cast(pen, grid);
        }
    }

    private List<Individual> tagged() {
        return switch (phase()) {
            case SELECT ->
                couple()
                        ? diagramData.birth().parents().both()
                        : List.of(diagramData.birth().parents().a());
            case EVALUATE, REPLACE -> List.of(placement().child());
            default -> subjects().stream().map(Lineup.Subject::individual).toList();
        };
    }

    /** A further letter could cover the first. Parents, and a child that went, may hold no cell. */
    private List<Lineup.Subject> subjects() {
        return diagramData.stageReplay().lineup().subjects().stream()
                .filter(subject -> subject.role() != Role.A && subject.role() != Role.B)
                .filter(subject -> diagramData.viewState().watched().isPresent()
                        || diagramData.viewState().population().contains(subject.individual()))
                .limit(diagramData.viewState().watched().isPresent() ? 1 : 2)
                .toList();
    }

    /** The children come one after another, so those before the featured one have had their turn. */
    private Collection<Individual> holders(double time) {
        ViewState viewState = diagramData.viewState();
        Map<Integer, Individual> map = new TreeMap<>();
        viewState.population().forEach(holder -> map.putIfAbsent(holder.niche(), holder));
        if (phase() == Phase.EVALUATE || phase() == Phase.REPLACE) {
            viewState.trace().placements().stream()
                    .limit(viewState.child() + (phase() == Phase.REPLACE && time > 0.5 ? 1L : 0L))
                    .filter(Placement::stays)
                    .forEach(earlier -> map.put(earlier.child().niche(), earlier.child()));
        }
        return map.values();
    }

    private void parents(Pen pen, NicheGrid grid, double time) {
        Parents parents = diagramData.birth().parents();
        if (parents.drawOfA() instanceof SelectionDraw.Tournament drawn) {
            drawn.entrants().stream()
                    .limit(Math.round(drawn.size() * Easing.clamp(time / 0.6, 0, 1)))
                    .forEach(place -> grid.frame(
                            pen, diagramData.viewState().population().get(place).niche(), Ink.PARENT_A, 1.5));
        }
        pen.faded(Easing.during(time, 0.5, 0.7), () -> mark(pen, grid, parents.a(), Role.A, false));
        if (couple()) {
            pen.faded(Easing.during(time, 0.7, 0.9), () -> mark(pen, grid, parents.b(), Role.B, true));
        }
    }

    /** It sets out from its parent's cell. */
    private void landing(Pen pen, NicheGrid grid, double time) {
        Box from = grid.cell(diagramData.birth().parents().a().niche());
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
        List<Lineup.Subject> subjects = subjects();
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
