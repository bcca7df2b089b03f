package genearcade.files.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.error.YAMLException;

/** A sentence, a formula or a path means what was typed, even where YAML would see its own punctuation in it. */
final class YamlQuoting {
    private static final Pattern FREE_TEXT =
            Pattern.compile("(?i)( *+)((?:description|formula|level|title): ++)(\\S.{0,2000}?) *");

    /** In a block, or between braces. */
    private static final Pattern QUOTED_PATH = Pattern.compile("(?i)(\\b(?:level|setup|sweep): ++)\"([^\"]*+)\"");

    /** The escapes that a program writes into a file's name. Any other backslash was typed, and parts two folders. */
    private static final Pattern ESCAPE =
            Pattern.compile("\\\\(?:[\\\\/]|u\\p{XDigit}{4}|U\\p{XDigit}{8}|x\\p{XDigit}{2}|$)");

    private YamlQuoting() {}

    /** A value that goes on in the next line that is not blank is left to YAML. */
    static String mend(String typed, String next) {
        String line = QUOTED_PATH
                .matcher(typed)
                .replaceAll(path -> Matcher.quoteReplacement(
                        ESCAPE.matcher(path.group(2)).replaceAll("").contains("\\")
                                ? path.group(1) + quoted(path.group(2))
                                : path.group()));
        Matcher entry = FREE_TEXT.matcher(line);
        if (!entry.matches() || next.matches(entry.group(1) + " +[^#\\s].*")) {
            return line;
        }
        String value = entry.group(3);
        // An indented line that ends so lies between braces.
        boolean inBraces = !entry.group(1).isEmpty() && value.matches(".*[,}]");
        if (inBraces || (isYaml("key: " + value) && !value.matches("[!“‘].*|& .*"))) {
            return line;
        }
        return entry.group(1) + entry.group(2) + quoted(value.replaceFirst("^[\"“‘]([^\"“”]*)[\"”’]$", "$1"));
    }

    private static boolean isYaml(String line) {
        try {
            return YamlFile.compose(line) != null;
        } catch (YAMLException malformed) {
            // An alias is known only in the whole file.
            return line.matches("key: \\*[\\w-]+");
        }
    }

    private static String quoted(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
