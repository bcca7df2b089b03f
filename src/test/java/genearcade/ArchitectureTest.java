package genearcade;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import genearcade.evolution.Scheme;
import genearcade.evolution.SlidingWindow;
import genearcade.evolution.crossover.Crossover;
import genearcade.evolution.genome.TableGenome;
import genearcade.evolution.mutation.Mutation;
import genearcade.evolution.selection.Selection;
import genearcade.experiment.settings.CrossoverKind;
import genearcade.experiment.settings.MutationKind;
import genearcade.experiment.settings.SchemeKind;
import genearcade.experiment.settings.SelectionKind;
import genearcade.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("genearcade");
    private static final List<String> LAYERS = List.of(
            "wording", "evolution", "world", "encoding", "evaluation", "experiment", "lesson", "files", "cli", "ui");

    /** From the bottom up. Folders in one list know nothing of each other. */
    private static final List<List<String>> WINDOW_LAYERS = List.of(
            List.of("toolkit"),
            List.of("picture"),
            List.of("playback"),
            List.of("settings"),
            List.of("store"),
            List.of("lesson"),
            List.of("tab"),
            List.of("run", "hand", "sidebyside", "compare", "lessonlist", "classroom", "editor", "export"),
            List.of("app"));

    @Test
    void eachFolderOfTheWindowImportsOnlyFromLowerLayers() {
        List<String> lower = new ArrayList<>();
        for (List<String> layer : WINDOW_LAYERS) {
            for (String folder : layer) {
                String[] allowed = Stream.concat(lower.stream(), Stream.of(folder))
                        .map(name -> "genearcade.ui." + name + "..")
                        .toArray(String[]::new);
                noClasses()
                        .that()
                        .resideInAPackage("genearcade.ui." + folder + "..")
                        .should()
                        .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("genearcade.ui..")
                                .and(JavaClass.Predicates.resideOutsideOfPackages(allowed)))
                        .check(CLASSES);
            }
            lower.addAll(layer);
        }
        classes()
                .that()
                .resideInAPackage("genearcade.ui..")
                .should()
                .resideInAnyPackage(lower.stream()
                        .map(name -> "genearcade.ui." + name + "..")
                        .toArray(String[]::new))
                .check(CLASSES);
    }

    @Test
    void noViewStartsAnEvolutionOrAnyOtherLongWork() {
        noClasses()
                .that()
                .resideInAPackage("genearcade.ui..")
                .and(DescribedPredicate.describe(
                        "make nodes",
                        type -> type.getDirectDependenciesFromSelf().stream()
                                .anyMatch(use -> use.getTargetClass()
                                        .getPackageName()
                                        .matches("javafx\\.scene(\\.layout|\\.control)?"))))
                .should()
                .callMethodWhere(
                        DescribedPredicate.describe(
                                "evolves",
                                (JavaMethodCall call) -> call.getTarget()
                                        .getFullName()
                                        .matches(
                                                ".*\\.(LatestTask\\.start|Run\\.(start|next)|HistoryCursor\\.(start|next)|(Comparison|CarryOver|StopCondition)\\.(run|firstRun))\\(.*")))
                .check(CLASSES);
    }

    @Test
    void importsPointOnlyToEarlierLayers() {
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(i, i + 1))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(i + 1, LAYERS.size()))
                    .check(CLASSES);
        }
        noClasses()
                .that()
                .resideInAPackage("genearcade.world..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("genearcade.evolution..")
                .check(CLASSES);
    }

    @Test
    void onlyWorkersShareWorkAmongTheCores() {
        noClasses()
                .that()
                .doNotHaveSimpleName("Workers")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "is parallel", (JavaMethodCall call) -> call.getName().matches("parallel(Stream)?")))
                .check(CLASSES);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("genearcade.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("genearcade.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(CLASSES);
    }

    @Test
    void aRunReadsNoClockNoUnseededChanceAndNoMathsThatDiffersBetweenMachines() {
        Pattern forbidden = Pattern.compile(
                "java\\.lang\\.(Math\\.(a?(sin|cos|tan)h?|atan2|exp|expm1|log\\w*|pow|hypot|cbrt|random)|System\\.(nanoTime|currentTimeMillis))\\(.*");
        noClasses()
                .that()
                .resideInAnyPackage(packages(1, 7))
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "varies",
                        (JavaMethodCall call) -> forbidden
                                .matcher(call.getTarget().getFullName())
                                .matches()))
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.time\\..*|java\\.util\\..*Random.*")
                .check(CLASSES);
    }

    @Test
    void theWindowNamesNoSchemeOrOperator() {
        DescribedPredicate<JavaClass> concrete = Stream.of(
                        Scheme.class,
                        Selection.class,
                        Crossover.class,
                        Mutation.class,
                        SlidingWindow.class,
                        SchemeKind.class,
                        SelectionKind.class,
                        CrossoverKind.class,
                        MutationKind.class)
                .map(JavaClass.Predicates::assignableTo)
                .reduce((one, other) -> one.or(other))
                .orElseThrow();

        noClasses()
                .that()
                .resideInAPackage("genearcade.ui..")
                .should()
                .dependOnClassesThat(concrete)
                .check(CLASSES);
    }

    @Test
    void theWindowsModelsUseNoNodeAndNoDiagram() {
        noClasses()
                .that()
                .resideInAnyPackage("genearcade.ui.playback", "genearcade.ui.picture.step", "genearcade.ui.store")
                .or()
                .haveNameMatching("genearcade\\.ui\\..*(Model|Survey|Host)")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "genearcade.ui.picture.breeding", "genearcade.ui.picture.genome")
                .check(CLASSES);
    }

    /** A replay that began with the level's own game would show another body than the one that was scored. */
    @Test
    void aGenomesGameStartsOnlyThroughItsEncoding() {
        noClasses()
                .that()
                .resideOutsideOfPackages("genearcade.world..", "genearcade.encoding", "genearcade.files.level")
                .and()
                .doNotHaveSimpleName("ManualGame")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "starts a level's game",
                        call -> call.getName().equals("newGame")
                                && call.getTargetOwner().isAssignableTo(Level.class)))
                .check(CLASSES);
    }

    @Test
    void onlyItsOwnPackageKnowsHowATableIsStored() {
        noClasses()
                .that()
                .resideOutsideOfPackage("genearcade.evolution.genome")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(TableGenome.class)
                .check(CLASSES);
    }

    private static String[] packages(int from, int to) {
        return LAYERS.subList(from, to).stream()
                .map(layer -> "genearcade." + layer + "..")
                .toArray(String[]::new);
    }
}
