package genearcade.evaluation.formula;

import com.ezylang.evalex.parser.Token;
import genearcade.wording.Message;
import java.util.stream.Stream;

/** A formula that cannot be used. The message names the cause and the place. */
public final class InvalidFormula extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;
    private final int start;
    private final int end;

    /** A fault of the formula as a whole. */
    InvalidFormula(Message reason) {
        this(reason, 0, 0);
    }

    private InvalidFormula(Message reason, int start, int end) {
        this.reason = reason;
        this.start = start;
        this.end = end;
    }

    /** The message is given the faulty part, its place counted from 1, and then the details. */
    static InvalidFormula at(int start, String part, String key, Object... details) {
        String shown = part.replaceAll("\\p{C}", "?").replaceFirst("(?<=^.{24}).+", "...");
        return new InvalidFormula(
                new Message(
                        key,
                        Stream.concat(Stream.of(shown, start + 1), Stream.of(details))
                                .toList()),
                start,
                start + part.length());
    }

    static InvalidFormula at(Token token, String key, Object... details) {
        return at(token.getStartPosition() - 1, token.getValue(), key, details);
    }

    public Message reason() {
        return reason;
    }

    /** Where the faulty part of the text begins, from 0. */
    public int start() {
        return start;
    }

    /** Just past that part, which is empty when no one part is to blame. */
    public int end() {
        return end;
    }

    @Override
    public String getMessage() {
        return reason.toString();
    }
}
