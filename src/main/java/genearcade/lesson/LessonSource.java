package genearcade.lesson;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where a lesson is read from. */
public sealed interface LessonSource {
    /** The demonstration that goes through all the worlds. */
    LessonSource TOUR = new BuiltIn("tour");

    /** One that comes with the product, by the name of its folder. */
    record BuiltIn(String name) implements LessonSource {}

    /** A teacher's own. */
    record Folder(Path path) implements LessonSource {
        public Folder {
            path = path.toAbsolutePath().normalize();
        }
    }

    /** The one that a tab shows unless another is chosen. */
    static LessonSource of(LessonTopic topic) {
        return new BuiltIn(topic.key());
    }

    /** In the order in which they are offered. The two ways to begin come first. */
    static List<LessonSource> builtIn() {
        return Stream.of(
                        Stream.of(of(LessonTopic.START), TOUR),
                        LessonTopic.ALL.stream()
                                .filter(topic -> topic != LessonTopic.START)
                                .map(LessonSource::of),
                        Stream.of(
                                        "adaptation",
                                        "landscape",
                                        "explore-exploit",
                                        "overfitting",
                                        "variety",
                                        "mutation-rate",
                                        "own-fitness",
                                        "own-algorithm")
                                .<LessonSource>map(BuiltIn::new))
                .flatMap(group -> group)
                .toList();
    }
}
