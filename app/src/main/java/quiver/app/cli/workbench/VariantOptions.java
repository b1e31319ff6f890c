package quiver.app.cli.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;
import quiver.workbench.internal.table.FixedParameters;

/** The options that say which variant of a game {@code guess} and {@code check} work on. */
final class VariantOptions {
    @Option(names = "--set", paramLabel = "NAME=N")
    private List<String> settings = new ArrayList<>();

    @Option(names = "--misere")
    private boolean misere;

    Map<String, Long> fixed() {
        return FixedParameters.parse(settings);
    }

    boolean isMisere() {
        return misere;
    }
}
