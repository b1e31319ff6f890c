package quiver.app.server.impartial;

import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import quiver.app.report.Json;
import quiver.app.report.impartial.PositionReport;
import quiver.app.report.impartial.VerdictReport;
import quiver.app.server.http.Request;
import quiver.app.server.http.Route;
import quiver.support.Message;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Verdict;
import quiver.theory.impartial.Winner;
import quiver.theory.impartial.internal.catalog.BuiltInGame;
import quiver.theory.impartial.internal.play.Opponent;

/** The routes under {@code /api/games}. */
public final class GameRoutes {
    private static final int MOST_MOVES = 100;
    private static final int USUAL_MOVES = 10;

    public record Menu(List<MenuItem> games) {}

    public record MenuItem(String position, Message title) {}

    /** {@code winner} is null where the position is too hard to solve. */
    public record ChosenMove(
            @Json.Inline PositionReport.LegalMove move,
            @Nullable Winner winner) {}

    private GameRoutes() {}

    public static List<Route> all() {
        return List.of(
                Route.quick("games/list", request -> menu()),
                Route.search("games/solve", GameRoutes::solve),
                Route.quick(
                        "games/position",
                        request -> PositionReport.of(new RequestedGames(request).position(), request.budget())),
                Route.quick("games/move", GameRoutes::move),
                Route.search("games/choose", GameRoutes::choose));
    }

    private static Menu menu() {
        return new Menu(BuiltInGame.ALL.stream()
                .map(game -> new MenuItem(game.example(), game.title()))
                .toList());
    }

    private static VerdictReport solve(Request request) {
        Position position = new RequestedGames(request).position();
        Verdict verdict = Solver.solve(position, request.number("moves", 0, MOST_MOVES, USUAL_MOVES), request.budget());
        return VerdictReport.of(position, verdict, true, request.budget());
    }

    private static PositionReport.LegalMove move(Request request) {
        Position position = new RequestedGames(request).position();
        String replacement = RequestedGames.limited("to", request.text("to"));
        RequestedGames.refuseHugeNumbers(replacement);
        return PositionReport.LegalMove.of(
                position.parseMove(request.number("part", 0, Integer.MAX_VALUE, 0), replacement, request.locale()));
    }

    private static ChosenMove choose(Request request) {
        Opponent.Decision decision =
                Opponent.decide(new RequestedGames(request).position(), new SplittableRandom(), request.budget());
        return new ChosenMove(PositionReport.LegalMove.of(decision.move()), decision.winner());
    }
}
