package genearcade.ui.toolkit.words;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.wording.Language;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WordsTest {
    private static final Map<String, String> ENGLISH = words("words");
    private static final Pattern KEY_LIKE = Pattern.compile("[a-z][a-z0-9.-]*");
    /** Files' names, system properties, and the keys of what the home folder stores. */
    private static final Pattern NOT_WORDS = Pattern.compile(".*\\.(yaml|json|html|garun)|.*stderr\\.encoding"
            + "|(assets|picocli|prism|java|user|javafx|jdk|jpackage|os)\\..*"
            + "|(mine|recent|lesson|own-lesson|built-in-lesson|settled|contender)\\.");

    /** Read from the file itself, since a bundle would fill a gap with English. */
    private static Map<String, String> words(String file) {
        try (Reader reader = Files.newBufferedReader(Path.of("assets", "words", file + ".properties"))) {
            Properties words = new Properties();
            words.load(reader);
            return words.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, words::getProperty));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Those that have the form of a key, or of a key's beginning. What a comment quotes is left out. */
    private static Set<String> literalsInTheSource() throws IOException {
        Pattern token =
                Pattern.compile("(?s)//[^\\n]*|/\\*.*?\\*/|\"\"\".*?\"\"\"|'\\\\?.'|\"((?:[^\"\\\\]++|\\\\.)*+)\"");
        Set<String> literals = new HashSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src", "main", "java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String source = Files.readString(file);
                token.matcher(source)
                        .results()
                        .filter(match -> match.group(1) != null)
                        // A word with no dot may as well be an id or a style.
                        .filter(match -> match.group(1).contains(".") || source.startsWith("say(", match.start() - 4))
                        .forEach(match -> literals.add(match.group(1)));
            }
        }
        literals.removeIf(KEY_LIKE.asMatchPredicate().negate().or(NOT_WORDS.asMatchPredicate()));
        return literals;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "44.9381|44.9412|44.938|44.941",
                "1458.2|1458.4|1,458.2|1,458.4",
                "7.12345|7.12345|7.12|7.12",
                "960.4|870|960|870",
                "99.999|100.2|100|100.2"
            })
    void twoFitnessesThatDifferNeverReadTheSame(double one, double other, String first, String second) {
        assertThat(Words.fitness(one, other)).isEqualTo(first);
        assertThat(Words.fitness(other, one)).isEqualTo(second);
    }

    @Test
    void noKeyIsMissingOrUnused() throws IOException {
        Set<String> literals = literalsInTheSource();
        Map<String, List<String>> families = KeyFamilies.endings(ENGLISH.keySet());
        assertThat(literals.stream().filter(literal -> literal.endsWith(".")))
                .as("the beginnings of computed keys, each of which KeyFamilies lists")
                .containsExactlyInAnyOrderElementsOf(families.keySet());
        Set<String> used = new TreeSet<>();
        literals.stream().filter(literal -> !literal.endsWith(".")).forEach(used::add);
        families.forEach((beginning, endings) -> endings.forEach(ending -> used.add(beginning + ending)));
        assertThat(Map.of(
                        "missing",
                                used.stream()
                                        .filter(key -> !ENGLISH.containsKey(key))
                                        .toList(),
                        "unused",
                                ENGLISH.keySet().stream()
                                        .filter(key -> !used.contains(key))
                                        .sorted()
                                        .toList()))
                .isEqualTo(Map.of("missing", List.of(), "unused", List.of()));
    }

    @ParameterizedTest
    @EnumSource(names = {"JAPANESE", "CHINESE"})
    void aTranslationHasEveryKeyWithTheSameGapsAndLines(Language language) {
        Map<String, String> translated = words("words_" + language.code());
        assertThat(translated.keySet()).isEqualTo(ENGLISH.keySet());
        ENGLISH.forEach((key, english) -> {
            String other = translated.get(key);
            assertThat(gaps(other)).as(key).isEqualTo(gaps(english));
            assertThat(other.lines().count()).as(key).isEqualTo(english.lines().count());
            assertThat(language.format(key).format(Collections.nCopies(9, 2).toArray()))
                    .as(key)
                    .isNotEmpty();
        });
    }

    private static Set<String> gaps(String pattern) {
        return Pattern.compile("\\{(\\d)")
                .matcher(pattern)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }

    @Test
    void noIndividualIsSaidToLearnTryOrWant() {
        assertThat(ENGLISH.values())
                .noneMatch(Pattern.compile("\\b(learn(s|ed|t|ing)?|tries|wants?)\\b")
                        .asPredicate());
    }
}
