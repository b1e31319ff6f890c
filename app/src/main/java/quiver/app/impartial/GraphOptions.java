package quiver.app.impartial;

import java.util.Locale;
import picocli.CommandLine.Option;
import quiver.app.workbench.GameCatalog;
import quiver.theory.impartial.Games;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.graph.FirstLine;

/** How the commands that take {@code graph:FILE} read it. */
public final class GraphOptions {
    @Option(
            names = "--first-line",
            paramLabel = "KIND",
            description = "In an edge list, the first line is an edge, a count (N M) or a header; default auto.")
    FirstLine firstLine = FirstLine.AUTO;

    public Ruleset<?> resolve(String name) {
        boolean isGraph = name.toLowerCase(Locale.ROOT).matches("(?s)(graph|图|有向图)[:：].*");
        return isGraph ? Games.named(name, firstLine) : GameCatalog.resolve(name);
    }
}
