package quiver.app.server.amazons;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import quiver.amazons.Analysis;
import quiver.amazons.Engine;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.Square;
import quiver.amazons.internal.evaluation.TerritoryMap;
import quiver.amazons.internal.player.Levels;
import quiver.amazons.internal.player.Pace;
import quiver.amazons.internal.record.GameRecord;
import quiver.amazons.internal.review.Review;
import quiver.app.report.Json;
import quiver.app.report.Language;
import quiver.app.report.amazons.AnalysisReport;
import quiver.app.report.amazons.ReviewReport;
import quiver.app.report.amazons.RoomsReport;
import quiver.app.server.http.Request;
import quiver.app.server.http.Route;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.Progress;

/** The routes under {@code /api/amazons}. Engines have the standard settings, since a setting can name a file. */
public final class AmazonsRoutes {
    private static final int MOST_MILLIS = 240_000;
    /** The hundred positions of the longest game then fit in a request's time. */
    private static final int MOST_MILLIS_A_REVIEWED_MOVE = 2500;

    private static final int MOST_LINES = 10;
    private static final long FIRST_UPDATE_MILLIS = 150;
    private static final long MOST_MILLIS_BETWEEN_UPDATES = 1000;

    private AmazonsRoutes() {}

    public static List<Route> all() {
        return List.of(
                Route.quick("amazons/position", AmazonsRoutes::position),
                Route.search("amazons/move", AmazonsRoutes::move),
                Route.search("amazons/analyse", AmazonsRoutes::analyse),
                Route.search("amazons/value", AmazonsRoutes::value),
                Route.search("amazons/review", AmazonsRoutes::review),
                Route.search("amazons/read", RecordRoutes::read),
                Route.quick("amazons/write", RecordRoutes::write));
    }

    static Position start(Request request) {
        if (request.has("fen") && request.has("size")) {
            throw new BadInputException("give \"fen\" or \"size\", not both");
        }
        int size = request.number("size", 4, Position.LARGEST_SIDE, Position.LARGEST_SIDE);
        return request.has("fen") ? Position.fromFen(request.text("fen")) : Position.start(size, size);
    }

    private static Game game(Request request) {
        Game game = Game.from(start(request));
        for (String move : request.texts("moves")) {
            try {
                game = game.play(game.position().parseMove(move));
            } catch (BadInputException e) {
                int number = game.moves().size() + 1;
                Language language = request.language();
                throw new BadInputException(
                        language.pick("move " + number + ": ", "第 " + number + " 步：") + language.explain(e), e);
            }
        }
        return game;
    }

    private static Budget timed(Request request, int usualMillis) {
        return request.budget().withTime(Duration.ofMillis(request.number("millis", 1, MOST_MILLIS, usualMillis)));
    }

    private static Map<String, ?> position(Request request) {
        Game game = game(request);
        Position position = game.position();
        return Json.object(
                "fen", position.fen(),
                "start", game.start().fen(),
                "moves", game.moves().stream().map(Move::toString).toList(),
                "side", position.sideToMove().key(),
                "winner", position.winner().map(Side::key).orElse(null),
                "board", rows(position, square -> position.at(square).symbol()),
                "territory", rows(position, new TerritoryMap(position)::mark),
                "legal", position.legalMoves().stream().map(Move::toString).toList());
    }

    private static List<String> rows(Position position, Function<Square, Character> mark) {
        List<String> rows = new ArrayList<>();
        for (int rank = position.height() - 1; rank >= 0; rank--) {
            StringBuilder row = new StringBuilder();
            for (int file = 0; file < position.width(); file++) {
                row.append(mark.apply(new Square(file, rank)));
            }
            rows.add(row.toString());
        }
        return rows;
    }

    private static Map<String, ?> move(Request request) {
        Position position = game(request).position();
        int level = request.number("level", 1, Levels.TOP, Levels.TOP);
        if (position.winner().isPresent()) {
            throw new BadInputException("the game is over: " + position.sideToMove() + " cannot move");
        }
        Levels levels = new Levels(new Engine(), new SplittableRandom());
        return Json.object(
                "move", levels.choose(position, level, timed(request, 2000)).toString());
    }

    /** Searches in ever longer spells, with an update after each; the engine keeps its tree between them. */
    private static Map<String, ?> analyse(Request request) {
        Position position = game(request).position();
        int lines = request.number("lines", 1, MOST_LINES, 3);
        Engine engine = new Engine();
        Budget budget = timed(request, 3000).withProgress(Progress.NONE);
        // One processor is left for the browser, which is on the same machine.
        budget = budget.withThreads(Math.max(1, budget.threads() - 1));
        long simulations = 0;
        for (long millis = FIRST_UPDATE_MILLIS; ; millis = Math.min(2 * millis, MOST_MILLIS_BETWEEN_UPDATES)) {
            Duration length = Duration.ofMillis(millis);
            Budget spell = budget.withTime(length);
            Analysis analysis = engine.analyse(position, spell, Long.MAX_VALUE, lines);
            simulations += analysis.simulations();
            var report = AnalysisReport.json(position, analysis);
            report.put("nodes", Long.toString(simulations));
            boolean nothingLeftToFind = analysis.isMarginExact() || spell.remainingNanos() > length.toNanos() / 2;
            if (budget.isSpent() || analysis.isProved() && nothingLeftToFind) {
                return report;
            }
            request.update(report);
        }
    }

    private static Map<String, ?> value(Request request) {
        return RoomsReport.within(timed(request, 5000), game(request).position(), request::update);
    }

    private static Map<String, ?> review(Request request) {
        Game game = game(request);
        if (game.moves().isEmpty()) {
            throw new BadInputException("there are no moves to review");
        }
        Pace pace = Pace.perMove(Duration.ofMillis(request.number("millis", 1, MOST_MILLIS_A_REVIEWED_MOVE, 500)));
        Review review = Review.of(game, new Engine(), pace, request.budget());
        return new ReviewReport(GameRecord.of(game, Map.of()), review, request.language()).json();
    }
}
