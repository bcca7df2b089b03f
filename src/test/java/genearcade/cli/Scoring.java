package genearcade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.GenomeFile;
import genearcade.files.setup.SetupLoader;
import genearcade.files.text.FileAccess;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;

/** The command score, run in this process. */
public final class Scoring {
    private Scoring() {}

    public static Call of(String input, Object... arguments) {
        return of(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), arguments);
    }

    static Call of(InputStream input, Object... arguments) {
        InputStream before = System.in;
        System.setIn(input);
        try {
            return Call.of(
                    Stream.concat(Stream.of("score"), Stream.of(arguments)).toArray());
        } finally {
            System.setIn(before);
        }
    }

    /** Lines of genomes that are drawn by chance. */
    public static String genomes(Setup setup, int count, long seed) {
        UniformRandomProvider random = new SplitMix64(seed);
        return IntStream.range(0, count)
                .mapToObj(any -> GenomeFile.write(setup.space().draw(random)))
                .collect(Collectors.joining());
    }

    /** A folder of records of random search, named from 1.garec. */
    public static Path records(Path folder, String setup, int runs, int games) {
        FileAccess.makeFolder(folder);
        for (int run = 1; run <= runs; run++) {
            Call call = of(
                    genomes(SetupLoader.open(setup), games, run),
                    setup,
                    "--budget",
                    games,
                    "--record",
                    folder.resolve(run + ".garec"));
            assertThat(call.status()).as(call.err()).isZero();
        }
        return folder;
    }

    static List<JsonNode> lines(Call call) {
        assertThat(call.status()).as(call.err()).isZero();
        return call.out().lines().map(Call::parse).toList();
    }
}
