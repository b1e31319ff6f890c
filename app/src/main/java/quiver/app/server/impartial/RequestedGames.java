package quiver.app.server.impartial;

import static quiver.app.server.http.Refusal.SERVER;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import quiver.app.server.http.Request;
import quiver.support.BadInputException;
import quiver.support.internal.Text;
import quiver.support.internal.WholeNumbers;
import quiver.theory.impartial.Games;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.internal.graph.GraphGame;
import quiver.theory.impartial.internal.text.PositionTokens;
import quiver.workbench.internal.rules.RuleGame;
import quiver.workbench.internal.rules.model.Role;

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

    public Role first() {
        return Role.named(request.text("first", "left"));
    }

    Position position() {
        String text = text("position");
        refuseHugeNumbers(text);
        Position position = Position.parse(text, this::named, () -> {
            throw SERVER.badInput("no.input");
        });
        if (position.terms().stream().mapToInt(term -> term.parts().size()).sum() > MOST_PARTS) {
            throw SERVER.pastLimit("limit.parts", MOST_PARTS);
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
            graph = GraphGame.ofText(text("graph"));
        }
        return graph;
    }

    private String text(String key) {
        return limited(key, request.text(key));
    }

    static String limited(String key, String text) {
        if (text.length() > LONGEST_TEXT) {
            throw SERVER.pastLimit("limit.text", key, Text.grouped(LONGEST_TEXT));
        }
        return text;
    }

    /** A few characters, such as 9^99999, stand for a number that takes long even to print. */
    static void refuseHugeNumbers(String text) {
        PositionTokens tokens = PositionTokens.ofSum(text);
        for (int i = 0; i < tokens.size(); i++) {
            for (String word : Text.halfWidth(tokens.get(i)).split("[:,{} ]", -1)) {
                if (bitsOf(word) > MOST_NUMBER_BITS) {
                    throw SERVER.pastLimit("limit.bits", Text.quote(word), Text.grouped(MOST_NUMBER_BITS));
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
        return SERVER.badInput("no.files", Text.quote(name));
    }
}
