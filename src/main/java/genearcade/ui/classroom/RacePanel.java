package genearcade.ui.classroom;

import genearcade.experiment.compare.CarryOver;
import genearcade.experiment.settings.GeneratedLevels;
import genearcade.experiment.settings.SettingKeys;
import genearcade.experiment.settings.WorldKind;
import genearcade.files.classroom.ClassWork;
import genearcade.files.classroom.Recheck;
import genearcade.files.classroom.Rechecker;
import genearcade.ui.controls.Controls;
import genearcade.ui.controls.ReplayBar;
import genearcade.ui.paint.SketchCanvas;
import genearcade.ui.stage.ClassRace;
import genearcade.ui.words.Words;
import genearcade.ui.work.LiveResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** Every student's champion on one level that no run trains on. A champion is the best of their last run that was confirmed. */
final class RacePanel {
    private final ClassContext context;
    private final LiveResult<ClassRace<?, ?>> race;
    private final ComboBox<WorldKind> world = Controls.choice(kind -> Words.name("world.", kind));
    private final ReplayBar clock;
    private final Node root;
    private final Node controls;
    private Map<WorldKind, List<ClassRace.Entrant>> entrants = Map.of();
    private int heat;

    RacePanel(ClassContext context, LiveResult<ClassView.Checked> checked, Consumer<Throwable> failures) {
        this.context = context;
        race = new LiveResult<>(context.pictures(), failures);
        clock = new ReplayBar(context.reducedMotion(), 25);
        CheckBox hidden = new CheckBox(Words.say("control.hide-names"));
        hidden.setId("hide-names");
        hidden.setMinWidth(Region.USE_PREF_SIZE);
        SketchCanvas stage = new SketchCanvas(
                context.theme(),
                (pen, box) -> race.value()
                        .get()
                        .ifPresent(now -> now.paint(pen, box, clock.frame(now.length()), hidden.isSelected())),
                race.value(),
                clock.time(),
                hidden.selectedProperty());
        stage.getStyleClass().add("stage");
        stage.named(Words.say("class.view.race"), stage::writing);
        Label title = Controls.paragraph("headline");
        title.setId("race-title");
        title.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> race.value()
                                .get()
                                .map(now -> Words.say("class.race.title", now.size(), heat + 1))
                                .orElse(Words.say(
                                        checked.complete().get() && entrants.isEmpty()
                                                ? "class.race.none"
                                                : "class.race.waiting")),
                        race.value(),
                        checked.complete()));
        root = Controls.card("class-race", Words.say("class.view.race"), stage, title, stage);
        world.setId("race-world");
        world.setAccessibleText(Words.say("control.world"));
        world.valueProperty().addListener((any, before, now) -> prepare());
        Button another = Controls.shrinking(Controls.button("control.another-level", Feather.SHUFFLE, () -> {
            heat = (heat + 1) % (GeneratedLevels.MOST - CarryOver.UNSEEN_LEVELS);
            prepare();
        }));
        controls = Controls.row(clock.root(), Controls.spring(), world, another, hidden);
        controls.disableProperty().bind(race.value().map(Optional::isEmpty));
        Controls.show(world, false);
        // It waits at the start, so that the teacher can hide the names first.
        race.value().addListener((any, before, now) -> clock.rewind());
        checked.value().addListener((any, before, now) -> now.ifPresent(soFar -> entrants = entrants(soFar.checks())));
        checked.progress().addListener((any, before, now) -> {
            if (now.isEmpty()) {
                offer();
            }
        });
    }

    Node root() {
        return root;
    }

    Node controls() {
        return controls;
    }

    private Map<WorldKind, List<ClassRace.Entrant>> entrants(Map<ClassWork.Given, Recheck> checks) {
        Map<WorldKind, List<ClassRace.Entrant>> all = new EnumMap<>(WorldKind.class);
        for (ClassWork.Student student : context.work().students()) {
            Map<WorldKind, Recheck.Champion> last = new EnumMap<>(WorldKind.class);
            Rechecker.results(student)
                    .flatMap(given -> Optional.ofNullable(checks.get(given)).flatMap(Recheck::champion).stream())
                    .forEach(champion -> last.put(champion.setup().get(SettingKeys.WORLD), champion));
            last.forEach((kind, champion) -> all.computeIfAbsent(kind, any -> new ArrayList<>())
                    .add(new ClassRace.Entrant(student.name(), champion.setup(), champion.individual())));
        }
        return all;
    }

    /** The world with the most champions comes first. */
    private void offer() {
        world.getItems()
                .setAll(entrants.entrySet().stream()
                        .sorted(Comparator.comparingInt(
                                entry -> -entry.getValue().size()))
                        .map(Map.Entry::getKey)
                        .toList());
        Controls.show(world, entrants.size() > 1);
        world.getSelectionModel().selectFirst();
        prepare();
    }

    private void prepare() {
        WorldKind kind = world.getValue();
        if (kind != null) {
            List<ClassRace.Entrant> field = entrants.getOrDefault(kind, List.of());
            // The first dozen are those that a student can try a champion on.
            int number = GeneratedLevels.FIRST_UNSEEN + CarryOver.UNSEEN_LEVELS + heat;
            race.start(reporter -> reporter.publish(ClassRace.of(kind.world().generate(number), field)));
        }
    }
}
