package genearcade.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import genearcade.evaluation.Workers;
import genearcade.experiment.Runs;
import genearcade.experiment.history.HistoryCursor;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.export.HandInPage;
import genearcade.files.lesson.LessonFolder;
import genearcade.files.setup.SetupLoader;
import genearcade.wording.Language;
import genearcade.wording.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LessonsTest {
    /** The numerals that a lesson may write by hand: a setup's settings, an article's facts, and the bounds of a question. Any other is a figure of a run. */
    private static final Map<LessonTopic, Set<String>> NOT_ABOUT_A_RUN = Map.of(
            LessonTopic.START, Set.of(),
            LessonTopic.BREAKOUT, Set.of("10", "1", "1,500", "33", "100", "700"),
            LessonTopic.PLATFORMER, Set.of("100", "20,000", "10,000"),
            LessonTopic.MAZE, Set.of("51", "13", "4,096", "10", "100", "2,000"),
            LessonTopic.RACE, Set.of("2", "4", "30", "5", "3", "7.1", "1,000"),
            LessonTopic.COMPARE, Set.of("2,000", "50"));

    private static final Workers WORKERS = new Workers(2);

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void everyFigureAnswerAndSolutionAgreesWithItsRun(LessonTopic topic) {
        Lesson lesson = LessonFolder.builtIn(topic);
        List<Integer> done = new ArrayList<>();
        assertThat(LessonCheck.faults(lesson, WORKERS, done::add)).isEmpty();
        assertThat(done).hasSameSizeAs(lesson.steps());
    }

    @ParameterizedTest
    @EnumSource
    void noNumberAboutARunIsWrittenByHand(LessonTopic topic) throws IOException {
        String prose = text(topic, Language.ENGLISH)
                .lines()
                .filter(line -> !line.startsWith("- ") && !line.startsWith("*After"))
                .collect(Collectors.joining("\n"))
                .replaceAll("\\{[\\w-]+}", "");
        assertThat(Set.copyOf(found("\\d+([,.]\\d+)*", prose))).isEqualTo(NOT_ABOUT_A_RUN.get(topic));
    }

    @ParameterizedTest
    @EnumSource
    void eachTranslationQuotesTheSameFiguresAndTermsAndSaysThatAModelMadeIt(LessonTopic topic) throws IOException {
        for (Language language : List.of(Language.JAPANESE, Language.CHINESE)) {
            assertThat(skeleton(text(topic, language))).isEqualTo(skeleton(text(topic, Language.ENGLISH)));
            LessonText script = LessonFolder.builtIn(topic).scripts().get(language);
            assertThat(script.credit().text()).containsPattern("モデルによる翻訳|模型翻译").doesNotContain("*");
            assertThat(script.pages().values())
                    .noneMatch(page -> (page.body().text()
                                    + page.question()
                                    + page.explanation().text())
                            .contains("*"));
        }
    }

    @Test
    void theFirstStepOfEachArticlesLessonIsWhatItsTabOpensWith() {
        for (WorldKind world : WorldKind.values()) {
            PageScene.OfRun first = (PageScene.OfRun) LessonFolder.builtIn(LessonTopic.of(world))
                    .steps()
                    .get(0)
                    .scene()
                    .subject();
            assertThat(SetupLoader.same(first.setup(), SetupLoader.open(world.key() + "/article")))
                    .isTrue();
            assertThat(first.generation()).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        fitness: 29.33}       | fitness: 29.34}                   | line 6: the lesson says that 'fitness' is 29.34, and the run gives 29.33
        better: 2, same       | better: 4, same                   | the run does not give the answer that the lesson calls right
        phase: select,        | phase: select, child: 7,          | the run has no such generation, phase or child
        """)
    void aLessonThatHasGoneStaleIsNoticed(String right, String wrong, String fault) throws IOException {
        assertThat(LessonCheck.faults(LessonFolder.read(edited("lesson.yaml", right, wrong)), WORKERS, done -> {}))
                .anyMatch(found -> found.toString().contains(fault));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        lesson.yaml | point: population | point: ceiling     | lesson.yaml, line 4: point must be one of
        lesson.yaml | phase: cross      | fase: cross        | lesson.yaml, line 10: there is no key 'fase'
        lesson.yaml | {cut: 5}}         | {cut: 5}           | this is not valid YAML
        lesson.yaml | "  fitness:"      | "  strength:"      | en.md, line 10: lesson.yaml has no step 'fitness'
        en.md       | {cut}             | {slice}            | en.md, line 21: the figure 'slice' is not known
        en.md       | {strikes}         | {better}           | en.md, line 26: the figure 'better' is not known
        en.md       | [gene](gene)      | [gene](http://x.y) | en.md, line 6: a link leads to a term of the glossary
        en.md       | - Most or all     | ""                 | en.md, line 25: this step lists 2 options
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
        Lesson lesson = LessonFolder.read(edited("en.md", "- One to three", "- " + html));
        LessonPage step = lesson.steps().get(4);
        assertThat(lesson.script(Language.ENGLISH).page(step.id()).options()).contains(html);
        String page = HandInPage.page(
                html,
                List.of(new HandInPage.Work(
                        lesson,
                        LessonProgress.NONE.answering(
                                step, answer -> answer.choosing(1).noting(html).settledBy("")))),
                Language.ENGLISH);
        assertThat(page)
                .doesNotContain("<script", "<img", "http")
                .contains("Predicted: &lt;script&gt;alert(1)", "Name: &lt;script&gt;", "<blockquote>&lt;script&gt;");
    }

    @Test
    void aChallengeCountsOnlyAnHonestRunAndForgivesGoingOnTooLong() {
        Challenge challenge = LessonFolder.builtIn(LessonTopic.BREAKOUT)
                .steps()
                .get(7)
                .challenge()
                .orElseThrow();
        Setup solving = challenge.solution().subject().setups().get(0);
        HistoryCursor solved = Runs.place(solving, 30);
        assertThat(challenge.objection(new RunFigures(solved, 0))).isEmpty();
        assertThat(challenge.objection(new RunFigures(solved.at(5), 0))).contains(Message.of("challenge.not-yet"));
        assertThat(challenge
                        .objection(new RunFigures(Runs.place(solving.with(SettingKeys.SEED, 2), 1), 0))
                        .orElseThrow())
                .hasToString("This run does not count, because “Seed” must stay as the challenge has it.");
        HistoryCursor helped = solved.at(2)
                .whatIf(new Intervention.Insert(solved.run().best().individual().genome(), Optional.empty()), WORKERS);
        assertThat(challenge.objection(new RunFigures(helped, 0))).contains(Message.of("challenge.helped"));
        Challenge early = new Challenge(
                Map.of("games", new NumberRange(0, 100)), List.of(), challenge.start(), challenge.solution());
        assertThat(early.objection(new RunFigures(solved, 0))).isEmpty();
    }

    @Test
    void theTeachersGuideGivesEveryRightAnswer() throws IOException {
        String guide = Files.readString(Path.of("docs", "teaching.md"));
        for (LessonTopic topic : LessonTopic.values()) {
            Lesson lesson = LessonFolder.builtIn(topic);
            for (LessonPage step : lesson.steps()) {
                LessonText.Page page = lesson.script(Language.ENGLISH).page(step.id());
                step.prediction()
                        .ifPresent(prediction -> assertThat(guide)
                                .contains("| " + (lesson.steps().indexOf(step) + 1) + ". " + page.title() + " | "
                                        + page.options().get(prediction.rightOption()) + " |"));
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

    private static String text(LessonTopic topic, Language language) throws IOException {
        return Files.readString(Path.of("lessons", topic.key(), language.code() + ".md"));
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
