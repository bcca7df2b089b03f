import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Theme;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.Stylesheet;

/**
 * Writes AtlantaFX's two themes into the folder that it is given, with only the rules for the controls that we use.
 * JavaFX tries every node against the rules, so the rest would slow the start and each new view.
 */
public final class BaseTheme {
    /** A rule stays if it begins with one of these. The window's tests fail on a control whose rules are left out. */
    private static final Set<String> STYLED = Set.of("""
            root Text text ikonli-font-icon label mnemonic-underline hyperlink button toggle-button menu-button
            check-box radio-button toggle-switch combo-box combo-box-base combo-box-popup list-view table-view cell
            slider scroll-bar scroll-pane text-input text-field text-area progress-bar tooltip popover context-menu
            menu menu-item radio-menu-item check-menu-item menu-up-arrow menu-down-arrow separator
            """.split("\\s+"));

    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/");
    private static final Pattern RULE = Pattern.compile("([^{}]+)(\\{[^}]*})");

    public static void main(String[] folder) throws IOException {
        for (Theme theme : List.of(new PrimerLight(), new PrimerDark())) {
            String name = theme.isDarkMode() ? "base-dark" : "base-light";
            Path css = Path.of(folder[0], name + ".css");
            try (InputStream in = Theme.class.getResourceAsStream(theme.getUserAgentStylesheet())) {
                Files.writeString(css, trimmed(new String(in.readAllBytes(), StandardCharsets.UTF_8)));
            }
            // JavaFX takes this in place of the text, and need not parse it.
            Stylesheet.convertToBinary(
                    css.toFile(), Path.of(folder[0], name + ".bss").toFile());
        }
    }

    private static String trimmed(String css) {
        return RULE.matcher(COMMENT.matcher(css).replaceAll(""))
                .results()
                .map(rule -> Stream.of(rule.group(1).split(","))
                                .map(String::strip)
                                .filter(selector -> STYLED.contains(selector.replaceFirst("(?s)\\.?([\\w-]+).*", "$1")))
                                .collect(Collectors.joining(",\n"))
                        + rule.group(2))
                .filter(rule -> !rule.startsWith("{"))
                .collect(Collectors.joining("\n"));
    }
}
