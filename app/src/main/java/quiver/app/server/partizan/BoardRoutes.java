package quiver.app.server.partizan;

import static quiver.app.server.http.Refusal.SERVER;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.app.report.Json;
import quiver.app.report.impartial.DuelReport;
import quiver.app.report.partizan.BoardsReport;
import quiver.app.report.partizan.BoardsReport.BoardMove;
import quiver.app.report.partizan.PartsReport;
import quiver.app.report.partizan.ValueReport;
import quiver.app.server.http.Request;
import quiver.app.server.http.Route;
import quiver.support.Message;
import quiver.theory.impartial.Winner;
import quiver.theory.partizan.internal.Mover;
import quiver.theory.partizan.internal.ruleset.BoardGame;
import quiver.theory.partizan.internal.sum.SumOpponent;
import quiver.theory.partizan.internal.sum.SumParts;
import quiver.theory.partizan.internal.sum.SumPosition;
import quiver.theory.partizan.internal.sum.SumSolver;
import quiver.workbench.internal.rules.model.Role;

/** The routes under {@code /api/boards}, which play sums of the partizan rulesets. */
public final class BoardRoutes {
    private static final int LONGEST_POSITION = 600;
    private static final Duration TIME_TO_SOLVE = Duration.ofSeconds(20);
    private static final Duration TIME_TO_CHOOSE = Duration.ofSeconds(5);
    private static final Duration TIME_FOR_VALUES = Duration.ofSeconds(5);

    public record Rulesets(List<Listed> rulesets) {}

    public record Listed(String name, Message title, Message rule, String letters, String position) {}

    /** {@code winner} is null where the position is too hard to solve. */
    public record Picked(
            @Json.Inline BoardMove move, @Nullable Winner winner) {}

    public record Valued(@Json.Inline PartsReport parts, Optional<ValueReport> whole, Optional<String> plot) {}

    private BoardRoutes() {}

    public static List<Route> all() {
        return List.of(
                Route.quick("boards/list", request -> rulesets()),
                Route.quick("boards/position", request -> BoardsReport.of(position(request))),
                Route.quick("boards/move", BoardRoutes::move),
                Route.search("boards/solve", BoardRoutes::solve),
                Route.search("boards/choose", BoardRoutes::choose),
                Route.search("boards/values", BoardRoutes::values));
    }

    private static Rulesets rulesets() {
        return new Rulesets(Arrays.stream(BoardGame.values())
                .map(game -> new Listed(
                        game.title(),
                        BoardsReport.titleOf(game),
                        BoardsReport.ruleOf(game),
                        game.letters().replace(" ", ""),
                        game.example()))
                .toList());
    }

    private static Role first(Request request) {
        return Role.named(request.text("first", "left"));
    }

    private static SumPosition position(Request request) {
        int mover = first(request) == Role.LEFT ? Mover.LEFT : Mover.RIGHT;
        SumPosition position = SumPosition.parse(limited(request.text("position")), mover, request.budget());
        // Every move carries the whole position, in which a board is written out.
        limited(position.toString());
        return position;
    }

    private static String limited(String position) {
        if (position.length() > LONGEST_POSITION) {
            throw SERVER.pastLimit("limit.text", "position", LONGEST_POSITION);
        }
        return position;
    }

    private static BoardMove move(Request request) {
        int part = request.number("part", 0, LONGEST_POSITION, 0);
        return BoardMove.of(position(request).move(part + 1 + ": " + request.text("to")));
    }

    private static DuelReport solve(Request request) {
        SumSolver solver = new SumSolver(request.budget().withTime(TIME_TO_SOLVE));
        return DuelReport.of(first(request), solver.solve(position(request), request.number("moves", 0, 100, 10)));
    }

    private static Picked choose(Request request) {
        SumPosition position = position(request);
        if (position.moves().isEmpty()) {
            throw SERVER.badInput("no.move");
        }
        SumOpponent.Pick pick = SumOpponent.decide(position, TIME_TO_CHOOSE, request.budget());
        Winner winner = pick.wins() ? Winner.FIRST : Winner.SECOND;
        return new Picked(BoardMove.of(pick.move()), pick.tooHard().isPresent() ? null : winner);
    }

    private static Valued values(Request request) {
        SumPosition position = position(request);
        SumParts found = SumParts.of(position, request.budget().withTime(TIME_FOR_VALUES));
        return new Valued(
                PartsReport.of(found),
                found.value().map(ValueReport::of),
                found.value().map(value -> ValueRoute.plotOf(value, "G", request)));
    }
}
