package genearcade.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import genearcade.evaluation.GameResult;
import genearcade.evolution.genome.Genome;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.Setup;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes JSON in the same bytes on every JDK, system and locale. */
final class JsonOutput {
    // Double.toString differs between JDK 17 and 25 for rare values, and Jackson's own writer does not.
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .build();

    private JsonOutput() {}

    static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    static ObjectNode result(GameResult result) {
        ObjectNode node = object();
        node.set("fitness", number(result.episode().fitness()));
        node.put("frames", result.frames());
        node.put("outcome", result.outcome().name().toLowerCase(Locale.ROOT));
        node.set("progress", number(result.episode().progress()));
        result.facts().forEach(fact -> node.set(fact.name(), number(fact.value())));
        return withBody(node, result);
    }

    private static ObjectNode withBody(ObjectNode node, GameResult result) {
        result.bodyParts().forEach(part -> node.withObjectProperty("body").set(part.name(), number(part.value())));
        return node;
    }

    static ObjectNode result(String level, GameResult result) {
        return object().put("level", level).setAll(result(result));
    }

    /** The genome's result on the setup's level. On a set of levels it is their means, and then each level's result. */
    static ObjectNode result(Setup setup, Genome genome) {
        return result(setup, LevelSetResult.of(setup, genome));
    }

    static ObjectNode result(Setup setup, LevelSetResult all) {
        if (!setup.playsLevelSet()) {
            return result(all.games().get(0));
        }
        ObjectNode node = object();
        node.set("fitness", number(all.evaluation().fitness()));
        node.put("frames", all.frames());
        node.put("outcome", all.outcome().name().toLowerCase(Locale.ROOT));
        node.set("progress", number(all.evaluation().progress()));
        node.set("measure", number(all.evaluation().measure()));
        node.put("solvedLevels", all.solved());
        ArrayNode levels = node.putArray("levels");
        for (int i = 0; i < all.games().size(); i++) {
            levels.add(result(setup.levelNames().get(i), all.games().get(i)));
        }
        return withBody(node, all.games().get(0));
    }

    /** A whole number has no decimal point, and an infinite one is null. */
    static JsonNode number(@Nullable Number number) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (number == null || !Double.isFinite(number.doubleValue())) {
            return nodes.nullNode();
        }
        return number.doubleValue() % 1 == 0
                ? nodes.numberNode(number.longValue())
                : nodes.numberNode(number.doubleValue());
    }

    static JsonNode solvedAt(Optional<Run.Discovery> solver) {
        return solver.<JsonNode>map(
                        found -> object().put("generation", found.generation()).put("games", found.games()))
                .orElseGet(JsonNodeFactory.instance::nullNode);
    }

    /** To six digits, since a library's last ones may differ between machines. */
    static JsonNode rounded(double number) {
        return number(Math.abs(number) < 1e-15 ? 0 : new BigDecimal(number, new MathContext(6)).doubleValue());
    }

    static String line(Object node) {
        try {
            return MAPPER.writeValueAsString(node) + "\n";
        } catch (JsonProcessingException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
