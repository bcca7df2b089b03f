package genearcade.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import genearcade.evolution.trace.Phase;
import genearcade.experiment.Runs;
import genearcade.experiment.run.Intervention;
import genearcade.experiment.run.Run;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.files.setup.SetupLoader;
import genearcade.ui.run.SummaryKind;
import genearcade.ui.toolkit.paint.SketchCanvas;
import genearcade.ui.toolkit.words.Words;
import genearcade.wording.Language;
import java.util.Locale;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaEditorTest extends WindowTestBase {

    private void write(String query, String formula) {
        TextInputControl box = lookup(query).queryTextInputControl();
        act(() -> box.replaceText(0, box.getLength(), formula));
    }

    private String written(String query) {
        return onScreen(() -> lookup(query).queryTextInputControl().getText());
    }

    private void awaitOutcome(String part) {
        await(() -> lookup("#formula-outcome").queryLabeled().getText().contains(part));
    }

    /** A popover is a window of its own, which a screenshot of the scene leaves out. */
    private void shootEditor(String name) {
        Scene popover = lookup("#formula-editor").query().getScene();
        Bounds editor = onScreen(() -> lookup("#formula-editor")
                .query()
                .localToScreen(lookup("#formula-editor").query().getLayoutBounds()));
        note(
                editor.getMinX() >= 0
                        && editor.getMinY() >= 0
                        && editor.getMaxX() <= scene().getWidth()
                        && editor.getMaxY() <= scene().getHeight(),
                name + ": outside the window " + editor);
        shoot(name, popover);
    }

    @Test
    void aFormulaIsBegunMendedPreviewedAndGoneOnWith() throws Exception {
        open(Optional.of(Runs.setup("maze/table", "population=20")), 2);
        resize(1260, 620);
        press("#view-settings");
        assertThat(sees("#setting-formula")).isFalse();
        choose("#setting-fitness", "survival");
        choose("#setting-fitness", "formula");
        assertThat(written("#setting-formula")).isEqualTo("frames");
        type("#setting-formula", "frames * speed");
        assertThat(text("#settings-fault")).contains("'speed' at character 10");
        assertThat(onScreen(() ->
                        lookup("#setting-formula-mark .faulty").queryText().getText()))
                .isEqualTo("speed");
        assertThat(lookup("#go-on").query().isDisabled()).isTrue();
        shoot("formula-fault");

        press("#formula-open");
        write("#formula-text", "-2 *");
        assertThat(text("#formula-fault")).contains("needs a number or a name after it");

        press("#insert-frames");
        assertThat(written("#setting-formula")).isEqualTo("-2 * frames");
        Run before = viewState().run();
        Setup changed = before.setup()
                .with(before.setup()
                        .settings()
                        .with(SettingKeys.FITNESS, "formula")
                        .with(SettingKeys.FORMULA, "-2 * frames"));
        double best = before.generation().population().stream()
                .mapToDouble(one -> changed.task().evaluate(one.genome()).fitness())
                .max()
                .orElseThrow();
        awaitOutcome("to first, with " + Words.fitness(best));
        shootEditor("formula-editor");
        // Letters that are shortcuts elsewhere in the window.
        write("#formula-text", "");
        robot.type(KeyCode.G, KeyCode.B, KeyCode.SPACE, KeyCode.PERIOD, KeyCode.ENTER, KeyCode.TAB);
        settle();
        assertThat(written("#formula-text")).isEqualTo("gb .");
        assertThat(onScreen(lookup("#formula-text").query()::isFocused)).isFalse();
        assertThat(sees("#blank")).isFalse();
        assertThat(viewState().run().number()).isEqualTo(2);
        write("#formula-text", "7");
        awaitOutcome("Everyone would get 7");
        write("#formula-text", "-2 * frames");

        press("#formula-done", "#go-on");
        assertThat(viewState().run().generation())
                .isEqualTo(before.next(Optional.of(new Intervention.NewSettings(changed)), Runs.ONE_THREAD::evaluator)
                        .generation());
    }

    @Tag("long")
    @Test
    void aContenderTakesAFormula() throws Exception {
        open();
        resize(1024, 700);
        press("#tab-compare", "#question-quickest", "#card-2 #contender-settings");
        choose("#setting-fitness", "formula");
        press("#formula-open");
        write("#formula-text", "1 +");
        press("#insert-progress");
        assertThat(sees("#formula-preview")).isFalse();
        shootEditor("formula-contender");
        press("#formula-done", "#apply", "#card-2 #contender-settings");
        assertThat(written("#setting-formula")).isEqualTo("1 + progress");
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({
        "breakout/table, 1024, 700",
        "platformer/article, 1260, 620",
        "maze/table, 1024, 700",
        "race/network, 1260, 620"
    })
    void theEditorFitsInEveryLanguage(String name, int width, int height) throws Exception {
        open(Optional.of(SetupLoader.open(name)), 2);
        resize(width, height);
        for (Language language : Language.values()) {
            useLanguage(language);
            press("#view-settings");
            choose("#setting-fitness", "formula");
            act(lookup("#formula-open").queryButton()::fire);
            write("#formula-text", "-progress / (frames % 3)");
            await(() -> !lookup("#formula-outcome").queryLabeled().getText().isEmpty());
            String shot = "formula-" + name.replace('/', '-') + "-" + language.code();
            shootEditor(shot);
            write("#formula-text", "100 * progress - frame / 10");
            shootEditor(shot + "-fault");
            press("#formula-done");
            shoot(shot + "-sheet");
        }
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({
        "-frames, selection=roulette",
        "1 / 0, scheme=minimal-gap",
        "-exp(frames) / (frames % 2), selection=roulette",
        "frames / (frames % 2), scheme=minimal-gap"
    })
    void everyPictureCopesWithAnyScore(String formula, String change) throws Exception {
        open(Optional.of(Runs.setup("maze/rule", "fitness=formula", "formula=" + formula, change)), 3);
        String shot = "formula-scores-" + formula.length() + "-";
        for (Phase phase : viewState().run().setup().phases()) {
            press("#phase-" + phase.name().toLowerCase(Locale.ROOT));
            pass(4);
            shoot(shot + phase);
        }
        for (SummaryKind view : SummaryKind.values()) {
            choose("#summary-kind", view);
            shoot(shot + view);
        }
        choose("#summary-kind", SummaryKind.LANDSCAPE);
        awaitWork("#landscape");
        press("#look-inside", "#inspect-mutants");
        pass(8);
        shoot(shot + "mutants");
        assertThat(onScreen(() -> lookup(".sketch").queryAllAs(SketchCanvas.class).stream()
                        .map(SketchCanvas::writing)
                        .toList()))
                .isNotEmpty()
                .noneMatch(writing -> writing.contains("∞") || writing.contains("NaN"));
    }
}
