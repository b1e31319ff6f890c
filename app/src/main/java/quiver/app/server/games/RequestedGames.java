package quiver.app.server.games;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import quiver.app.server.Request;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.internal.Text;
import quiver.support.internal.WholeNumbers;
import quiver.theory.impartial.Games;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.internal.graph.GraphGame;
import quiver.theory.impartial.internal.text.Tokens;
import quiver.workbench.internal.rules.RuleGame;

/** The games that a request can name: the built-in ones, and a graph and rules whose text it holds. Never a file. */
public final class RequestedGames {
    private static final int LONGEST_TEXT = 20_000;
    private static final int MOST_NUMBER_BITS = 4096;
    private static final int MOST_PARTS = 500;

    private final Request request;
    private @Nullable GraphGame graph;
    private @Nullable RuleGame rules;

    public RequestedGames(Request request) {
        this.request = request;
    }

    public RuleGame rules() {
        if (rules == null) {
            rules = RuleGame.of("rules", text("rules"), request.budget());
        }
        return rules;
    }

    Position position() {
        String text = text("position");
        refuseHugeNumbers(text);
        Position position = Position.parse(text, this::named, () -> {
            throw new BadInputException("the server has no standard input for - to stand for");
        });
        if (position.terms().stream().mapToInt(term -> term.parts().size()).sum() > MOST_PARTS) {
            throw new LimitException(
                    "the position is past the server's limit of " + MOST_PARTS + " heaps or other parts");
        }
        limited("position", position.toString());
        return request.flag("misere") ? position.misere() : position;
    }

    private Ruleset<?> named(String name) {
        request.budget().check();
        String plain = Text.halfWidth(name).toLowerCase(Locale.ROOT);
        // This only words the refusal. What keeps files shut is that nothing below can open one.
        if (plain.matches("(?s).*\\.(game|java|txt)")) {
            throw noFiles(name);
        }
        return plain.equals("rules")
                ? rules()
                : Games.named(name, file -> {
                    if (!file.isEmpty()) {
                        throw noFiles(name);
                    }
                    return graph();
                });
    }

    private GraphGame graph() {
        if (graph == null) {
            graph = GraphGame.ofEdges(text("graph"));
        }
        return graph;
    }

    private String text(String key) {
        return limited(key, request.text(key));
    }

    static String limited(String key, String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new LimitException(
                    "\"" + key + "\" is past the server's limit of " + Text.grouped(LONGEST_TEXT) + " characters");
        }
        return text;
    }

    /** A few characters, such as 9^99999, stand for a number that takes long even to print. */
    static void refuseHugeNumbers(String text) {
        Tokens tokens = Tokens.ofSum(text);
        for (int i = 0; i < tokens.size(); i++) {
            for (String word : Text.halfWidth(tokens.get(i)).split("[:,{} ]", -1)) {
                if (bitsOf(word) > MOST_NUMBER_BITS) {
                    throw new LimitException(Text.quote(word) + " is past the server's limit of "
                            + Text.grouped(MOST_NUMBER_BITS) + " bits");
                }
            }
        }
    }

    private static int bitsOf(String word) {
        try {
            return WholeNumbers.parse(word).bitLength();
        } catch (BadInputException notANumber) {
            return 0;
        }
    }

    private static BadInputException noFiles(String name) {
        return new BadInputException("the server opens no files, so not " + Text.quote(name)
                + "; name the game graph or rules, and give its text");
    }
}
