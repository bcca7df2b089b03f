package genearcade.wording;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.stream.Stream;

/** The languages of the window and the lessons: English, and those of the four articles. */
public enum Language {
    ENGLISH(Locale.ENGLISH),
    JAPANESE(Locale.JAPANESE),
    CHINESE(Locale.SIMPLIFIED_CHINESE);

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    public static Optional<Language> withCode(String code) {
        return Stream.of(values())
                .filter(language -> language.code().equals(code))
                .findFirst();
    }

    /** Such as {@code ja}. A lesson's text is in the file of that name. */
    public String code() {
        return locale.getLanguage();
    }

    public ResourceBundle bundle() {
        // Asked for by its locale, English on a Japanese computer would fall back to Japanese.
        return ResourceBundle.getBundle("assets.words.words", this == ENGLISH ? Locale.ROOT : locale);
    }

    /** An apostrophe in a pattern stands for itself. */
    public MessageFormat format(String key) {
        return new MessageFormat(bundle().getString(key).replace("'", "''"), locale);
    }

    /** What stands between two words, or two sentences. */
    public String space() {
        return this == ENGLISH ? " " : "";
    }

    public Locale locale() {
        return locale;
    }
}
