package genearcade.ui.classroom;

import genearcade.files.classroom.ClassWork;
import genearcade.files.classroom.Gradebook;
import genearcade.files.classroom.MarkedAnswer;
import genearcade.files.classroom.PooledSweep;
import genearcade.files.classroom.Recheck;
import genearcade.files.classroom.Rechecker;
import genearcade.files.classroom.Submission;
import genearcade.files.export.WorkbookFile;
import genearcade.files.setup.BuiltInContent;
import genearcade.ui.tab.Navigation;
import genearcade.ui.tab.Tab;
import genearcade.ui.tab.TabViews;
import genearcade.ui.tab.WindowContext;
import genearcade.ui.toolkit.controls.ViewScope;
import genearcade.ui.toolkit.words.Notice;
import genearcade.ui.toolkit.work.LatestTask;
import genearcade.ui.toolkit.work.TaskRunner;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;

/** A class's hand-ins, whose results are run again behind the views. {@link ClassView} shows it. */
public final class ClassTab implements Tab {
    /** What has been run again so far. The sweeps are pooled once that is all. */
    record Checked(Map<MarkedAnswer, Recheck> checks, List<PooledSweep> pools) {}

    final WindowContext context;
    final Navigation navigation;
    final ObjectProperty<ClassWork> work;
    final Notice notice = new Notice();
    final LatestTask<Checked> checked;
    final ClassRaceModel race;
    final ObjectProperty<ClassView.View> view = new SimpleObjectProperty<>(ClassView.View.ANSWERS);

    final IntegerProperty pool = new SimpleIntegerProperty();

    final MarkingModel marking;

    public ClassTab(WindowContext context, Navigation navigation, ClassWork work) {
        this.context = context;
        this.navigation = navigation;
        this.work = new SimpleObjectProperty<>(work);
        // Running the results again takes long, and the pictures must not wait for that.
        TaskRunner pictures = context.taskRunners().named("class-pictures");
        checked = new LatestTask<>(context.taskRunners().named("class"), notice::fail);
        marking = new MarkingModel(context, this.work, pictures, notice);

        race = new ClassRaceModel(pictures, notice, context::reducedMotion);
        checked.progress().addListener((any, before, now) -> {
            if (now.isEmpty()) {
                race.enter(this.work.get(), checks());
            }
        });
        check();
    }

    @Override
    public TabViews views(ViewScope scope) {
        return ClassView.of(scope, this);
    }

    @Override
    public Optional<String> provenance() {
        return shownPool()
                .filter(any -> view.get() == ClassView.View.SWEEPS)
                .map(shown -> PooledSweepsPanel.provenance(shown, context.builtIns()));
    }

    @Override
    public boolean settled() {
        return marking.settled();
    }

    @Override
    public void close() {
        checked.clear();
        marking.pictures.clear();
    }

    Map<MarkedAnswer, Recheck> checks() {
        return checked.value().get().map(Checked::checks).orElse(Map.of());
    }

    List<PooledSweep> pools() {
        return checked.value().get().map(Checked::pools).orElse(List.of());
    }

    Optional<PooledSweep> shownPool() {
        return pools().stream().skip(pool.get()).findFirst();
    }

    /** Puts one of several pages with the same name and lesson in the table, or takes it out. */
    void count(Submission submission, boolean counts) {
        work.set(work.get().counting(submission, counts));

        pool.set(0);
        check();
    }

    /** What has been run already is not run a second time. */
    void check() {
        ClassWork counted = work.get();
        Map<MarkedAnswer, Recheck> done = checks();
        checked.start((job, publish) -> {
            Map<MarkedAnswer, Recheck> all = Rechecker.check(
                    counted, done, Runtime.getRuntime().availableProcessors(), job::cancelled, (soFar, share) -> {
                        job.progress(share);
                        publish.accept(new Checked(soFar, List.of()));
                    });
            publish.accept(new Checked(all, PooledSweep.of(counted, all)));
        });
    }

    void saveGradebook() {
        Gradebook gradebook = new Gradebook(work.get(), checks(), marking.grades.get());
        context.save(
                "control.gradebook",
                BuiltInContent.stem(work.get().folder().toString()) + "-gradebook." + WorkbookFile.EXTENSION,
                gradebook::writeWorkbook);
    }
}
