package quiver.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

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
