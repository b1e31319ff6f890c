package quiver.app.server.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Analysis;
import quiver.amazons.Engine;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.Room;
import quiver.amazons.Side;
import quiver.amazons.Square;
import quiver.amazons.internal.book.Book;
import quiver.amazons.internal.book.BookFile;
import quiver.amazons.internal.book.ProvedMoves;
import quiver.amazons.internal.measure.TerritoryMap;
import quiver.amazons.internal.notation.MoveText;
import quiver.amazons.internal.player.Levels;
import quiver.amazons.review.Review;
import quiver.app.report.amazons.AmazonsWords;
import quiver.app.report.amazons.AnalysisReport;
import quiver.app.report.amazons.BookReport;
import quiver.app.report.amazons.ReviewReport;
import quiver.app.report.amazons.RoomsReport;
import quiver.app.server.http.Request;
import quiver.app.server.http.Route;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.Progress;

/** The routes under {@code /api/amazons}. Engines have the standard settings, since a setting can name a file. */
public final class AmazonsRoutes {
    private static final int MOST_MILLIS = 240_000;
    /** The hundred positions of the longest game then fit in a request's time. */
    private static final int MOST_MILLIS_A_REVIEWED_MOVE = 2500;

    private static final int MOST_LINES = 10;
    /** {@code board} and {@code territory} are rows from the top, with a character for each square. */
    public record Shown(
            Position fen,
            Position start,
            List<Move> moves,
            Side side,
            @Nullable Side winner,
            List<String> board,
            List<String> territory,
            List<Move> legal) {}

    public record Chosen(Move move) {}

    public record Results(List<Move> winning, List<Move> losing, List<Move> open) {
        static Results of(ProvedMoves moves) {
            return new Results(moves.winning(), moves.losing(), moves.open());
        }
    }

    /** Read when it is first asked for, so that the server starts without it. */
    private static final class BundledBook {
        private @Nullable Book book;

        synchronized Book get() {
            if (book == null) {
                book = BookFile.bundled();
            }
            return book;
        }
    }

    private AmazonsRoutes() {}

    public static List<Route> all() {
        BundledBook book = new BundledBook();
        return List.of(
                Route.quick(
                        "amazons/book",
                        request -> BookReport.of(book.get(), game(request).position())),
                Route.search("amazons/results", request -> results(request, book.get())),
                Route.quick("amazons/position", AmazonsRoutes::position),
                Route.search("amazons/move", AmazonsRoutes::move),
                Route.search("amazons/analyse", AmazonsRoutes::analyse),
                Route.search("amazons/value", AmazonsRoutes::value),
                Route.search("amazons/review", AmazonsRoutes::review),
                Route.quick("amazons/formats", request -> RecordRoutes.formats()),
                Route.search("amazons/read", RecordRoutes::read),
                Route.quick("amazons/write", RecordRoutes::write));
    }

    static Position start(Request request) {
        if (request.has("fen") && request.has("size")) {
            throw AMAZONS.badInput("route.fen.or.size");
        }
        int size = request.number("size", 4, Position.LARGEST_SIDE, Position.LARGEST_SIDE);
        return request.has("fen")
                ? Position.fromFen(request.text("fen"))
                : Position.start(size, request.number("height", 4, Position.LARGEST_SIDE, size));
    }

    private static Game game(Request request) {
        return MoveText.play(start(request), request.texts("moves"), (n, why) -> AMAZONS.say("route.move", n, why));
    }

    private static Budget timed(Request request, int usualMillis) {
        return request.budget().withTime(Duration.ofMillis(request.number("millis", 1, MOST_MILLIS, usualMillis)));
    }

    private static Shown position(Request request) {
        Game game = game(request);
        Position position = game.position();
        return new Shown(
                position,
                game.start(),
                game.moves(),
                position.sideToMove(),
                position.winner().orElse(null),
                rows(position, square -> position.at(square).symbol()),
                rows(position, new TerritoryMap(position)::mark),
                position.legalMoves());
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

    private static Chosen move(Request request) {
        Position position = game(request).position();
        int level = request.number("level", 1, Levels.TOP, Levels.TOP);
        if (position.winner().isPresent()) {
            throw AMAZONS.badInput("route.over", AmazonsWords.name(position.sideToMove()));
        }
        Levels levels = new Levels(new Engine(), new SplittableRandom());
        return new Chosen(levels.choose(position, level, timed(request, 2000)));
    }

    private static AnalysisReport analyse(Request request) {
        Position position = game(request).position();
        int lines = request.number("lines", 1, MOST_LINES, 3);
        Engine engine = new Engine();
        Budget budget = besideTheBrowser(timed(request, 3000).withProgress(Progress.NONE));
        Consumer<Analysis> show = soFar -> request.update(AnalysisReport.of(position, soFar, false));
        return AnalysisReport.of(position, engine.analyseWithUpdates(position, lines, show, budget), false);
    }

    /** Leaves a processor for it, since it is on the same machine. */
    private static Budget besideTheBrowser(Budget budget) {
        return budget.withThreads(Math.max(1, budget.threads() - 1));
    }

    private static Results results(Request request, Book book) {
        return Results.of(ProvedMoves.of(
                game(request).position(),
                book,
                soFar -> request.update(Results.of(soFar)),
                besideTheBrowser(timed(request, 3000))));
    }

    private static RoomsReport value(Request request) {
        Budget budget = timed(request, 5000);
        Position position = game(request).position();
        List<Room> rooms = Room.oneByOne(position, soFar -> request.update(RoomsReport.of(soFar, null)), budget);
        try {
            boolean exact = rooms.stream().allMatch(Room::isExact);
            return RoomsReport.of(rooms, exact ? Room.sum(rooms, Room::atLeast, budget) : null);
        } catch (LimitException sumOutOfReach) {
            return RoomsReport.of(rooms, null);
        }
    }

    private static ReviewReport review(Request request) {
        Game game = game(request);
        if (game.moves().isEmpty()) {
            throw AMAZONS.badInput("route.no.moves");
        }
        Duration time = Duration.ofMillis(request.number("millis", 1, MOST_MILLIS_A_REVIEWED_MOVE, 500));
        return ReviewReport.of(Review.of(game, new Engine(), time, request.budget()));
    }
}
