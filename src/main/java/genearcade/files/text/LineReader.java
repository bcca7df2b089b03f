package genearcade.files.text;

import genearcade.experiment.settings.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Reads UTF-8 lines as they come, and never holds more of one than its limit. */
public final class LineReader {
    private final Reader in;
    private final int longest;
    private final char[] buffer = new char[8_192];
    private int next;
    private int end;
    private boolean skipping;

    /** @param longest in characters, without the line's ending */
    public LineReader(InputStream in, int longest) {
        this.in = new InputStreamReader(in, StandardCharsets.UTF_8);
        this.longest = longest;
    }

    /** Empty at the end. A line that is too long is a {@link Refusal} as soon as that is known, and the next call goes on after it. */
    public Optional<String> next() throws IOException {
        StringBuilder line = new StringBuilder();
        while (filled()) {
            int from = next;
            while (next < end && buffer[next] != '\n') {
                next++;
            }
            if (!skipping) {
                line.append(buffer, from, next - from);
            }
            boolean ended = next < end;
            next += ended ? 1 : 0;
            if (line.length() > longest + 1 || (line.length() > longest && line.charAt(longest) != '\r')) {
                skipping = !ended;
                throw new Refusal("refusal.line.long", longest);
            }
            if (ended && !skipping) {
                return Optional.of(cleaned(line));
            }
            skipping &= !ended;
        }
        return line.isEmpty() ? Optional.empty() : Optional.of(cleaned(line));
    }

    private static String cleaned(StringBuilder line) {
        return line.toString().replace("\uFEFF", "").strip();
    }

    private boolean filled() throws IOException {
        if (next == end) {
            next = 0;
            end = Math.max(0, in.read(buffer));
        }
        return next < end;
    }
}
