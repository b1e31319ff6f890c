package quiver.app.cli.impartial;

import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.app.cli.Console;
import quiver.app.cli.EncodingOption;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.graph.FirstLine;
import quiver.workbench.internal.catalog.GameCatalog;

/** How the commands that take a position read its files. */
public final class GraphOptions {
    @Option(names = "--first-line", paramLabel = "KIND")
    FirstLine firstLine = FirstLine.AUTO;

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    public Ruleset<?> resolve(String name) {
        return GameCatalog.resolve(name, firstLine, encoding.get());
    }

    public Position position(List<String> words, Console console, boolean misere) {
        return PositionArguments.parse(words, encoding.standardInput(console), misere, this::resolve);
    }
}
