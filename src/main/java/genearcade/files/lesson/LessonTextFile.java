package genearcade.files.lesson;

import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.ValueDomain;
import genearcade.files.text.TextFile;
import genearcade.lesson.LessonPage;
import genearcade.lesson.LessonText;
import genearcade.lesson.RichText;
import genearcade.wording.Language;
import genearcade.wording.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;

/** Reads a lesson's Markdown: a title, a "## id: Title" for each step, and under one a "### predict" and an "### explain", or a "### question". */
final class LessonTextFile {
    private static final Pattern STEP_HEADING = Pattern.compile("([\\w-]+)\\h*[:：]\\h*(.+)");
    private static final String PREDICT = "predict";
    private static final String EXPLAIN = "explain";
    private static final String QUESTION = "question";

    /** The blocks under a step's heading, by the name of the part that they are in. The first part has none. */
    private record Section(int line, String title, Map<String, List<Node>> parts) {
        List<Node> part(String name) {
            return parts.getOrDefault(name, List.of());
        }
    }

    private final TextFile file;
    private final Consumer<Refusal> flaws;
    private final List<Node> preface = new ArrayList<>();
    private final Map<String, Section> sections = new LinkedHashMap<>();
    private String title = "";

    private LessonTextFile(TextFile file, Consumer<Refusal> flaws) {
        this.flaws = flaws;
        this.file = file;
        List<Node> blocks = preface;
        Section section = null;
        for (Node block = Markdown.parse(file.text()).getFirstChild(); block != null; block = block.getNext()) {
            if (!(block instanceof Heading heading)) {
                blocks.add(block);
                continue;
            }
            String text = Markdown.plain(heading);
            if (Markdown.hasPicture(heading)) {
                flaws.accept(file.refusal(Markdown.line(heading), "refusal.lesson.only-words"));
            }
            String part = ValueDomain.ascii(text).strip().toLowerCase(Locale.ROOT);
            Matcher step = STEP_HEADING.matcher(text);
            blocks = new ArrayList<>();
            if (heading.getLevel() == 1 && title.isEmpty() && section == null) {
                title = text;
                blocks = preface;
            } else if (heading.getLevel() == 2 && step.matches()) {
                section = new Section(Markdown.line(heading), step.group(2), new HashMap<>(Map.of("", blocks)));
                if (sections.put(step.group(1).toLowerCase(Locale.ROOT).replace('_', '-'), section) != null) {
                    throw file.refusal(section.line, "refusal.twice", Refusal.quote(step.group(1)));
                }
            } else if (heading.getLevel() != 3
                    || section == null
                    || !List.of(PREDICT, EXPLAIN, QUESTION).contains(part)
                    || section.parts.put(part, blocks) != null) {
                throw file.refusal(Markdown.line(heading), "refusal.lesson.heading", Refusal.quote(text));
            }
        }
        if (title.isEmpty()) {
            throw file.refusal(1, "refusal.lesson.title");
        }
    }

    /** A glossary has a section for each term, and no steps. */
    static LessonText ofGlossary(TextFile file, Language language, LessonPictures pictures) {
        LessonTextFile read = new LessonTextFile(file, flaw -> {
            throw flaw;
        });
        Markdown markdown = new Markdown(file, language, Map.of(), read.sections.keySet(), pictures, read.flaws);
        Map<String, LessonText.Page> pages = new LinkedHashMap<>();
        read.sections.forEach((id, section) -> pages.put(
                id, new LessonText.Page(section.title, markdown.of(section.part("")), "", List.of(), RichText.EMPTY)));
        return new LessonText(read.title, markdown.of(read.preface), pages);
    }

    static LessonText ofLesson(
            TextFile file,
            Language language,
            List<LessonPage> steps,
            LessonText glossary,
            LessonPictures pictures,
            Consumer<Refusal> flaws) {
        LessonTextFile read = new LessonTextFile(file, flaws);
        Markdown markdown =
                new Markdown(file, language, Map.of(), glossary.pages().keySet(), pictures, flaws);
        read.sections.forEach((id, section) -> {
            if (steps.stream().noneMatch(step -> step.id().equals(id))) {
                throw file.refusal(section.line, "refusal.lesson.no-step", id);
            }
        });
        Map<String, LessonText.Page> pages = new LinkedHashMap<>();
        steps.forEach(step -> pages.put(step.id(), read.page(step, markdown)));
        return new LessonText(read.title, markdown.of(read.preface), pages);
    }

    private LessonText.Page page(LessonPage step, Markdown plain) {
        Section section = sections.get(step.id());
        if (section == null) {
            throw Refusal.because(Message.of("refusal.lesson.no-section", step.id(), file.name()))
                    .in(step.scene().source());
        }
        // Only the explanation may quote the outcome, so a question cannot give it away.
        Markdown before = plain.quoting(step.scene().figures());
        Map<String, BigDecimal> all = new HashMap<>(step.scene().figures());
        step.scene().figures().forEach((name, value) -> all.put("before-" + name, value));
        step.prediction()
                .ifPresent(prediction -> all.putAll(prediction.outcome().figures()));
        // The question's box holds only words, so a table or a picture that goes with it stands just above the box.
        List<RichText.Block> body = new ArrayList<>(before.of(section.part("")).blocks());
        List<String> question = new ArrayList<>();
        List<String> options = new ArrayList<>();
        if (section.parts.containsKey(QUESTION) != step.question().isPresent()) {
            throw file.refusal(section.line, "refusal.lesson.open-question");
        }
        for (Node node : section.part(step.question().isPresent() ? QUESTION : PREDICT)) {
            for (RichText.Block block : before.of(List.of(node)).blocks()) {
                if (block instanceof RichText.Items list && step.question().isEmpty()) {
                    list.items().forEach(item -> options.add(option(item, node)));
                } else if (block instanceof RichText.Paragraph) {
                    question.add(block.text());
                } else if (!(block instanceof RichText.Divider)) {
                    body.add(block);
                }
            }
        }
        int wanted =
                step.prediction().map(prediction -> prediction.options().size()).orElse(0);
        if (options.size() != wanted) {
            throw file.refusal(section.line, "refusal.lesson.option-count", options.size(), wanted);
        }
        if (step.prediction().isEmpty()
                && (section.parts.containsKey(step.challenge().isPresent() ? PREDICT : EXPLAIN)
                        || (step.question().isPresent() && section.parts.containsKey(PREDICT)))) {
            throw file.refusal(section.line, "refusal.lesson.never-shown");
        }
        return new LessonText.Page(
                section.title,
                new RichText(List.copyOf(body)),
                String.join(" ", question),
                options,
                plain.quoting(all).of(section.part(EXPLAIN)));
    }

    private String option(RichText item, Node list) {
        if (Markdown.hasPicture(list) || item.blocks().stream().anyMatch(RichText.Table.class::isInstance)) {
            flaws.accept(file.refusal(Markdown.line(list), "refusal.lesson.only-words"));
        }
        return item.text();
    }
}
