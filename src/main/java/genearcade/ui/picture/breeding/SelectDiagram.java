package genearcade.ui.picture.breeding;

import genearcade.evolution.population.Individual;
import genearcade.evolution.selection.Parents;
import genearcade.evolution.selection.RouletteWheel;
import genearcade.evolution.selection.SelectionDraw;
import genearcade.ui.picture.step.Role;
import genearcade.ui.picture.step.ViewState;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Easing;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import java.util.List;
import java.util.Optional;

/** The candidates step forward from the population, and the two who become parents light up. */
record SelectDiagram(DiagramData diagramData) implements Diagram {

    @Override
    public String headline() {
        return Words.name("headline.select.", kind());
    }

    private enum Kind {
        LOT,
        TOURNAMENT,
        PAIR,
        PODIUM,
        ROULETTE,
        RANK
    }

    private Kind kind() {
        SelectionDraw pick = diagramData.birth().parents().drawOfB();
        return pick instanceof SelectionDraw.Tournament
                ? Kind.TOURNAMENT
                : pick instanceof SelectionDraw.Spin spin
                        ? (spin.wheel().basis() == RouletteWheel.Basis.RANK ? Kind.RANK : Kind.ROULETTE)
                        : pick instanceof SelectionDraw.Podium podium
                                ? (podium.highest() < podium.lowest() ? Kind.PODIUM : Kind.PAIR)
                                : Kind.LOT;
    }

    @Override
    public String caption() {
        Parents parents = diagramData.birth().parents();
        SelectionDraw pick = parents.drawOfB();
        int detail = pick instanceof SelectionDraw.Tournament tournament
                ? tournament.size()
                : pick instanceof SelectionDraw.Podium podium ? podium.lowest() + 1 : 0;
        return Words.name(
                "caption.select.",
                kind(),
                Words.individual(parents.a()),
                Words.individual(parents.b()),
                parents.drawOfA().place() + 1,
                pick.place() + 1,
                diagramData.viewState().population().size(),
                detail,
                slice(parents.drawOfA()),
                slice(pick));
    }

    private static double slice(SelectionDraw pick) {
        return pick instanceof SelectionDraw.Spin spin ? spin.wheel().slices().get(spin.place()) : 0;
    }

    @Override
    public void paint(Pen pen, Box whole, DiagramDrawContext drawContext) {
        ViewState viewState = diagramData.viewState();
        Parents parents = diagramData.birth().parents();
        Box box = whole.inset(2, 2).atMostTall(280);
        Box bars = box.top(0.27 * box.height());
        PopulationBars crowd = PopulationBars.labelled(
                pen, viewState.population(), bars, viewState.run().number() - 1);
        Box floor = box.withoutTop(bars.height() + (box.compact() ? 20 : 32));
        if (parents.drawOfA() instanceof SelectionDraw.Podium) {
            podium(pen, floor, crowd, parents, drawContext.time());
        } else {
            double gap = box.compact() ? 22 : 40;
            draw(
                    pen,
                    floor.column(0, 2, gap),
                    crowd,
                    parents.drawOfA(),
                    Role.A,
                    Easing.clamp(drawContext.time() / 0.6, 0, 1));
            draw(
                    pen,
                    floor.column(1, 2, gap),
                    crowd,
                    parents.drawOfB(),
                    Role.B,
                    Easing.clamp(1 - (1 - drawContext.time()) / 0.6, 0, 1));
        }
    }

    /** A tournament, or a lot, which is a tournament with one entrant. */
    private void draw(Pen pen, Box box, PopulationBars crowd, SelectionDraw pick, Role role, double time) {
        if (pick instanceof SelectionDraw.Spin spin) {
            spin(pen, box, crowd, spin, role, time);
            return;
        }
        List<Integer> entrants =
                pick instanceof SelectionDraw.Tournament tournament ? tournament.entrants() : List.of(pick.place());
        Box cards = box.withoutBottom(22).atMostTall(90);
        if (entrants.size() == 1) {
            cards = cards.inset(Math.max(0, cards.width() - 280) / 2, 0);
        }
        if (entrants.size() > 1) {
            // Or the two tournaments read as one row.
            pen.fill(cards.withoutBottom(-20).inset(-3, -3), 8, pen.veil(role.ink(), 0.14));
        }
        boolean decided = time > 0.8;
        for (int i = 0; i < entrants.size(); i++) {
            int place = entrants.get(i);
            Box card = cards.column(i, entrants.size(), box.width() < 200 ? 3 : 10);
            stepForward(
                    pen,
                    crowd,
                    place,
                    card,
                    Easing.inTurn(time, 0, 0.65, i, entrants.size()),
                    decided && place == pick.place() ? Optional.of(role) : Optional.empty());
        }
        String label = pick instanceof SelectionDraw.Tournament tournament
                ? Words.say(
                        tournament.size() > entrants.size() ? "diagram.tournament.large" : "diagram.tournament",
                        role.letter(),
                        entrants.size(),
                        tournament.size())
                : Words.say("diagram.lot", role.letter());
        pen.text(label, cards.below(4, 18), Anchor.CENTRE, TextStyle.SMALL_BOLD, role.ink());
    }

    private void spin(Pen pen, Box box, PopulationBars crowd, SelectionDraw.Spin spin, Role role, double time) {
        Box wheel = box.withoutTop(-26).left(Math.min(0.45 * box.width(), box.height() + 26));
        new WheelDiagram(
                        spin,
                        place -> Words.individual(
                                diagramData.viewState().population().get(place)),
                        role.ink())
                .paint(pen, wheel, Math.min(1, time / 0.8));
        Box card = box.withoutLeft(wheel.width() + 16).withoutBottom(22).atMostTall(90);
        stepForward(
                pen,
                crowd,
                spin.place(),
                card,
                Easing.during(time, 0.8, 1),
                time == 1 ? Optional.of(role) : Optional.empty());
        pen.text(
                Words.say("diagram.wheel", role.letter()),
                card.below(4, 18),
                Anchor.CENTRE,
                TextStyle.SMALL_BOLD,
                role.ink());
    }

    private void podium(Pen pen, Box floor, PopulationBars crowd, Parents parents, double time) {
        int places = 1
                + diagramData.viewState().trace().births().stream()
                        .mapToInt(
                                birth -> ((SelectionDraw.Podium) birth.parents().drawOfB()).lowest())
                        .max()
                        .orElseThrow();
        Box steps = floor.inset(Math.max(0, floor.width() - 175 * places) / 2, 0);
        double cardHeight = Math.min(66, 0.48 * steps.height());
        for (int place = 0; place < places; place++) {
            Box column = steps.column(place, places, floor.narrow() ? 3 : 8);
            Box step = column.bottom(Easing.mix(column.height() - cardHeight - 3, 19, (double) place / (places - 1)));
            Optional<Role> role = place == parents.drawOfA().place() && time > 0.6
                    ? Optional.of(Role.A)
                    : place == parents.drawOfB().place() && time > 0.85 ? Optional.of(Role.B) : Optional.empty();
            pen.fill(step, 3, role.map(lit -> pen.tint(lit.ink(), 0.45)).orElse(pen.color(Ink.LINE)));
            Individual individual = crowd.ranked().get(place);
            // The card above has the lap already.
            String label = diagramData.scores().inLaps()
                    ? Words.say("number.large", place + 1)
                    : Words.say("diagram.place", place + 1, diagramData.measure(individual));
            pen.text(
                    pen.width(label, TextStyle.SMALL_BOLD) < step.width() - 4
                            ? label
                            : Words.say("number.large", place + 1),
                    step,
                    Anchor.CENTRE,
                    TextStyle.SMALL_BOLD,
                    Ink.TEXT);
            Box card = new Box(column.x(), step.y() - cardHeight - 3, column.width(), cardHeight);
            stepForward(pen, crowd, place, card, Easing.inTurn(time, 0, 0.5, place, places), role);
        }
    }

    private void stepForward(Pen pen, PopulationBars crowd, int place, Box card, double arrived, Optional<Role> role) {
        if (arrived == 0) {
            return;
        }
        Box bar = crowd.bar(place);
        Box now = bar.toward(card, arrived);
        Ink ink = role.map(Role::ink).orElse(Ink.NEUTRAL);
        crowd.light(pen, place, role.map(Role::ink).orElse(Ink.MUTED));
        pen.line(
                bar.centreX(),
                bar.bottom(),
                now.centreX(),
                now.y(),
                pen.veil(ink, role.isPresent() ? 1 : 0.6),
                role.isPresent() ? 2 : 1);
        if (arrived < 0.85) {
            pen.fill(now, 4, pen.tint(Ink.NEUTRAL, 0.35));
        } else {
            new IndividualCard(crowd.ranked().get(place), ink).paint(pen, now, diagramData);
        }
        role.ifPresent(chosen -> chosen.tag(pen, card.x() + 9, card.y() - 3));
    }
}
