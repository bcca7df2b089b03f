package genearcade.ui.shell;

import genearcade.experiment.Bookmark;
import genearcade.experiment.Place;
import genearcade.experiment.Setup;
import genearcade.lesson.Topic;
import genearcade.ui.controls.Controls;
import genearcade.ui.guide.RunShowcase;
import genearcade.ui.guide.Tutor;
import genearcade.ui.panel.LevelChoice;
import genearcade.ui.panel.SeedField;
import genearcade.ui.panel.SetupChoice;
import genearcade.ui.panel.Shelf;
import genearcade.ui.panel.SidePanel;
import genearcade.ui.playback.Itinerary;
import genearcade.ui.playback.LessonTour;
import genearcade.ui.playback.Playback;
import genearcade.ui.words.Words;
import genearcade.ui.work.Crew;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;

/** One run, beside its lesson. */
final class LessonTab extends Tab {
    private final Kit kit;
    private final Topic topic;
    private final Crew crew;
    private final Runnable finished;
    private Optional<Tutor> tutor = Optional.empty();
    private Optional<LessonLayout> layout = Optional.empty();

    LessonTab(Kit kit, Topic topic, Runnable finished) {
        this.kit = kit;
        this.topic = topic;
        this.finished = finished;
        crew = kit.crews().another();
    }

    @Override
    Optional<Topic> topic() {
        return Optional.of(topic);
    }

    @Override
    String name() {
        return topic == Topic.START
                ? Words.say("tab.start")
                : Words.say("tab.lesson", topic.number(), Words.name("world.", topic));
    }

    @Override
    Page build(Optional<Playback> earlier) {
        Shelf shelf = kit.programme().shelf(topic);
        Playback playback = earlier.map(Playback::successor).orElseGet(() -> start(shelf.article()));
        Tutor teaching = new Tutor(kit.desk(), topic, crew, finished);
        LessonLayout panels = new LessonLayout(
                kit.theme(),
                playback,
                new SidePanel(playback, shelf, teaching.heading(), teaching.body()),
                topic == Topic.START);
        tutor = Optional.of(teaching);
        layout = Optional.of(panels);
        Controls.follow(teaching.panel(), panel -> panels.follow(panel.guide()));
        teaching.load(lesson -> new RunShowcase(playback, lesson));
        autosave(playback, at -> kit.desk().keep(key(), at.first().bookmark()));
        Node seed = new SeedField(playback).root();
        return topic == Topic.START
                ? Page.of(playback, panels.root(), LessonTab::generation, seed)
                : Page.of(
                        playback,
                        panels.root(),
                        LessonTab::generation,
                        new SetupChoice(playback, shelf).root(),
                        new LevelChoice(
                                        playback,
                                        shelf,
                                        () -> kit.ownLevels(topic.world().orElseThrow()))
                                .root(),
                        seed);
    }

    @Override
    Optional<Tutor> tutor() {
        return tutor;
    }

    @Override
    boolean narrowable() {
        return true;
    }

    @Override
    void narrow(boolean narrow) {
        layout.ifPresent(panels -> panels.arrange(narrow));
    }

    /** The setup as the settings panel has it. */
    Supplier<Setup> drafted() {
        return layout.orElseThrow().side().drafted();
    }

    private Playback start(Setup article) {
        Playback playback = Playback.resuming(
                new LessonTour(),
                1,
                crew,
                progress -> List.of(kit.desk()
                        .run(key(), crew.workers(), progress)
                        .orElseGet(() -> Bookmark.at(Place.start(article, crew.workers())))));
        if (kit.opening().seed().isPresent()) {
            playback.moves().restart(any -> kit.seeded(article));
        }
        return playback;
    }

    private static String generation(Itinerary at) {
        int number = at.first().run().number();
        return at.first().finished()
                ? Words.say("generation", number)
                : Words.say("generation.breeding", number - 1, number);
    }
}
