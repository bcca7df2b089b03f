package genearcade.ui.picture.genome;

import genearcade.encoding.Network;
import genearcade.encoding.NetworkEncoding;
import genearcade.encoding.NetworkLayout;
import genearcade.encoding.WeightCode;
import genearcade.evolution.genome.GeneChange;
import genearcade.evolution.genome.Genome;
import genearcade.evolution.population.Individual;
import genearcade.evolution.trace.Birth;
import genearcade.ui.picture.stage.StageReplay;
import genearcade.ui.picture.step.Lineup;
import genearcade.ui.toolkit.paint.Box;
import genearcade.ui.toolkit.paint.Ink;
import genearcade.ui.toolkit.paint.Pen;
import genearcade.ui.toolkit.paint.Pen.Anchor;
import genearcade.ui.toolkit.paint.TextStyle;
import genearcade.ui.toolkit.words.Words;
import genearcade.world.Game;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A network is drawn as a network, and each weight as its genes beside its value. */
final class NetworkArt implements GenomeArt {

    /** In a wider network the links lie too flat to be followed. */
    private static final double WIDEST = 500;

    private final NetworkEncoding<?> encoding;
    private final NetworkLayout layout;

    private final WeightArt genes;
    private final List<String> inputs;
    /** The hidden neuron whose weights are spelled out. A click picks one, and a second click lets it go. */
    private OptionalInt inspected = OptionalInt.empty();

    NetworkArt(NetworkEncoding<?> encoding) {
        this.encoding = encoding;
        this.layout = encoding.wiring();

        genes = encoding.code() == WeightCode.REAL ? new WeightSliders(encoding) : new WeightBits(encoding);
        inputs = encoding.senses().inputs().stream()
                .map(input -> Words.say("sense." + input))
                .toList();
    }

    @Override
    public void thumbnail(Pen pen, Box box, Individual individual) {
        for (int weight = 0; weight < layout.weights(); weight++) {
            double value = encoding.weight(individual.genome(), weight);
            pen.fill(
                    box.column(weight, layout.weights(), 0).inset(-0.2, 0),
                    LiveNetwork.signed(pen, value, 0.1 + 0.9 * Math.abs(value)));
        }
    }

    @Override
    public void live(Pen pen, Box whole, StageReplay<?, ?> stageReplay, int frame, GeneToFrameLink seek) {
        Genome genome = stageReplay.focusRecording().individual().genome();
        Network network = encoding.network(genome);
        double action = fire(network, stageReplay, frame);
        Lineup.Subject subject = stageReplay.lineup().focus();
        Box box = subject.birth()
                .filter(any -> !whole.narrow())
                .map(birth -> new SourceKey(birth).beside(pen, whole))
                .orElse(whole);
        boolean watched = seek.onHover();
        boolean roomy = box.width() >= 330 + 56 * layout.inputs() && box.height() >= 22 + 15 * (layout.inputs() + 2);
        boolean spelled = roomy && ((watched && whole.width() >= 760) || inspected.isPresent());
        Box rest = (spelled ? box.withoutRight(Math.max(330, 0.45 * box.width())) : box).atMostTall(240);
        double steps = rest.width() >= 700 ? 250 : rest.width() >= 470 ? 140 : 0;
        rest = rest.inset(Math.max(0, rest.width() - steps - WIDEST) / 2, 0);
        NetworkShape shape = new NetworkShape(
                layout, rest.withoutLeft(steps).withoutTop(LiveNetwork.HEAD).withoutBottom(LiveNetwork.FOOT));
        LiveNetwork live = new LiveNetwork(
                shape,
                network,
                encoding.senses(),
                action,
                subject.birth().map(birth -> weight -> inkOfWeight(subject, weight)));
        live.paint(pen);
        if (steps > 0) {
            boolean glossed = steps > 140 && roomy && !box.low();
            step(pen, rest.top(32), live.hasRays() ? RowName.RAYS : RowName.SENSES, glossed);
            step(
                    pen,
                    Box.around(rest.centreX(), shape.hidden(0).y(), rest.width(), 32),
                    live.steers() ? RowName.VOTES : RowName.NEURONS,
                    glossed);
            step(pen, rest.bottom(glossed ? 32 : 22), live.steers() ? RowName.SIDE : RowName.BUTTONS, glossed);
        }
        for (int neuron = 0; roomy && neuron < layout.hidden(); neuron++) {
            OptionalInt clicked = OptionalInt.of(neuron);
            pen.onClick(
                    Box.around(
                            shape.hidden(neuron).x(),
                            shape.hidden(neuron).y(),
                            Math.min(30, shape.box().width() / layout.hidden()),
                            30),
                    () -> inspected = inspected.equals(clicked) ? OptionalInt.empty() : clicked);
        }
        if (spelled) {
            int neuron = inspected.orElse(0);
            pen.ring(shape.hidden(neuron).x(), shape.hidden(neuron).y(), shape.radius() + 2, pen.color(Ink.FOCUS), 3);
            weightsOfNeuron(
                    pen,
                    box.right(Math.max(330, 0.45 * box.width()) - 16).atMostTall(240),
                    subject,
                    neuron,
                    network.hidden(neuron));
        }
    }

    private enum RowName {
        RAYS,
        SENSES,
        VOTES,
        NEURONS,
        SIDE,
        BUTTONS
    }

    /** Names one of the network's three rows, at the left of it. */
    private static void step(Pen pen, Box row, RowName name, boolean glossed) {
        pen.text(
                Words.name("network.step.", name),
                glossed ? row.row(0, 2) : row,
                Anchor.LEFT,
                TextStyle.SMALL_BOLD,
                Ink.TEXT);
        if (glossed) {
            pen.text(
                    Words.name("network.gloss.", name),
                    row.row(1, 2).withoutLeft(15),
                    Anchor.LEFT,
                    TextStyle.SMALL,
                    Ink.MUTED);
        }
    }

    /** The senses come from the game that the stage shows, so these are the activations that steered it. */
    private static <G extends Game> double fire(Network network, StageReplay<G, ?> stageReplay, int frame) {
        return network.decide(
                ((NetworkEncoding<G>) stageReplay.arena().encoding()).senses(), stageReplay.lastSensed(frame));
    }

    private Ink inkOfWeight(Lineup.Subject subject, int weight) {
        if (subject.birth().isPresent()) {
            return NetworkPortrait.inkOfWeight(encoding, weight, gene -> Optional.of(subject.inkOf(gene)));
        }
        return encoding.weight(subject.individual().genome(), weight) >= 0 ? Ink.POSITIVE : Ink.NEGATIVE;
    }

    private void weightsOfNeuron(Pen pen, Box box, Lineup.Subject subject, int neuron, double output) {
        Box title = pen.text(
                Words.say("network.inspect", neuron + 1), box.top(20), Anchor.LEFT, TextStyle.SMALL_BOLD, Ink.TEXT);
        // Below 0, it turns its last weight round.
        pen.aside(Words.say("network.inspect.output", output), box.top(20), title);
        Map<Integer, String> weights = new LinkedHashMap<>();
        for (int input = 0; input < layout.inputs(); input++) {
            weights.put(layout.inputWeight(input, neuron), Words.say("network.from", inputs.get(input)));
        }
        weights.put(layout.hiddenBias(neuron), Words.say("network.bias"));
        weights.put(
                layout.outputWeight(neuron, 0),
                Words.say(
                        "network.to",
                        Words.say("action." + encoding.senses().outputs().get(0))));
        int place = 0;
        for (Map.Entry<Integer, String> weight : weights.entrySet()) {
            Box row = box.withoutTop(22)
                    .row(place++, weights.size())
                    .atMostTall(27)
                    .inset(0, 1);

            pen.text(weight.getValue(), row, Anchor.LEFT, TextStyle.SMALL, Ink.TEXT);
            genes.spell(
                    pen,
                    row.withoutLeft(92),
                    subject.individual().genome(),
                    weight.getKey(),
                    gene -> subject.birth().isPresent() ? subject.inkOf(gene) : inkOfWeight(subject, weight.getKey()));
        }
    }

    @Override
    public void crossover(Pen pen, Box box, Birth birth, double time) {
        genes.crossover(pen, box, birth, time);
    }

    @Override
    public void mutation(Pen pen, Box box, MutationEvent mutation, double time) {
        genes.mutation(pen, box, mutation, time);
    }

    @Override
    public String describe(GeneChange change) {
        return genes.describe(change);
    }

    @Override
    public double key(Pen pen, Box row) {
        return row.narrow()
                ? 0
                : pen.text(
                                Words.say(
                                        encoding.code() == WeightCode.REAL ? "network.key.real" : "network.key",
                                        encoding.genesPerWeight()),
                                row,
                                Anchor.LEFT,
                                TextStyle.SMALL,
                                Ink.MUTED)
                        .width();
    }

    @Override
    public String hint() {
        return Words.say("hint.network");
    }

    @Override
    public double geneWidth() {
        return encoding.code() == WeightCode.REAL ? 56 : 23;
    }

    @Override
    public void gene(Pen pen, Box cell, int gene, double value, Ink ink, boolean played) {
        StripArt.backing(pen, cell, ink, played);
        pen.text(valueName(gene, value), cell, Anchor.CENTRE, TextStyle.SMALL_BOLD, Ink.TEXT);
    }

    @Override
    public String geneName(int gene) {
        int size = encoding.genesPerWeight();
        return Words.say(size == 1 ? "gene.weight" : "gene.bit", gene / size + 1, gene % size + 1);
    }

    @Override
    public String valueName(int gene, double value) {
        return Words.say(encoding.code() == WeightCode.REAL ? "network.weight" : "number.large", value);
    }

    /** The picture names its own parts. */
    @Override
    public double liveKey(Pen pen, Box row) {
        return 0;
    }
}
