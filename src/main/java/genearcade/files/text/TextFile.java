package genearcade.files.text;

import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.ValueDomain;
import genearcade.wording.Message;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A UTF-8 text file, and the name by which messages call it. */
public record TextFile(String name, String text) {
    private static final int MAX_MEGABYTES = 20;

    /** One line of numbers or tiles, with full-width characters made plain and no trailing spaces. The first is number 1. */
    public record Line(int number, String text) {}

    public static TextFile read(Path path) {
        return FileAccess.read(path, in -> {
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
    public Stream<Line> lines() {
        AtomicInteger number = new AtomicInteger();
        return text.lines()
                .map(line -> new Line(
                        number.incrementAndGet(), ValueDomain.ascii(line).stripTrailing()))
                .filter(line -> !line.text.isEmpty());
    }

    /** Whether one of the keys, which are separated by a bar, is there as YAML or JSON would have it. */
    public boolean hasKey(String keys) {
        return Pattern.compile("(?im)(^|[{,])[ \\t\"']*(" + keys + ")[ \\t\"']*:")
                .matcher(ValueDomain.ascii(text))
                .find();
    }

    public Message place(int line) {
        return Message.of("refusal.line", name, line);
    }

    public Refusal refusal(int line, String key, Object... arguments) {
        return new Refusal(key, arguments).in(place(line));
    }

    public Refusal refusal(String key, Object... arguments) {
        return new Refusal(key, arguments).in(name);
    }
}
