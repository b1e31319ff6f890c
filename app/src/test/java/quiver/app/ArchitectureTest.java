package quiver.app;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.internal.base.OfferedTo;
import quiver.theory.impartial.Games;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Words;
import quiver.theory.impartial.graph.FirstLine;
import quiver.theory.impartial.graph.GameGraph;
import quiver.theory.partizan.GameValue;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("quiver");

    @Test
    void dependenciesPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("app")
                .definedBy("quiver.app..")
                .layer("lab")
                .definedBy("quiver.lab..")
                .layer("amazons")
                .definedBy("quiver.amazons..")
                .layer("workbench")
                .definedBy("quiver.workbench..")
                .layer("theory")
                .definedBy("quiver.theory..")
                .layer("support")
                .definedBy("quiver.support..")
                .whereLayer("app")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("lab")
                .mayOnlyBeAccessedByLayers("app")
                .whereLayer("workbench")
                .mayOnlyBeAccessedByLayers("app")
                .whereLayer("amazons")
                .mayOnlyBeAccessedByLayers("app", "lab")
                .whereLayer("support")
                .mayNotAccessAnyLayer()
                .check(CLASSES);
    }

    /**
     * Four released types of theory build what implements their own package's interfaces, and {@code Games} names
     * {@code FirstLine}, whose package builds on its own. They cannot move, so what they use is left out; the rest of
     * their packages lies below the internals.
     */
    @Test
    void noPackagesFormACycle() {
        var entryPoints = belongToAnyOf(Solver.class, Games.class, GameGraph.class, GameValue.class);
        slices().matching("quiver.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(
                        entryPoints,
                        resideInAPackage("quiver.theory..internal..").or(equivalentTo(FirstLine.class)))
                .check(CLASSES);
    }

    @Test
    void theCommandLineAndTheServerMeetOnlyInReports() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("cli")
                .definedBy("quiver.app.cli..")
                .layer("server")
                .definedBy("quiver.app.server..")
                .layer("report")
                .definedBy("quiver.app.report..")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("server")
                .mayNotBeAccessedByAnyLayer()
                .check(CLASSES);
    }

    @Test
    void aModuleUsesOnlyWhatAnotherOffersIt() {
        assertThat(CLASSES.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
                .filteredOn(use -> !isOffered(
                        use.getTargetClass().getBaseComponentType().getPackage(),
                        use.getOriginClass().getPackageName().split("\\.")[1]))
                .map(Dependency::getDescription)
                .isEmpty();
    }

    private static boolean isOffered(JavaPackage used, String module) {
        String name = used.getName();
        return !name.matches("quiver\\..*\\binternal\\b.*")
                || name.startsWith("quiver." + module + ".")
                || used.tryGetAnnotationOfType(OfferedTo.class)
                        .filter(offer -> List.of(offer.value()).contains(module))
                        .isPresent();
    }

    @Test
    void everyPackageSaysWhatItIsFor() {
        assertThat(CLASSES.stream().map(JavaClass::getPackageName).distinct())
                .allSatisfy(name -> assertThat(Path.of(
                                "..",
                                name.split("\\.")[1],
                                "src/main/java",
                                name.replace('.', '/'),
                                "package-info.java"))
                        .content()
                        .startsWith("/**"));
    }

    @Test
    void onlyReleasedNamesOccurTwice() {
        Set<String> seen = new HashSet<>();
        assertThat(CLASSES.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !seen.add(name))
                        .distinct())
                .containsOnly("Move", "Position", "package-info");
    }

    /** The forms that take or give a plain string are for users of the libraries. */
    @Test
    void errorsKeepTheirKeys() {
        noClasses()
                .that()
                .resideOutsideOfPackage("quiver.support")
                .should()
                .callConstructor(BadInputException.class, String.class)
                .orShould()
                .callConstructor(BadInputException.class, String.class, Throwable.class)
                .orShould()
                .callConstructor(LimitException.class, String.class)
                .orShould()
                .callMethod(BadInputException.class, "getMessage")
                .orShould()
                .callMethod(LimitException.class, "getMessage")
                .orShould()
                .callMethod(Budget.class, "requireMemory", long.class, String.class)
                .orShould()
                .callMethod(Words.class, "require", int.class, int.class, String.class)
                .check(CLASSES);
    }

    @Test
    void theVerifierSharesNothingWithTheProver() {
        noClasses()
                .that()
                .resideInAPackage("quiver.amazons.internal.verify")
                .should()
                .dependOnClassesThat(resideInAnyPackage("quiver.amazons..", "quiver.theory..")
                        .and(not(resideInAnyPackage("quiver.amazons.internal.verify")))
                        .and(not(simpleName("AmazonsMessages"))))
                .check(CLASSES);
    }

    @Test
    void librariesNeitherPrintNorExit() {
        noClasses()
                .that()
                .resideOutsideOfPackage("quiver.app..")
                .should(ACCESS_STANDARD_STREAMS)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(CLASSES);
    }
}
