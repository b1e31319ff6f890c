package quiver.app.cli.workbench;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import quiver.theory.impartial.Ruleset;
import quiver.workbench.internal.guess.Subject;
import quiver.workbench.internal.table.FixedParameters;

/** The options that say which variant of a game {@code guess} and {@code check} work on. */
final class SubjectOptions {
    @Option(names = "--set", paramLabel = "NAME=N", description = "Fix a parameter.")
    private List<String> settings = new ArrayList<>();

    @Option(names = "--misere", description = "The player who cannot move wins.")
    private boolean misere;

    Subject subject(String name, Ruleset<?> rules) {
        return new Subject(name, rules, FixedParameters.parse(settings), misere);
    }

    boolean isMisere() {
        return misere;
    }

    boolean fixesParameters() {
        return !settings.isEmpty();
    }
}
