package genearcade.files.lesson;

import genearcade.experiment.settings.GeneratedLevels;
import genearcade.experiment.settings.Setting;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.experiment.StoredSetup;
import genearcade.files.setup.BuiltInContent;
import genearcade.lesson.Challenge;
import genearcade.lesson.Figures;
import genearcade.lesson.Lesson;
import genearcade.lesson.LessonPage;
import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonText;
import genearcade.lesson.Prediction;
import genearcade.lesson.Question;
import genearcade.wording.Language;
import genearcade.wording.Message;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;

/** Writes down a lesson's questions so that they stand without it, on any computer. */
public final class Questions {
    private static final String OWN = "own:";

    private Questions() {}

    /** Whether that is the name of a teacher's lesson. */
    public static boolean isOwn(String lessonName) {
        return lessonName.startsWith(OWN);
    }

    /** A teacher's folder is elsewhere on each computer, so theirs goes by its title. */
    public static String lessonName(Lesson lesson) {
        return lesson.source() instanceof LessonSource.BuiltIn builtIn
                ? builtIn.name()
                : OWN + lesson.text(lesson.texts().firstKey()).title();
    }

    /** In every language that the lesson has. */
    public static List<Question> of(Lesson lesson) {
        return lesson.questions().stream()
                .flatMap(page -> {
                    Question.Goal goal = goal(page);
                    return lesson.texts().keySet().stream().map(language -> of(lesson, page, language, goal));
                })
                .toList();
    }

    public static List<Question> of(Lesson lesson, Language language) {
        return lesson.questions().stream()
                .map(page -> of(lesson, page, language))
                .toList();
    }

    public static Question of(Lesson lesson, LessonPage page, Language language) {
        return of(lesson, page, language, goal(page));
    }

    private static Question of(Lesson lesson, LessonPage page, Language language, Question.Goal goal) {
        Language shown =
                lesson.texts().containsKey(language) ? language : lesson.texts().firstKey();
        LessonText.Page words = lesson.text(shown).page(page.id());
        return new Question(
                lessonName(lesson),
                lesson.text(shown).title(),
                page.id(),
                lesson.pages().indexOf(page) + 1,
                shown.code(),
                page.question()
                        .map(open ->
                                open.attach().isPresent() ? Question.Kind.WORDS_AND_ATTACHMENT : Question.Kind.WORDS)
                        .orElse(page.challenge().isPresent() ? Question.Kind.CHALLENGE : Question.Kind.PREDICTION),
                words.title(),
                page.challenge().isPresent() ? words.body().text() : words.question(),
                words.options(),
                page.prediction()
                        .filter(Prediction::isKnown)
                        .map(prediction -> words.options().get(prediction.rightOption()))
                        .orElse(""),
                goal);
    }

    /** Why the attempt does not count, or empty if it meets the goal. */
    public static Optional<Message> objection(Question.Goal goal, Figures attempt) {
        return Challenge.objection(goal.figures(), List.of(), attempt)
                .or(() -> Challenge.objection(goal.figures(), changed(goal, attempt), attempt));
    }

    private static List<Setting<?>> changed(Question.Goal goal, Figures attempt) {
        return goal.kept().keySet().stream()
                .<Setting<?>>map(SettingKeys::named)
                .filter(setting -> attempt.setups().stream()
                        .anyMatch(setup ->
                                !value(setup, setting).equals(goal.kept().get(setting.key()))))
                .toList();
    }

    private static Question.Goal goal(LessonPage page) {
        return page.challenge().map(Questions::goal).orElse(Question.Goal.NONE);
    }

    private static Question.Goal goal(Challenge challenge) {
        Setup given = challenge.start().subject().setups().get(0);
        Map<String, String> kept = new TreeMap<>();
        challenge.kept().forEach(setting -> kept.put(setting.key(), value(given, setting)));
        return new Question.Goal(challenge.goal(), kept);
    }

    private static <T> String value(Setup setup, Setting<T> setting) {
        return setting.equals(SettingKeys.LEVEL)
                ? level(StoredSetup.of(setup))
                : setting.domain().write(setup.settings().effective(setting));
    }

    /** A level of someone's own goes by a digest of its text, since its path is private and its name proves nothing. */
    private static String level(StoredSetup stored) {
        Setup opened = stored.open();
        String name = opened.get(SettingKeys.LEVEL);
        return GeneratedLevels.isName(name)
                        || BuiltInContent.level(opened.get(SettingKeys.WORLD), name)
                                .isPresent()
                ? name
                : UUID.nameUUIDFromBytes(
                                String.join("\n", stored.levels().values()).getBytes(StandardCharsets.UTF_8))
                        .toString();
    }
}
