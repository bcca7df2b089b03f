package genearcade.ui.export;

import genearcade.experiment.settings.Refusal;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.Setup;
import genearcade.experiment.settings.ValueDomain;
import genearcade.files.setup.BuiltInContent;
import genearcade.files.setup.SetupLoader;
import genearcade.files.text.FileAccess;
import genearcade.files.worksheet.Worksheets;
import genearcade.ui.tab.WindowContext;
import genearcade.ui.toolkit.controls.Controls;
import genearcade.ui.toolkit.words.Words;
import genearcade.wording.Language;
import genearcade.wording.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Asks which run to print and how many copies, and saves the worksheets with their key beside them. */
public record WorksheetSheet(WindowContext context) {

    private static final ValueDomain<Integer> COPIES = new ValueDomain.Whole(1, Worksheets.MOST_COPIES);

    private record Offer(String key, Setup setup) {}

    /** The run on the screen is offered first, if a sheet can hold it. */
    public void open(Optional<Setup> shown) {
        context.fileJobs().submit(job -> offers(shown), offers -> show(offers, shown));
    }

    private static List<Offer> offers(Optional<Setup> shown) {
        Setup six = SetupLoader.open(Worksheets.SIX_CARS);
        List<Offer> ready = List.of(
                new Offer("worksheet.offer.tournament", six),
                new Offer("worksheet.offer.wheel", Worksheets.withWheel(six)));
        return Stream.concat(
                        shown
                                .filter(setup -> Worksheets.misfit(setup).isEmpty())
                                .map(setup -> new Offer("worksheet.offer.shown", setup))
                                .stream(),
                        ready.stream())
                .toList();
    }

    private void show(List<Offer> offers, Optional<Setup> shown) {
        ComboBox<Offer> run = Controls.withId("worksheet-run", Controls.choice(offer -> Words.say(offer.key)));
        run.getItems().setAll(offers);
        run.setValue(offers.get(0));
        TextField seed = field("worksheet-seed", offers.get(0).setup.get(SettingKeys.SEED));
        TextField copies = field("worksheet-copies", 30);
        Label fault = Controls.withId("worksheet-fault", Controls.paragraph("fault"));
        Controls.show(fault, false);
        Button save = Controls.styled(
                Controls.button("sheet.save-worksheets", Feather.PRINTER, () -> {
                    Optional<Integer> first =
                            SettingKeys.SEED.domain().parse(seed.getText().strip());
                    Optional<Integer> count = COPIES.parse(copies.getText().strip());
                    Controls.show(fault, first.isEmpty() || count.isEmpty());
                    if (first.isEmpty()) {
                        fault.setText(Words.say(Message.of("notice.bad-seed", seed.getText(), Integer.MAX_VALUE)));
                    } else if (count.isEmpty()) {
                        fault.setText(Words.failure(new Refusal("refusal.worksheet.copies", Worksheets.MOST_COPIES)));
                    } else {
                        save(run.getValue().setup, first.get(), count.get());
                    }
                }),
                "accent");
        Stream.of(seed, copies).forEach(field -> field.setOnAction(entered -> save.fire()));
        VBox form = new VBox(
                Controls.paragraph(Words.say("sheet.worksheets"), "message"),
                Controls.named(run, Words.say("control.setup")),
                Controls.row(
                        Controls.labelled("worksheet.copies", copies), Controls.labelled("worksheet.first-seed", seed)),
                fault);
        shown.flatMap(Worksheets::misfit)
                .ifPresent(reason ->
                        form.getChildren().add(2, Controls.paragraph(Words.say("sheet.worksheets.misfit"), "note")));
        context.overlay().show(Words.say("worksheet.title"), Controls.styled(form, "sheet"), save);
        copies.requestFocus();
    }

    private static TextField field(String id, int value) {
        TextField field = Controls.withId(id, new TextField(Integer.toString(value)));
        field.setPrefColumnCount(7);
        return field;
    }

    /** The dialog asks before it replaces the page. Nobody is asked about the key, so that replaces nothing. */
    private void save(Setup setup, int seed, int copies) {
        Language language = Words.language();
        context.dialogs()
                .toSave(Words.say("worksheet.title"), "worksheet-seed" + seed + ".html")
                .ifPresent(page -> context.fileJobs()
                        .submit(
                                job -> {
                                    Worksheets sheets = Worksheets.of(
                                            setup.with(SettingKeys.SEED, seed),
                                            copies,
                                            context.fileJobs().workers(),
                                            job::progress);
                                    Path key = FileAccess.unusedName(
                                            page.toAbsolutePath().resolveSibling(""),
                                            BuiltInContent.stem(page.toString()) + "-key",
                                            ".html");
                                    FileAccess.write(page, sheets.page(language));
                                    FileAccess.write(key, sheets.key(language));
                                    return key;
                                },
                                key -> {
                                    context.overlay().close();
                                    context.overlay()
                                            .say(
                                                    Words.say("worksheet.title"),
                                                    Words.say("sheet.worksheets.saved", page, key.getFileName()));
                                }));
    }
}
