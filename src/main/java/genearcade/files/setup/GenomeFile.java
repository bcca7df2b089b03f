package genearcade.files.setup;

import genearcade.encoding.Encoding;
import genearcade.encoding.TapeEncoding;
import genearcade.evolution.genome.GeneSpace;
import genearcade.evolution.genome.Genome;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.ValueDomain;
import genearcade.files.text.TextFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One genome a line, with its genes separated by commas or spaces, or by semicolons. */
public final class GenomeFile {
    private static final Pattern SEPARATOR = Pattern.compile("\\s*,\\s*|\\s+");
    private static final Pattern SEMICOLON = Pattern.compile("\\s*;\\s*");

    private GenomeFile() {}

    public static List<Genome> read(Path path, Encoding<?> encoding) {
        TextFile file = TextFile.read(path);
        List<Genome> genomes = file.lines()
                .filter(line -> !line.text().matches("[,;\\s]*"))
                .map(line -> parse(file, line, encoding))
                .toList();
        if (genomes.isEmpty()) {
            throw file.refusal("refusal.genomes.empty");
        }
        return genomes;
    }

    public static String write(Genome genome) {
        return IntStream.range(0, genome.length())
                .mapToObj(gene -> ValueDomain.plain(genome.gene(gene)))
                .collect(Collectors.joining(",", "", "\n"));
    }

    private static Genome parse(TextFile file, TextFile.Line line, Encoding<?> encoding) {
        GeneSpace space = encoding.space();
        // Empty cells at the end are dropped: a spreadsheet pads short tapes with them.
        List<String> cells = (line.text().contains(";") ? SEMICOLON : SEPARATOR)
                .splitAsStream(line.text().strip())
                .map(cell -> cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"")
                        ? cell.substring(1, cell.length() - 1)
                        : cell)
                .limit(SettingKeys.MAX_GENES + 1L)
                .toList();
        if (cells.size() > SettingKeys.MAX_GENES) {
            throw file.refusal(line.number(), "refusal.genomes.long", SettingKeys.MAX_GENES);
        }
        // A title is better refused for its first word than for its length.
        boolean numbers = ValueDomain.decimal(cells.get(0).replace(',', '.')).isPresent();
        if (numbers && !(encoding instanceof TapeEncoding<?>) && cells.size() != space.length()) {
            throw file.refusal(line.number(), "refusal.genomes.count", space.length(), cells.size());
        }
        double[] genes = new double[cells.size()];
        for (int i = 0; i < genes.length; i++) {
            ValueDomain<? extends Number> domain = space instanceof GeneSpace.Counted whole
                    ? new ValueDomain.Whole(whole.lowest(), whole.highest())
                    : new ValueDomain.Real(space.min(i), space.max(i));
            // A comma is left in a cell only between semicolons, where it is the decimal mark.
            Optional<? extends Number> gene = domain.parse(cells.get(i).replace(',', '.'));
            if (gene.isEmpty()) {
                throw file.refusal(
                        line.number(), "refusal.genomes.gene", i + 1, domain.describe(), Refusal.quote(cells.get(i)));
            }
            genes[i] = gene.get().doubleValue();
        }
        return space.genome(genes);
    }
}
