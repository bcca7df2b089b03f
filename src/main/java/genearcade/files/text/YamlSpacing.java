package genearcade.files.text;

import genearcade.experiment.settings.ValueDomain;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Mends the spaces and punctuation that a word processor, or a Japanese or Chinese keyboard, puts where YAML wants
 * ASCII. Lines keep their numbers, and the inside of a value is left alone, since it may be a file's name.
 */
final class YamlSpacing {
    private static final Pattern SPACE = Pattern.compile("\\p{Zs}");
    private static final Pattern MARGINS = Pattern.compile("^[\\p{Zs}-]++|(?<!\\p{Zs})\\p{Zs}++(?=#|$)");
    private static final Pattern KEY =
            Pattern.compile("^([ -]*+[\"']?[\\w-]++[\"']?)\\p{Zs}*+(?:：\\p{Zs}*+|:\\p{Zs}++)");
    private static final Pattern BRACKETED = Pattern.compile("^[ -]*+([\"']?[\\w-]++[\"']?: )?[\\[{［｛]");
    private static final Pattern PUNCTUATION =
            Pattern.compile("(?<!\\p{Zs})\\p{Zs}*+[\\[\\]{},:［］｛｝，、：][\\p{Zs}\\[\\]{},:［］｛｝，、：]*+");

    private YamlSpacing() {}

    static String mend(String text) {
        return text.lines()
                .map(YamlSpacing::line)
                .collect(Collectors.joining("\n", "", text.endsWith("\n") ? "\n" : ""));
    }

    private static String line(String typed) {
        // An ideographic space looks as wide as two others, so it indents as far.
        String trimmed = MARGINS.matcher(typed)
                .replaceAll(margin ->
                        SPACE.matcher(margin.group().replace("\u3000", "  ")).replaceAll(" "));
        String line = KEY.matcher(trimmed).replaceFirst("$1: ");
        return BRACKETED.matcher(line).find()
                ? PUNCTUATION
                        .matcher(line)
                        .replaceAll(marks -> ValueDomain.ascii(marks.group().replace("：", ": ")))
                : line;
    }
}
