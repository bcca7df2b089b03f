package genearcade.files.export;

import com.fasterxml.jackson.core.io.NumberOutput;
import genearcade.files.text.FileAccess;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes rows as CSV, in which a person's text stays text. */
public final class CsvFile {
    private CsvFile() {}

    /** With the mark by which a spreadsheet knows UTF-8, for rows that hold people's names and words. */
    public static void writeForSpreadsheet(Path path, List<String> header, Stream<List<Object>> rows) {
        write(path, true, header, rows);
    }

    static void write(Path path, boolean marked, List<String> header, Stream<List<Object>> rows) {
        FileAccess.write(path, out -> {
            out.write((marked ? "\uFEFF" : "").getBytes(StandardCharsets.UTF_8));
            try (CSVPrinter csv =
                    new CSVPrinter(new OutputStreamWriter(out, StandardCharsets.UTF_8), CSVFormat.RFC4180)) {
                csv.printRecord(header.stream().map(CsvFile::cell).toList());
                for (Iterator<List<Object>> each = rows.iterator(); each.hasNext(); ) {
                    csv.printRecord(each.next().stream().map(CsvFile::cell).toList());
                }
            }
        });
    }

    private static String cell(Object value) {
        if (value instanceof Double number) {
            // Double.toString differs between JDKs for rare values.
            return Double.isFinite(number)
                    ? new BigDecimal(NumberOutput.toString(number, true))
                            .stripTrailingZeros()
                            .toPlainString()
                    : "";
        }
        // A spreadsheet would run such text as a formula, also after a semicolon where that is its separator.
        return value.toString().replaceAll("(^|[;\\t\\r\\n])([\\s\"]*[=+\\-@＝＋－＠])", "$1'$2");
    }
}
