package genearcade.cli;

import genearcade.experiment.settings.EncodingKind;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.SetupLoader;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

@Command(
        name = "overview",
        description =
                "Measure every world with every encoding, on one level and on many, beside random search, and print the JSON that the window's overview shows.")
final class OverviewCommand implements Runnable {
    private final PrintWriter out;

    OverviewCommand(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void run() {
        List<PairingMeasurement> pairings = Stream.of(WorldKind.values())
                .flatMap(world ->
                        Stream.of(EncodingKind.values()).map(encoding -> BuiltInContent.pairing(world, encoding)))
                .map(name -> new PairingMeasurement(SetupLoader.open(name)))
                .toList();
        Map<String, Function<PairingMeasurement, Object>> parts = new LinkedHashMap<>();
        parts.put("cells", PairingMeasurement::onUsualLevel);
        parts.put("oneLevel", PairingMeasurement::onTask);
        parts.put("manyLevels", PairingMeasurement::onManyLevels);
        List<String> written = new ArrayList<>();
        try (TerminalProgress progress = new TerminalProgress("measurements", (long) parts.size() * pairings.size())) {
            parts.forEach((name, measure) -> {
                List<String> lines = new ArrayList<>();
                for (PairingMeasurement pairing : pairings) {
                    lines.add(JsonOutput.line(measure.apply(pairing)).strip());
                    progress.stepTo((long) written.size() * pairings.size() + lines.size());
                }
                written.add("\"" + name + "\":[\n" + String.join(",\n", lines) + "\n]");
            });
        }
        out.print("{" + String.join(",", written) + "}\n");
    }
}
