package quiver.app.server.games;

import static quiver.app.server.http.Refusal.SERVER;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import quiver.app.report.impartial.Opponent;
import quiver.app.report.impartial.PositionReport;
import quiver.app.report.impartial.VerdictReport;
import quiver.app.server.http.Request;
import quiver.app.server.http.Route;
import quiver.support.LimitException;
import quiver.theory.impartial.Move;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Verdict;

/** The routes under {@code /api/games}. */
public final class GameRoutes {
    private static final int MOST_MOVES = 100;
    private static final int USUAL_MOVES = 10;
    private static final Duration THINKING_TIME = Duration.ofSeconds(20);
    private static final Duration TIME_FOR_ANY_MOVE = Duration.ofMillis(200);

    private GameRoutes() {}

    public static List<Route> all() {
        return List.of(
                Route.search("games/solve", GameRoutes::solve),
                Route.quick("games/position", GameRoutes::position),
                Route.quick("games/move", GameRoutes::move),
                Route.search("games/choose", GameRoutes::choose));
    }

    private static Map<String, ?> solve(Request request) {
        Position position = new RequestedGames(request).position();
        Verdict verdict =
                new Solver(request.budget()).solve(position, request.number("moves", 0, MOST_MOVES, USUAL_MOVES));
        return new VerdictReport(position, verdict, request.language()).json(request.budget());
    }

    private static Map<String, ?> position(Request request) {
        return new PositionReport(
                        new RequestedGames(request).position(),
                        request.language().locale(),
                        request.budget())
                .json();
    }

    private static Map<String, ?> move(Request request) {
        Position position = new RequestedGames(request).position();
        String replacement = RequestedGames.limited("to", request.text("to"));
        RequestedGames.refuseHugeNumbers(replacement);
        Locale locale = request.language().locale();
        return PositionReport.json(
                position.parseMove(request.number("part", 0, Integer.MAX_VALUE, 0), replacement, locale), locale);
    }

    private static Map<String, ?> choose(Request request) {
        Position position = new RequestedGames(request).position();
        if (!position.moves().iterator().hasNext()) {
            throw SERVER.badInput("game.over");
        }
        Optional<Opponent.Advice> advice = advise(position, request);
        Move move = advice.flatMap(Opponent.Advice::move)
                .orElseGet(() -> Opponent.anyMove(
                        position, new SplittableRandom(), request.budget().withTime(TIME_FOR_ANY_MOVE)));
        Map<String, @Nullable Object> object =
                PositionReport.json(move, request.language().locale());
        object.put(
                "winner",
                advice.map(known -> known.verdict().winner().name().toLowerCase(Locale.ROOT))
                        .orElse(null));
        return object;
    }

    /** Empty where the position is too hard, since a game should go on all the same. */
    private static Optional<Opponent.Advice> advise(Position position, Request request) {
        try {
            return Optional.of(Opponent.advise(position, request.budget().withTime(THINKING_TIME)));
        } catch (LimitException tooHard) {
            request.budget().check();
            return Optional.empty();
        }
    }
}
