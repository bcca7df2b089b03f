package genearcade.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.SetupLoader;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "list", description = "List the built-in setups and levels.")
final class ListCommand implements Runnable {
    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    private final PrintWriter out;

    ListCommand(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void run() {
        List<Setup> setups =
                BuiltInContent.setupNames().stream().map(SetupLoader::open).toList();
        out.print(json ? JsonOutput.line(asJson(setups)) : asText(setups));
    }

    private static JsonNode asJson(List<Setup> setups) {
        ObjectNode root = JsonOutput.object();
        ArrayNode listed = root.putArray("setups");
        for (Setup setup : setups) {
            ObjectNode entry = listed.addObject().put("name", setup.name());
            Stream.of(SettingKeys.WORLD, SettingKeys.ENCODING, SettingKeys.LEVEL, SettingKeys.DESCRIPTION)
                    .forEach(key -> entry.put(key.key(), setup.settings().text(key)));
        }
        ArrayNode levels = root.putArray("levels");
        for (WorldKind world : WorldKind.values()) {
            BuiltInContent.levelNames(world)
                    .forEach(
                            name -> levels.addObject().put("world", world.key()).put("name", name));
        }
        return root;
    }

    private static String asText(List<Setup> setups) {
        StringBuilder text = new StringBuilder("Setups\n");
        setups.forEach(setup -> text.append(row(setup.name(), setup.get(SettingKeys.DESCRIPTION))));
        text.append("\nLevels\n");
        for (WorldKind world : WorldKind.values()) {
            text.append(row(world.key(), String.join(", ", BuiltInContent.levelNames(world))));
        }
        return text.toString();
    }

    private static String row(String name, String detail) {
        return String.format(Locale.ROOT, "  %-22s %s\n", name, detail);
    }
}
