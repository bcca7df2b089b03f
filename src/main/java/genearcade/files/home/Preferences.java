package genearcade.files.home;

import genearcade.lesson.LessonSource;
import genearcade.lesson.LessonTopic;
import genearcade.wording.Language;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * How someone likes the window, and where they left it.
 *
 * @param tab empty for Side by side
 * @param recent the latest first
 * @param lessons for each tab that does not show its own lesson, the one that it does
 * @param ownLessons every teacher's folder that has been opened
 */
public record Preferences(
        Looks looks,
        Optional<LessonTopic> tab,

        List<Path> recent,
        Map<LessonTopic, LessonSource> lessons,
        List<LessonSource.Folder> ownLessons) {
    public static final List<Integer> TEXT_SIZES = List.of(100, 115, 130);
    public static final int MOST_RECENT = 8;
    public static final Preferences USUAL = new Preferences(
            new Looks(Optional.empty(), false, 100, false), Optional.empty(), List.of(), Map.of(), List.of());

    /**
     * The window's appearance.
     *
     * @param language empty to follow the system's
     * @param textSize in per cent
     */
    public record Looks(Optional<Language> language, boolean dark, int textSize, boolean reducedMotion) {

        public Looks in(Optional<Language> other) {
            return new Looks(other, dark, textSize, reducedMotion);
        }

        public Looks withDark(boolean on) {
            return new Looks(language, on, textSize, reducedMotion);
        }

        public Looks withTextSize(int percent) {
            return new Looks(language, dark, percent, reducedMotion);
        }

        public Looks withReducedMotion(boolean on) {
            return new Looks(language, dark, textSize, on);
        }
    }

    public LessonSource lessonIn(LessonTopic topic) {
        return lessons.getOrDefault(topic, LessonSource.of(topic));
    }

    /** The built-in ones, and then the teachers'. */
    public List<LessonSource> allLessons() {
        return Stream.concat(LessonSource.builtIn().stream(), ownLessons.stream())
                .toList();
    }

    public Preferences looking(UnaryOperator<Looks> change) {
        return new Preferences(change.apply(looks), tab, recent, lessons, ownLessons);
    }

    public Preferences on(Optional<LessonTopic> opened) {
        return new Preferences(looks, opened, recent, lessons, ownLessons);
    }

    public Preferences having(Path used) {
        return new Preferences(
                looks,
                tab,
                Stream.concat(Stream.of(used.toAbsolutePath()), recent.stream())
                        .distinct()
                        .limit(MOST_RECENT)
                        .toList(),
                lessons,
                ownLessons);
    }

    public Preferences withoutRecent() {
        return new Preferences(looks, tab, List.of(), lessons, ownLessons);
    }

    /** A lesson is in one tab at a time, so any tab that had it shows its own again. */
    public Preferences teaching(LessonTopic topic, LessonSource lesson) {
        Map<LessonTopic, LessonSource> changed = new HashMap<>(without(lesson).lessons);
        changed.put(topic, lesson);
        changed.remove(topic, LessonSource.of(topic));
        List<LessonSource.Folder> listed = lesson instanceof LessonSource.Folder own
                ? Stream.concat(ownLessons.stream(), Stream.of(own)).distinct().toList()
                : ownLessons;
        return new Preferences(looks, tab, recent, Map.copyOf(changed), listed);
    }

    /** With a teacher's lesson in no tab, and off the list. */
    public Preferences without(LessonSource lesson) {
        Map<LessonTopic, LessonSource> changed = new HashMap<>(lessons);
        changed.values().removeIf(lesson::equals);
        return new Preferences(
                looks,
                tab,
                recent,
                Map.copyOf(changed),
                ownLessons.stream().filter(own -> !own.equals(lesson)).toList());
    }
}
