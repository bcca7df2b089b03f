package genearcade.files.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.cli.Call;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradebookTest {
    private static final List<String> LEFT_ALONE = List.of(
            "x; -3",
            "x;-3",
            "a; = b",
            "why:\n- one\n- two",
            "42",
            "-3",
            "0.05",
            "1/2 of them",
            "10 marks",
            "答え",
            "it's");
    private static final List<String> LED_BY_AN_APOSTROPHE = List.of(
            "1/2",
            "1-2",
            "3 March",
            "Mar 3",
            "10:30",
            "2 pm",
            "50%",
            "007",
            "0.50",
            "1e5",
            "1,000",
            "$5",
            "(3)",
            "true",
            "１/２",
            "1月2日",
            "12345678901234567",
            "=1+1",
            "+1",
            "-x",
            "@SUM(A1)",
            "＝1",
            " =1",
            "1 ".repeat(1_000));
    private static final Map<String, String> GUARDED_INSIDE =
            Map.of("a;=1", "a;'=1", "a\n=1", "a\n'=1", "a;-SUM(A1)", "a;'-SUM(A1)", "a\n+cmd|x", "a\n'+cmd|x");
    private static final List<String> ALL = Stream.of(
                    LEFT_ALONE, LED_BY_AN_APOSTROPHE, List.copyOf(GUARDED_INSIDE.keySet()))
            .flatMap(List::stream)
            .toList();

    @TempDir
    Path folder;

    private Path gradebook(String option, String name) throws IOException {
        for (int i = 0; i < ALL.size(); i++) {
            Pages.write(folder.resolve("class/" + i + ".html"), Pages.page("Student " + (100 + i), ALL.get(i)));
        }
        Call.of("collect", folder.resolve("class"), option, folder.resolve(name));
        return folder.resolve(name);
    }

    @Test
    void theWorkbookHoldsEachAnswerAsTypedInACellOfText() throws IOException {
        String header = CSVParser.parse(
                        Files.readString(gradebook("--csv", "marks.csv")).substring(1), CSVFormat.RFC4180)
                .getRecords()
                .get(0)
                .get(23);
        try (FileSystem book = FileSystems.newFileSystem(gradebook("--xlsx", "marks.xlsx"))) {
            List<Element> texts = xml(book.getPath("xl/sharedStrings.xml")).select("si");
            Document sheet = xml(book.getPath("xl/worksheets/sheet1.xml"));

            String column = sheet.select("row[r=1] c").stream()
                    .filter(cell ->
                            texts.get(Integer.parseInt(cell.text())).text().equals(header))
                    .map(cell -> cell.attr("r").replace("1", ""))
                    .findFirst()
                    .orElseThrow();
            assertThat(sheet.select("f")).isEmpty();
            assertThat(sheet.select("c[r~=^" + column + "\\d+$][t=s]").stream()
                            .skip(1)
                            .map(cell ->
                                    texts.get(Integer.parseInt(cell.text())).wholeText()))
                    .containsExactlyElementsOf(ALL);
        }
    }

    @Test
    void theCsvAltersOnlyWhatASpreadsheetWouldRunOrConvert() throws IOException {
        String csv = Files.readString(gradebook("--csv", "marks.csv"));
        List<CSVRecord> rows =
                CSVParser.parse(csv.substring(1), CSVFormat.RFC4180).getRecords();

        assertThat(csv).startsWith("\uFEFFstudent,date,files,");
        assertThat(rows.get(1).toList()).startsWith("Student 100", "2026-03-01", "0.html", "0", "5", "");
        assertThat(rows.stream().skip(1).map(row -> row.get(23)))
                .containsExactlyElementsOf(ALL.stream()
                        .map(typed -> LED_BY_AN_APOSTROPHE.contains(typed)
                                ? "'" + typed
                                : GUARDED_INSIDE.getOrDefault(typed, typed))
                        .toList());
    }

    @Test
    void aFormulaCannotBeBegunInTheNameAndFinishedInALaterCell() throws IOException {
        Path page = Pages.write(folder.resolve("a.html"), Pages.page("A;-1&", "&HYPERLINK(A1)"));

        Call.of("collect", page, "--csv", folder.resolve("marks.csv"));

        assertThat(Files.readString(folder.resolve("marks.csv"))).contains("A;'-1&");
    }

    private static Document xml(Path file) throws IOException {
        return Jsoup.parse(Files.readString(file), Parser.xmlParser());
    }
}
