package quiver.theory.impartial;

import static quiver.theory.internal.TheoryMessages.GAMES;

import java.util.List;
import java.util.function.Function;
import quiver.support.BadInputException;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;
import quiver.theory.impartial.graph.FirstLine;
import quiver.theory.impartial.internal.catalog.BuiltInGame;

/** The built-in games, by name. */
public final class Games {
    private Games() {}

    /** How each game is written, such as {@code bash:M}. */
    public static List<String> forms() {
        return BuiltInGame.ALL.stream().map(BuiltInGame::form).toList();
    }

    /**
     * The game with a name such as {@code nim}, {@code Bash:3}, {@code octal:0.137} or {@code 0.137}, or a Chinese one.
     *
     * @throws BadInputException if there is no such game, or what follows its colon is wrong
     */
    public static Ruleset<?> named(String name) {
        return named(name, BuiltInGame.GRAPH.rules());
    }

    /** As {@link #named(String)}, saying what the first line of a {@code graph:FILE} is. */
    public static Ruleset<?> named(String name, FirstLine firstLine) {
        return named(name, file -> BuiltInGame.graph(file, firstLine, null));
    }

    /** As {@link #named(String)}, but opens no file: {@code graphs} is given whatever follows {@code graph:}. */
    public static Ruleset<?> named(String name, Function<String, Ruleset<?>> graphs) {
        String plain = Text.halfWidth(name);
        if (plain.startsWith("0.") || plain.startsWith("4.") || plain.startsWith(".")) {
            return BuiltInGame.meantBy("octal").rules().apply(plain);
        }
        int colon = plain.indexOf(':');
        BuiltInGame game = BuiltInGame.meantBy(colon < 0 ? plain : plain.substring(0, colon));
        String parameter = colon < 0 ? "" : name.substring(colon + 1);
        if (colon >= 0 && !game.form().contains(":")) {
            throw GAMES.badInput("parameter.needless", game.form());
        }
        if (game.name().equals(BuiltInGame.GRAPH.name())) {
            return graphs.apply(parameter);
        }
        try {
            return game.rules().apply(parameter);
        } catch (BadInputException e) {
            throw Messages.placed(game.form(), e);
        }
    }
}
