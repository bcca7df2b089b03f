package genearcade.ui.classroom;

import genearcade.files.classroom.HandInFile;
import genearcade.files.classroom.MarkedAnswer;
import genearcade.ui.toolkit.words.Notice;
import genearcade.ui.toolkit.work.LatestTask;
import genearcade.ui.toolkit.work.TaskQueue;
import genearcade.ui.toolkit.work.TaskRunner;
import java.io.ByteArrayInputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.Image;

/** Reads the pictures that students attached, in the background. */
final class AnswerPictures {

    private static final double THUMBNAIL_SIDE = 640;

    private final LatestTask<Map<MarkedAnswer, Image>> thumbnails;
    private final TaskQueue reading;

    AnswerPictures(TaskRunner taskRunner, Notice notice) {
        thumbnails = new LatestTask<>(taskRunner, notice::fail);
        reading = new TaskQueue(taskRunner, notice::fail);
    }

    /** Those that have been read so far. */
    ObservableValue<Optional<Map<MarkedAnswer, Image>>> thumbnails() {
        return thumbnails.value();
    }

    boolean settled() {
        return reading.settled() && !thumbnails.running();
    }

    void clear() {
        thumbnails.clear();
    }

    void fetchThumbnails(List<MarkedAnswer> answers) {
        thumbnails.start((job, publish) -> {
            Map<MarkedAnswer, Image> read = new HashMap<>();
            for (int i = 0; i < answers.size(); i++) {
                job.progress((double) i / answers.size());
                MarkedAnswer answer = answers.get(i);
                picture(answer, THUMBNAIL_SIDE).ifPresent(image -> {
                    read.put(answer, image);
                    publish.accept(Map.copyOf(read));
                });
            }
        });
    }

    void fetchWhole(MarkedAnswer answer, Consumer<Image> then) {
        reading.submit(job -> picture(answer, 0), whole -> whole.ifPresent(then));
    }

    /** With a side of 0, it has its own size. */
    private static Optional<Image> picture(MarkedAnswer answer, double side) {
        return answer.entry()
                .attachment()
                .flatMap(any -> HandInFile.picture(answer.file(), answer.index()))
                .map(png -> new Image(new ByteArrayInputStream(png), side, side, true, true))
                .filter(image -> !image.isError());
    }
}
