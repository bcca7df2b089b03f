package genearcade.files.lesson;

import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.ValueDomain;
import genearcade.files.text.TextFile;
import genearcade.lesson.RichText;
import genearcade.wording.Language;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/**
 * Turns Markdown into a passage. A link to a term opens the glossary, "{name}" is a figure, and HTML is text.
 *
 * @param terms the glossary's
 * @param flaws is told of what can be shown only as plain text
 */
record Markdown(
        TextFile file,
        Language language,
        Map<String, BigDecimal> figures,
        Set<String> terms,
        LessonPictures pictures,
        Consumer<Refusal> flaws) {
    private static final Pattern FIGURE = Pattern.compile("\\{([\\w-]+)}");
    private static final int DEEPEST = 30;
    private static final int MOST_ROWS = 100;
    private static final int MOST_COLUMNS = 6;

    /** The marks that begin a heading, an item or a quotation, and lines that are only marks or spaces. */
    private static final Pattern MARKS = Pattern.compile(
            "(?m)^[\\p{Zs}|:-]++$|^[\\p{Zs}>]*+(?:[#＃]{1,6}+|[*+-]|[0-9０-９]{1,9}+[.)．）])\\p{Zs}++|^\\p{Zs}*+>[\\p{Zs}>]*+");

    static Node parse(String markdown) {
        return Parser.builder()
                .enabledBlockTypes(Set.of(
                        Heading.class,
                        ListBlock.class,
                        BlockQuote.class,
                        FencedCodeBlock.class,
                        IndentedCodeBlock.class,
                        ThematicBreak.class))
                .extensions(List.of(TablesExtension.create()))
                .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
                .build()
                // Markdown takes only an ASCII space after a mark, and the others look the same.
                .parse(MARKS.matcher(markdown).replaceAll(marks -> ValueDomain.ascii(marks.group())));
    }

    static int line(Node node) {
        return node.getSourceSpans().isEmpty()
                ? line(node.getParent())
                : node.getSourceSpans().get(0).getLineIndex() + 1;
    }

    static String plain(Node node) {
        return TextContentRenderer.builder()
                .build()
                .render(node)
                .replace('\u00A0', ' ')
                .strip();
    }

    Markdown quoting(Map<String, BigDecimal> others) {
        return new Markdown(file, language, others, terms, pictures, flaws);
    }

    RichText of(List<Node> blocks) {
        return passage(blocks, 0);
    }

    static boolean hasPicture(Node node) {
        Deque<Node> open = new ArrayDeque<>(List.of(node));
        while (!open.isEmpty() && !(open.peek() instanceof Image)) {
            open.addAll(children(open.pop()));
        }
        return !open.isEmpty();
    }

    private RichText passage(List<Node> nodes, int depth) {
        return new RichText(
                nodes.stream().flatMap(node -> blocks(node, depth).stream()).toList());
    }

    private List<RichText.Block> blocks(Node node, int depth) {
        checkDepth(node, depth);
        if (node instanceof ListBlock) {
            return List.of(new RichText.Items(
                    children(node).stream()
                            .map(item -> passage(children(item), depth + 1))
                            .toList(),
                    node instanceof OrderedList numbered
                            ? OptionalInt.of(numbered.getMarkerStartNumber())
                            : OptionalInt.empty()));
        }
        if (node instanceof BlockQuote) {
            return List.of(new RichText.Quotation(passage(children(node), depth + 1)));
        }
        if (node instanceof FencedCodeBlock code) {
            return List.of(new RichText.Listing(code.getLiteral().stripTrailing()));
        }
        if (node instanceof IndentedCodeBlock code) {
            return List.of(new RichText.Listing(code.getLiteral().stripTrailing()));
        }
        if (node instanceof ThematicBreak) {
            return List.of(new RichText.Divider());
        }
        if (node instanceof TableBlock) {
            return List.of(table(node, depth));
        }
        return running(node, node instanceof Heading ? RichText.Style.STRONG : RichText.Style.PLAIN, depth);
    }

    private RichText.Block table(Node table, int depth) {
        List<Node> rows = children(table).stream()
                .flatMap(part -> children(part).stream())
                .toList();
        RichText.Table cells = new RichText.Table(rows.stream()
                .map(row -> children(row).stream()
                        .map(cell -> cell((TableCell) cell, depth))
                        .toList())
                .toList());
        if (rows.size() > MOST_ROWS || children(rows.get(0)).size() > MOST_COLUMNS) {
            flaws.accept(file.refusal(line(table), "refusal.lesson.table", MOST_ROWS, MOST_COLUMNS));
            return new RichText.Listing(cells.text());
        }
        return cells;
    }

    private RichText.Cell cell(TableCell cell, int depth) {
        return new RichText.Cell(
                new RichText(running(cell, cell.isHeader() ? RichText.Style.STRONG : RichText.Style.PLAIN, depth)),
                cell.getAlignment() == null
                        ? RichText.Alignment.LEFT
                        : RichText.Alignment.valueOf(cell.getAlignment().name()));
    }

    /** A paragraph, broken in two wherever it has a picture. */
    private List<RichText.Block> running(Node node, RichText.Style style, int depth) {
        List<RichText.Block> blocks = new ArrayList<>();
        List<RichText.Piece> pieces = new ArrayList<>();
        Runnable endParagraph = () -> {
            if (pieces.stream().anyMatch(piece -> !piece.text().isBlank())) {
                blocks.add(new RichText.Paragraph(List.copyOf(pieces)));
            }
            pieces.clear();
        };
        walk(node, style, Optional.empty(), depth, pieces::add, picture -> {
            endParagraph.run();
            blocks.add(picture);
        });
        endParagraph.run();
        return blocks;
    }

    private void walk(
            Node node,
            RichText.Style style,
            Optional<String> term,
            int depth,
            Consumer<RichText.Piece> words,
            Consumer<RichText.Block> shown) {
        checkDepth(node, depth);
        if (node instanceof Image image) {
            StringBuilder description = new StringBuilder();
            children(image)
                    .forEach(child -> walk(
                            child, style, term, depth + 1, piece -> description.append(piece.text()), inner -> {}));
            shown.accept(picture(image, description.toString()));
            return;
        }
        textOf(node).ifPresent(text -> words.accept(new RichText.Piece(text, style, term)));
        RichText.Style inner = node instanceof StrongEmphasis
                ? RichText.Style.STRONG
                : node instanceof Emphasis ? RichText.Style.QUIET : style;
        Optional<String> linked = node instanceof Link link ? Optional.of(term(link)) : term;
        children(node).forEach(child -> walk(child, inner, linked, depth + 1, words, shown));
    }

    private RichText.Block picture(Image image, String description) {
        try {
            return pictures.find(image.getDestination(), description);
        } catch (Refusal refusal) {
            flaws.accept(refusal.in(file.place(line(image))));
            return new RichText.Paragraph(
                    List.of(new RichText.Piece(description, RichText.Style.QUIET, Optional.empty())));
        }
    }

    private void checkDepth(Node node, int depth) {
        if (depth > DEEPEST) {
            throw file.refusal(line(node), "refusal.lesson.deep");
        }
    }

    private Optional<String> textOf(Node node) {
        if (node instanceof Text text) {
            return Optional.of(FIGURE.matcher(text.getLiteral()).replaceAll(match -> figure(text, match.group(1))));
        }
        if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            return Optional.of(node instanceof HardLineBreak ? "\n" : language.space());
        }
        return Optional.ofNullable(
                node instanceof HtmlInline html
                        ? html.getLiteral()
                        : node instanceof Code code ? code.getLiteral() : null);
    }

    private String term(Link link) {
        if (!terms.contains(link.getDestination())) {
            throw file.refusal(
                    line(link),
                    "refusal.lesson.term",
                    Refusal.quote(link.getDestination()),
                    String.join(", ", new TreeSet<>(terms)));
        }
        return link.getDestination();
    }

    private String figure(Node text, String name) {
        BigDecimal value = figures.get(name);
        if (value == null) {
            throw file.refusal(line(text), "refusal.lesson.figure", name);
        }
        // The three languages group digits alike.
        return String.format(Locale.ENGLISH, "%,." + value.scale() + "f", value);
    }

    private static List<Node> children(Node node) {
        return Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }
}
