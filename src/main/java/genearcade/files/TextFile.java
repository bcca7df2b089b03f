package genearcade.files;

import genearcade.experiment.Domain;
import genearcade.experiment.Refusal;
import genearcade.wording.Message;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A UTF-8 text file, and the name by which messages call it. */
record TextFile(String name, String text) {
    private static final int MAX_MEGABYTES = 20;

    /** One line of numbers or tiles, with full-width characters made plain and no trailing spaces. The first is number 1. */
    record Line(int number, String text) {}

    static TextFile read(Path path) {
        return Disk.read(path, in -> {
            byte[] bytes = in.readNBytes(MAX_MEGABYTES * 1_000_000 + 1);
            if (bytes.length > MAX_MEGABYTES * 1_000_000) {
                throw new Refusal("refusal.file.large", MAX_MEGABYTES).in(path);
            }
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return new TextFile(path.toString(), text.replace("\uFEFF", ""));
        });
    }

    /** Every line that is not blank. */
    Stream<Line> lines() {
        AtomicInteger number = new AtomicInteger();
        return text.lines()
                .map(line ->
                        new Line(number.incrementAndGet(), Domain.ascii(line).stripTrailing()))
                .filter(line -> !line.text.isEmpty());
    }

    /** Whether one of the keys, which are separated by a bar, is there as YAML or JSON would have it. */
    boolean hasKey(String keys) {
        return Pattern.compile("(?im)(^|[{,])[ \\t\"']*(" + keys + ")[ \\t\"']*:")
                .matcher(Domain.ascii(text))
                .find();
    }

    Message place(int line) {
        return Message.of("refusal.line", name, line);
    }

    Refusal refusal(int line, String key, Object... arguments) {
        return new Refusal(key, arguments).in(place(line));
    }

    Refusal refusal(String key, Object... arguments) {
        return new Refusal(key, arguments).in(name);
    }
}
