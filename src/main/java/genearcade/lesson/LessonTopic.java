package genearcade.lesson;

import genearcade.experiment.settings.WorldKind;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The tabs that hold a lesson, in their order. */
public enum LessonTopic {
    START,
    BREAKOUT,
    PLATFORMER,
    MAZE,
    RACE,
    COMPARE;

    public static LessonTopic of(WorldKind world) {
        return valueOf(world.name());
    }

    /** Its name in a script, and the name of its built-in folder. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its place in the course, in which "Start here" is 0. */
    public int number() {
        return List.of(values()).indexOf(this);
    }

    /** Empty after the last. */
    public Optional<LessonTopic> next() {
        return Stream.of(values()).skip(number() + 1L).findFirst();
    }

    /** The world that its tab plays. Compare plays any. */
    public Optional<WorldKind> world() {
        return this == COMPARE
                ? Optional.empty()
                : Optional.of(this == START ? WorldKind.MAZE : WorldKind.valueOf(name()));
    }
}
