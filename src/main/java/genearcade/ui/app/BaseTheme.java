package genearcade.ui.app;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;

/**
 * AtlantaFX's theme, with only the rules for the controls that we use. JavaFX tries every node against the rules,
 * and the rest of them would make each new view slower to appear.
 */
final class BaseTheme {
    /** A rule stays if it begins with one of these. The window's tests fail on a control whose rules are left out. */
    static final Set<String> STYLED = Set.of(
            "root",
            "Text",
            "text",
            "ikonli-font-icon",
            "label",
            "mnemonic-underline",
            "hyperlink",
            "button",
            "toggle-button",
            "menu-button",
            "check-box",
            "radio-button",
            "toggle-switch",
            "combo-box",
            "combo-box-base",
            "combo-box-popup",
            "list-view",
            "table-view",
            "cell",
            "slider",
            "scroll-bar",
            "scroll-pane",
            "text-input",
            "text-field",
            "text-area",
            "progress-bar",
            "tooltip",
            "popover",
            "context-menu",
            "menu",
            "menu-item",
            "radio-menu-item",
            "check-menu-item",
            "menu-up-arrow",
            "menu-down-arrow",
            "separator");

    private static final Map<Boolean, String> ADDRESSES = new ConcurrentHashMap<>();

    private BaseTheme() {}

    /** As a stylesheet's address. */
    static String of(boolean dark) {
        return ADDRESSES.computeIfAbsent(
                dark,
                any -> "data:text/css;base64,"
                        + Base64.getEncoder()
                                .encodeToString(trimmed(whole(dark)).getBytes(StandardCharsets.UTF_8)));
    }

    static String whole(boolean dark) {
        String name = (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet();
        try (InputStream in = Objects.requireNonNull(PrimerLight.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replaceAll("(?s)/\\*.*?\\*/", "");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The name that a selector begins with. */
    static String subject(String selector) {
        return new StringTokenizer(selector, ".:> \n").nextToken();
    }

    private static String trimmed(String css) {
        StringBuilder kept = new StringBuilder();
        for (int start = 0, open = css.indexOf('{'); open >= 0; open = css.indexOf('{', start)) {
            List<String> selectors =
                    new ArrayList<>(List.of(css.substring(start, open).split(",", -1)));
            selectors.removeIf(selector -> !STYLED.contains(subject(selector)));
            start = css.indexOf('}', open) + 1;
            if (!selectors.isEmpty()) {
                kept.append(String.join(",", selectors)).append(css, open, start);
            }
        }
        return kept.toString();
    }
}
