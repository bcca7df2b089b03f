package genearcade.files.home;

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
 * @param welcomed whether "Start here" has been offered
 * @param recent the latest first
 * @param lessons the teacher's folders that stand in for built-in lessons
 */
public record Preferences(
        Looks looks, Optional<LessonTopic> tab, boolean welcomed, List<Path> recent, Map<LessonTopic, Path> lessons) {
    public static final List<Integer> TEXT_SIZES = List.of(100, 115, 130);
    public static final int MOST_RECENT = 8;
    public static final Preferences USUAL = new Preferences(
            new Looks(Optional.empty(), false, 100, false), Optional.empty(), false, List.of(), Map.of());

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

    public Preferences looking(UnaryOperator<Looks> change) {
        return new Preferences(change.apply(looks), tab, welcomed, recent, lessons);
    }

    public Preferences on(Optional<LessonTopic> opened) {
        return new Preferences(looks, opened, welcomed, recent, lessons);
    }

    public Preferences withWelcomed(boolean done) {
        return new Preferences(looks, tab, done, recent, lessons);
    }

    public Preferences having(Path used) {
        return new Preferences(
                looks,
                tab,
                welcomed,
                Stream.concat(Stream.of(used.toAbsolutePath()), recent.stream())
                        .distinct()
                        .limit(MOST_RECENT)
                        .toList(),
                lessons);
    }

    /** With no folder, the built-in lesson. */
    public Preferences teaching(LessonTopic topic, Optional<Path> folder) {
        Map<LessonTopic, Path> changed = new HashMap<>(lessons);
        folder.ifPresentOrElse(own -> changed.put(topic, own.toAbsolutePath()), () -> changed.remove(topic));
        return new Preferences(looks, tab, welcomed, recent, Map.copyOf(changed));
    }
}
