package genearcade.files.text;

import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.ValueDomain;
import genearcade.wording.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** A YAML file as a tree of text with line numbers. Nothing in it is given a type until a reader asks for one. */
public record YamlFile(TextFile file) {
    /** The top level's entries, by lower-case key and in the file's order. */
    public Map<String, Node> entries(String example) {
        return entries(root(example), example);
    }

    public Node root(String example) {
        try {
            Node root = compose(YamlSpacing.mend(file.text()));
            if (root == null) {
                throw file.refusal("refusal.yaml.empty", example);
            }
            return root;
        } catch (MarkedYAMLException malformed) {
            throw explained(malformed, example);
        } catch (YAMLException malformed) {
            throw file.refusal("refusal.yaml.malformed", String.valueOf(malformed.getMessage()), example);
        }
    }

    /** The parser's own words are a programmer's, and it names the line where it gave up, which is often the next. */
    private Refusal explained(MarkedYAMLException malformed, String example) {
        String context = Objects.requireNonNullElse(malformed.getContext(), "");
        String problem = malformed.getProblem();
        boolean beganEarlier = malformed.getContextMark() != null && context.matches(".*(flow|quoted|simple key).*");
        int line = (beganEarlier ? malformed.getContextMark() : malformed.getProblemMark()).getLine();
        String text = file.text().lines().skip(line).findFirst().orElse("");
        String cause;
        if (problem.contains("TAB")) {
            cause = "refusal.yaml.tab";
        } else if (problem.contains("escape") || problem.contains("hexadecimal")) {
            cause = "refusal.yaml.backslash";
        } else if (context.matches(".*(flow|quoted).*")) {
            cause = "refusal.yaml.unclosed";
        } else if (context.contains("single document")) {
            cause = "refusal.yaml.second-part";
        } else if (problem.contains("mapping values") && text.matches(".*: .*:( .*)?")) {
            cause = "refusal.yaml.colon";
        } else {
            cause = "refusal.yaml.line";
        }
        return file.refusal(line + 1, cause, Refusal.quote(text.strip()), example);
    }

    public Map<String, Node> entries(Node node, String example) {
        if (!(node instanceof MappingNode mapping)) {
            throw refusal(node, "refusal.yaml.no-keys", example);
        }
        Map<String, Node> entries = new LinkedHashMap<>();
        for (NodeTuple entry : mapping.getValue()) {
            if (mapping.getFlowStyle() == FlowStyle.FLOW && isCutOff(entry)) {
                throw refusal(entry.getKeyNode(), "refusal.yaml.cut", Refusal.quote(text(entry.getKeyNode())));
            }
            String key = text(entry.getKeyNode()).toLowerCase(Locale.ROOT).replace('_', '-');
            if (entries.put(key, entry.getValueNode()) != null) {
                throw refusal(entry.getKeyNode(), "refusal.twice", Refusal.quote(key));
            }
        }
        return entries;
    }

    /** Between braces a comma ends a value, so the rest of "0,02" or "max(a, b)" becomes a key with no colon. */
    private static boolean isCutOff(NodeTuple entry) {
        return entry.getValueNode() instanceof ScalarNode value
                && value.getValue().isEmpty()
                && value.isPlain()
                && entry.getKeyNode() instanceof ScalarNode key
                && !key.getValue().matches("[A-Za-z][\\w-]*");
    }

    /** A mapping that may have no keys but these. */
    public Fields fields(Node node, String example, String... keys) {
        Map<String, Node> entries = entries(node, example);
        entries.forEach((key, value) -> {
            if (!List.of(keys).contains(key)) {
                throw refusal(value, "refusal.no-key", Refusal.quote(key), String.join(", ", keys));
            }
        });
        return new Fields(this, node, entries, example);
    }

    /** The values of a mapping whose keys have been checked. */
    public record Fields(YamlFile yaml, Node node, Map<String, Node> entries, String example) {
        public Optional<Node> find(String key) {
            return Optional.ofNullable(entries.get(key));
        }

        public Node get(String key) {
            return find(key).orElseThrow(() -> yaml.refusal(node, "refusal.missing", key, example));
        }

        public <T> Optional<T> find(String key, ValueDomain<T> domain) {
            return find(key).map(value -> yaml.value(value, key, domain));
        }
    }

    public List<Node> items(Node node, String example) {
        if (!(node instanceof SequenceNode sequence)) {
            throw refusal(node, "refusal.yaml.no-list", example);
        }
        return sequence.getValue();
    }

    /** A list in which "0,02" or "1,000" would be one number to its writer, and two to YAML. */
    public List<Node> separateItems(Node node, String example) {
        List<Node> items = items(node, example);
        StringBuilder typed = new StringBuilder();
        for (int i = 0; i < items.size(); i++) {
            boolean tight = i > 0
                    && items.get(i - 1).getEndMark().getIndex() + 1
                            == items.get(i).getStartMark().getIndex();
            // A quoted value's commas are its own.
            typed.append(i == 0 ? "" : tight ? "," : ", ")
                    .append(text(items.get(i)).replace(',', ';'));
        }
        ValueDomain.numberCutByComma(typed.toString()).ifPresent(number -> {
            throw refusal(node, "refusal.comma-in-list", Refusal.quote(number));
        });
        return items;
    }

    public String text(Node node) {
        if (!(node instanceof ScalarNode scalar)) {
            throw refusal(node, "refusal.yaml.no-value");
        }
        return scalar.getValue().strip();
    }

    public <T> T value(Node node, String name, ValueDomain<T> domain) {
        return domain.parse(text(node))
                .orElseThrow(
                        () -> refusal(node, "refusal.must-be", name, domain.describe(), Refusal.quote(text(node))));
    }

    /** A single value, or a list of them as {@code --set} would take it. */
    public String flatText(Node node) {
        return node instanceof SequenceNode list
                ? list.getValue().stream().map(this::text).toList().toString()
                : text(node);
    }

    public double number(Node node) {
        return ValueDomain.decimal(text(node))
                .orElseThrow(() -> refusal(node, "refusal.no-number", Refusal.quote(text(node))));
    }

    public Message place(Node node) {
        return file.place(node.getStartMark().getLine() + 1);
    }

    public Refusal refusal(Node node, String key, Object... arguments) {
        return new Refusal(key, arguments).in(place(node));
    }

    /** As the library's {@code Yaml.compose}, but without loading its classes that make objects, which delay the start. */
    static @Nullable Node compose(String text) {
        LoaderOptions options = new LoaderOptions();
        return new Composer(new ParserImpl(new StreamReader(text), options), new Resolver(), options).getSingleNode();
    }
}
