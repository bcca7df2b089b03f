package genearcade.files.classroom;

import genearcade.experiment.settings.ValueDomain;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * What a teacher gave one answer.
 *
 * @param mark a number, or a word such as "B+"
 */
public record Grade(String mark, String comment) {

    public static final Grade NONE = new Grade("", "");
    public static final int LONGEST_MARK = 8;
    public static final int LONGEST_COMMENT = 2_000;

    public boolean isMarked() {
        return !mark.isBlank();
    }

    /** Full-width digits count too. "2,5" and "3/4" are words. */
    Optional<BigDecimal> points() {
        return Optional.of(ValueDomain.ascii(mark).strip())
                .filter(text -> text.matches("-?\\d*\\.?\\d+"))
                .map(BigDecimal::new);
    }
}
