package quiver.app.cli.workbench;

import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.internal.Text;
import quiver.theory.impartial.Games;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.graph.FirstLine;
import quiver.theory.impartial.internal.graph.GraphGame;
import quiver.workbench.internal.rules.RuleGame;
import quiver.workbench.internal.rules.javasource.JavaRules;

/** The one place where a game's name becomes its rules. */
public final class GameCatalog {
    private GameCatalog() {}

    /** A null {@code encoding} is detected. */
    public static Ruleset<?> resolve(String name, @Nullable Charset encoding) {
        return resolve(name, FirstLine.AUTO, encoding);
    }

    public static Ruleset<?> resolve(String name, FirstLine firstLine, @Nullable Charset encoding) {
        String lower = name.toLowerCase(Locale.ROOT);
        if (lower.matches("(?s)(graph|图|有向图)[:：].+")) {
            return Games.named(name, file -> GraphGame.read(file, firstLine, encoding));
        }
        try {
            // Notepad adds .txt to a name without saying so.
            if (lower.endsWith(".game") || lower.endsWith(".game.txt")) {
                return RuleGame.read(Path.of(name), encoding);
            }
            return lower.endsWith(".java") ? JavaRules.read(Path.of(name), encoding) : Games.named(name);
        } catch (InvalidPathException e) {
            throw new BadInputException(Text.quote(name) + " is not a valid path", e);
        }
    }
}
