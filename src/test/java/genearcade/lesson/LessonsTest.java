package genearcade.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import genearcade.evaluation.Workers;
import genearcade.evolution.genome.Genome;
import genearcade.experiment.Runs;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.classroom.HandInPage;
import genearcade.files.lesson.AnswerSheet;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.setup.SetupLoader;
import genearcade.wording.Language;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LessonsTest {
    /** The numerals that a lesson may write by hand: a setup's settings, an article's facts, and the bounds of a question. Any other is a figure of a run. */
    private static final Map<String, String> NOT_ABOUT_A_RUN = Map.ofEntries(
            Map.entry("start", "4,096"),
            Map.entry("tour", "2006 700"),
            Map.entry("breakout", "478 10 1 700"),
            Map.entry("platformer", "2,000 10,000"),
            Map.entry("maze", "51 13 10 2,000"),
            Map.entry("race", "2 4 30 7.1 1,000"),
            Map.entry("compare", "5,000 101"),
            Map.entry("landscape", "400"),
            Map.entry("explore-exploit", "2,000 2 40 500"),
            Map.entry("overfitting", "3,000"),
            Map.entry("variety", "10 7.5 50 24 400"),
            Map.entry("mutation-rate", "0.001 0.01 0.05 0.2"));

    private static final Workers WORKERS = new Workers(2);

    @TempDir
    Path folder;

    @Tag("long")
    @ParameterizedTest
    @MethodSource("lessons")
    void everyFigureAgreesInTheComparisonsToo(LessonSource source) {
        agreesWithItsRuns(LessonFolder.read(source));
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void everyFigureAnswerAndSolutionOfASingleRunAgreesWithIt(LessonSource source) {
        Lesson whole = LessonFolder.read(source);
        agreesWithItsRuns(new Lesson(
                whole.id(),
                source,
                whole.minutes(),
                whole.showsLoop(),
                whole.pages().stream()
                        .filter(page -> page.tab() != LessonTopic.COMPARE)
                        // Thousands of races are left to the long test.
                        .filter(page -> !whole.id().equals("adaptation")
                                || (run(page.scene()).generation() <= 2 && !page.asks()))
                        .toList(),
                whole.texts(),
                whole.glossaries(),
                whole.flaws()));
    }

    private static void agreesWithItsRuns(Lesson lesson) {
        List<Integer> done = new ArrayList<>();

        assertThat(LessonCheck.faults(lesson, WORKERS, done::add)).isEmpty();
        assertThat(done).hasSameSizeAs(lesson.pages());
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void noNumberAboutARunIsWrittenByHand(LessonSource source) throws IOException {
        String prose = text(source, Language.ENGLISH)
                .lines()
                .filter(line -> !line.startsWith("- ")
                        && !line.startsWith("# ")
                        && !line.matches("\\*(Our own game, a|A)fter .*"))
                .collect(Collectors.joining("\n"))
                .replaceAll("\\{[\\w-]+}", "");
        assertThat(Set.copyOf(found("\\d+([,.]\\d+)*", prose)))
                .isEqualTo(Set.copyOf(
                        found("\\S+", NOT_ABOUT_A_RUN.getOrDefault(((LessonSource.BuiltIn) source).name(), ""))));
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void eachTranslationQuotesTheSameFiguresAndTermsAndSaysThatAModelMadeIt(LessonSource source) throws IOException {
        for (Language language : List.of(Language.JAPANESE, Language.CHINESE)) {
            assertThat(skeleton(text(source, language))).isEqualTo(skeleton(text(source, Language.ENGLISH)));
            LessonText text = LessonFolder.read(source).texts().get(language);
            assertThat(text.credit().text()).containsPattern("モデルによる翻訳|模型翻译").doesNotContain("*");
            assertThat(text.pages().values())
                    .noneMatch(page -> (page.body().text()
                                    + page.question()
                                    + page.explanation().text())
                            .contains("*"));
        }
    }

    @Test
    void eachArticlesLessonOpensOnTheArticlesSetup() {
        for (WorldKind world : WorldKind.values()) {
            PageScene.OfRun first = (PageScene.OfRun) LessonFolder.builtIn(LessonTopic.of(world))
                    .pages()
                    .get(0)
                    .scene()
                    .subject();
            Setup article = SetupLoader.open(world.key() + "/article");
            assertThat(SetupLoader.same(
                            first.setup(), world == WorldKind.RACE ? article.with(SettingKeys.SEED, 258) : article))
                    .isTrue();
            assertThat(first.generation()).isEqualTo(1);
        }
    }

    @Test
    void theRacesFirstWinnerSteersAlongARamp() {
        Setup setup = run(LessonFolder.builtIn(LessonTopic.of(WorldKind.RACE))
                        .pages()
                        .get(0)
                        .scene())
                .setup();
        Genome winner = Runs.of(setup, 1).generation().fittest().genome();
        assertThat(winner.gene(1)).as("far, against near").isGreaterThan(winner.gene(0) + 10);
        assertThat(winner.gene(4)).as("steer-near, against steer-far").isGreaterThan(winner.gene(3) + 0.25);
    }

    @Test
    void theTourStopsOnTheFirstSolveOfEveryWorldAndSetsNoChallenge() {
        Set<LessonTopic> won = new HashSet<>();
        for (LessonPage page : LessonFolder.read(LessonSource.TOUR).pages()) {
            assertThat(page.challenge()).isEmpty();
            PageScene last = page.prediction().map(Prediction::outcome).orElse(page.scene());
            if (last.figures()
                            .getOrDefault("solved-generation", BigDecimal.ZERO)
                            .intValueExact()
                    == run(last).generation()) {
                won.add(page.tab());
            }
        }
        assertThat(won).containsExactlyInAnyOrderElementsOf(LessonTopic.ALL.subList(0, LessonTopic.ALL.size() - 1));
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void itsMinutesCoverTheTeachersGuidesAllowances(LessonSource source) {
        Lesson lesson = LessonFolder.read(source);
        double allowed = lesson.pages().stream()
                .mapToDouble(page -> page.prediction().isPresent() ? 2.5 : page.asks() ? 7 : 1)
                .sum();

        assertThat(allowed).isLessThanOrEqualTo(lesson.minutes().orElseThrow() + 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        percent: 29}          | percent: 37}                      | line 9: the lesson says that 'percent' is 37, and the run gives 29
        better: 1, same       | better: 4, same                   | the run does not give the answer that the lesson calls right
        phase: select,        | phase: select, child: 7,          | the run has no such generation, phase or child
        """)
    void aLessonThatHasGoneStaleIsNoticed(String right, String wrong, String fault) throws IOException {
        assertThat(LessonCheck.faults(LessonFolder.read(edited("lesson.yaml", right, wrong)), WORKERS, done -> {}))
                .anyMatch(found -> found.toString().contains(fault));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        lesson.yaml | point: population | point: ceiling     | lesson.yaml, line 7: point must be one of
        lesson.yaml | phase: cross      | fase: cross        | lesson.yaml, line 13: there is no key 'fase'
        lesson.yaml | {strikes: 1}}     | {strikes: 1}       | is not closed
        lesson.yaml | "  fitness:"      | "  strength:"      | en.md, line 10: lesson.yaml has no step 'fitness'
        en.md       | {percent}         | {slice}            | en.md, line 13: the figure 'slice' is not known
        en.md       | {strikes}         | {better}           | en.md, line 26: the figure 'better' is not known
        en.md       | [gene](gene)      | [gene](genie)      | en.md, line 6: a link leads to a web address or to a term
        en.md       | - Most of them    | ""                 | en.md, line 25: this step lists 1 options
        """)
    void aBrokenLessonIsRefusedByFileAndLine(String file, String right, String wrong, String cause) throws IOException {
        Path copy = edited(file, right, wrong);
        assertThatThrownBy(() -> LessonFolder.read(copy))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @Test
    void htmlInALessonOrAnAnswerStaysText() throws IOException {
        String html = "<script>alert(1)</script><img src=x onerror=alert(1)>";
        Lesson lesson = LessonFolder.read(edited("en.md", "- Half, or fewer", "- " + html.replace("<img", "\\<img")));
        LessonPage step = lesson.pages().get(4);
        assertThat(lesson.text(Language.ENGLISH).page(step.id()).options()).contains(html);
        String page = HandInPage.page(
                html,
                "",
                LocalDateTime.of(2026, 3, 1, 9, 0),
                List.of(AnswerSheet.of(
                        lesson,
                        LessonProgress.NONE.answering(
                                step, answer -> answer.choosing(1).noting(html).settledBy("")),
                        Language.ENGLISH)),
                Language.ENGLISH);
        assertThat(page)
                .containsOnlyOnce("<script")
                .containsOnlyOnce("</script")
                .contains("<script type=\"application/json\"")
                .doesNotContain("<img", "http")
                .contains("Predicted: &lt;script&gt;alert(1)", "Name: &lt;script&gt;", "<blockquote>&lt;script&gt;");
    }

    @Test
    void theTeachersGuideGivesEveryRightAnswer() throws IOException {
        List<String> guide = new ArrayList<>(Files.readAllLines(Path.of("docs", "teaching.md")));
        guide.addAll(Files.readAllLines(Path.of("docs", "homework.md")));
        for (LessonSource source : lessons()) {
            Lesson lesson = LessonFolder.read(source);
            for (LessonPage step : lesson.pages()) {
                LessonText.Page page = lesson.text(Language.ENGLISH).page(step.id());
                step.prediction()
                        .ifPresent(prediction -> assertThat(guide)
                                .contains("- Page " + (lesson.pages().indexOf(step) + 1) + ", *" + page.title()
                                        + "*: \"" + page.options().get(prediction.rightOption()) + "\""));
            }
        }
    }

    private Path edited(String file, String right, String wrong) throws IOException {
        Path copy = LessonFolder.copy(LessonSource.of(LessonTopic.START), folder);
        Files.writeString(
                copy.resolve(file),
                Files.readString(copy.resolve(file))
                        .replaceFirst(Pattern.quote(right), Matcher.quoteReplacement(wrong)));
        return copy;
    }

    private static List<LessonSource> lessons() {
        return LessonSource.builtIn();
    }

    private static PageScene.OfRun run(PageScene scene) {
        return (PageScene.OfRun) scene.subject();
    }

    private static String text(LessonSource source, Language language) throws IOException {
        return Files.readString(Path.of("lessons", ((LessonSource.BuiltIn) source).name(), language.code() + ".md"));
    }

    /** The figures and terms of each part, in whatever order. */
    private static List<Set<String>> skeleton(String text) {
        return Stream.of(text.split("(?m)^#"))
                .map(part -> Set.copyOf(found("\\{[\\w-]+}|]\\([\\w-]+\\)", part)))
                .toList();
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group())
                .toList();
    }
}
