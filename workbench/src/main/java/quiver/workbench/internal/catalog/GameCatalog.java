package quiver.workbench.internal.catalog;

import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.internal.Bundle;
import quiver.support.internal.Text;
import quiver.theory.impartial.Games;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.graph.FirstLine;
import quiver.theory.impartial.internal.catalog.BuiltInGame;
import quiver.workbench.internal.rules.RuleGame;
import quiver.workbench.internal.rules.javasource.JavaRules;

/** The one place where a game's name becomes its rules. */
public final class GameCatalog {
    private static final Bundle CATALOG = new Bundle("quiver.workbench.messages.catalog");

    private GameCatalog() {}

    /** A null {@code encoding} is detected. */
    public static Ruleset<?> resolve(String name, @Nullable Charset encoding) {
        return resolve(name, FirstLine.AUTO, encoding);
    }

    public static Ruleset<?> resolve(String name, FirstLine firstLine, @Nullable Charset encoding) {
        String lower = name.toLowerCase(Locale.ROOT);
        try {
            // Notepad adds .txt to a name without saying so.
            boolean isRules = lower.endsWith(".game") || lower.endsWith(".game.txt");
            if (!(isRules || lower.endsWith(".java")) || BuiltInGame.GRAPH.startsOff(name)) {
                return Games.named(name, file -> BuiltInGame.graph(file, firstLine, encoding));
            }
            return isRules ? RuleGame.read(Path.of(name), encoding) : JavaRules.read(Path.of(name), encoding);
        } catch (InvalidPathException e) {
            throw new BadInputException(CATALOG.say("not.path", Text.quote(name)), e);
        }
    }
}
