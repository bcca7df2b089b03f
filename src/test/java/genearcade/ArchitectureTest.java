package genearcade;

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
    void noPackagesFormACycle() {
        slices().matching("genearcade.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void onlyTheWindowUsesJavaFxAndItsViewModelsUseNoNode() {
        noClasses()
                .that()
                .resideOutsideOfPackage("genearcade.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(CLASSES);
        noClasses()
                .that()
                .resideInAnyPackage("genearcade.ui.playback", "genearcade.ui.story")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx.scene..")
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
    void viewModelsHoldNoDiagram() {
        noClasses()
                .that()
                .resideInAnyPackage("genearcade.ui.playback", "genearcade.ui.story")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("genearcade.ui.breeding", "genearcade.ui.genome")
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
