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
import java.util.Arrays;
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
                .filter(line -> !isBlank(line.text()))
                .map(line -> {
                    try {
                        return parse(line.text(), encoding);
                    } catch (Refusal refusal) {
                        throw refusal.in(file.place(line.number()));
                    }
                })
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

    /** One line by itself. Throws a {@link Refusal} that names what is wrong with it. */
    public static Genome parse(String line, Encoding<?> encoding) {
        Optional<Genome> plain = plainWholeNumbers(line, encoding);
        return plain.isPresent() ? plain.get() : anyNumbers(ValueDomain.ascii(line), encoding);
    }

    private static boolean isBlank(String line) {
        return line.matches("[,;\\s]*");
    }

    /** A short cut for a good line as a program writes it, since reading a long tape would otherwise take longer than playing it. */
    private static Optional<Genome> plainWholeNumbers(String line, Encoding<?> encoding) {
        if (!(encoding.space() instanceof GeneSpace.Counted space) || line.length() > 4 * SettingKeys.MAX_GENES) {
            return Optional.empty();
        }
        double[] genes = new double[line.length() / 2 + 1];
        int count = 0;
        for (int at = 0; at <= line.length(); at++) {
            boolean negative = line.startsWith("-", at);
            int first = negative ? ++at : at;
            int value = 0;
            while (at < Math.min(line.length(), first + 3) && line.charAt(at) >= '0' && line.charAt(at) <= '9') {
                value = 10 * value + (line.charAt(at++) - '0');
            }
            value = negative ? -value : value;
            if (at == first
                    || (at < line.length() && line.charAt(at) != ',' && line.charAt(at) != ' ')
                    || value < space.lowest()
                    || value > space.highest()) {
                return Optional.empty();
            }
            genes[count++] = value;
        }
        return count == space.length() || (encoding instanceof TapeEncoding<?> && count <= SettingKeys.MAX_GENES)
                ? Optional.of(space.genome(Arrays.copyOf(genes, count)))
                : Optional.empty();
    }

    private static Genome anyNumbers(String line, Encoding<?> encoding) {
        if (isBlank(line)) {
            throw new Refusal("refusal.genomes.blank");
        }
        GeneSpace space = encoding.space();
        // Empty cells at the end are dropped: a spreadsheet pads short tapes with them.
        List<String> cells = (line.contains(";") ? SEMICOLON : SEPARATOR)
                .splitAsStream(line.strip())
                .map(cell -> cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"")
                        ? cell.substring(1, cell.length() - 1)
                        : cell)
                .limit(SettingKeys.MAX_GENES + 1L)
                .toList();
        if (cells.size() > SettingKeys.MAX_GENES) {
            throw new Refusal("refusal.genomes.long", SettingKeys.MAX_GENES);
        }
        // A title is better refused for its first word than for its length.
        boolean numbers = ValueDomain.decimal(cells.get(0).replace(',', '.')).isPresent();
        if (numbers && !(encoding instanceof TapeEncoding<?>) && cells.size() != space.length()) {
            throw new Refusal("refusal.genomes.count", space.length(), cells.size());
        }
        double[] genes = new double[cells.size()];
        for (int i = 0; i < genes.length; i++) {
            ValueDomain<? extends Number> domain = space instanceof GeneSpace.Counted whole
                    ? new ValueDomain.Whole(whole.lowest(), whole.highest())
                    : new ValueDomain.Real(space.min(i), space.max(i));
            // A comma is left in a cell only between semicolons, where it is the decimal mark.
            Optional<? extends Number> gene = domain.parse(cells.get(i).replace(',', '.'));
            if (gene.isEmpty()) {
                throw new Refusal("refusal.genomes.gene", i + 1, domain.describe(), Refusal.quote(cells.get(i)));
            }
            genes[i] = gene.get().doubleValue();
        }
        return space.genome(genes);
    }
}
