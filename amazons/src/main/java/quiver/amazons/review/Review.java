package quiver.amazons.review;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import quiver.amazons.Analysis;
import quiver.amazons.Engine;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.internal.Structural;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.exact.Rooms;
import quiver.amazons.internal.exact.Territories;
import quiver.amazons.internal.player.Pace;
import quiver.support.Budget;
import quiver.support.Progress;

/** The engine's opinion of every move of a game. Immutable, and equal by structure. */
public final class Review extends Structural {
    private static final int FILLING_NODES = 20_000;

    /** Hidden behind its interface, since a public record could never gain a component. */
    record Opinion(
            int number,
            Side mover,
            Move move,
            Move best,
            double chanceBefore,
            double chanceAfter,
            boolean isProved,
            int wasted)
            implements ReviewedMove {}

    private final List<ReviewedMove> moves;

    /** Goes backwards, so that what is proved late in the game is known earlier in it. */
    private Review(Game game, Engine engine, Pace pace, Budget budget) {
        List<Move> played = game.moves();
        ReviewedMove[] reviewed = new ReviewedMove[played.size()];
        Territories territories = new Territories();
        Analysis after = analyse(game.position(), engine, pace, budget);
        Game before = game;
        for (int i = played.size() - 1; i >= 0; i--) {
            budget.progress().report("moves reviewed", played.size() - 1 - i, played.size());
            before = before.undo();
            Position position = before.position();
            Analysis analysis = analyse(position, engine, pace, budget);
            Move move = played.get(i);
            boolean provedWin = after.isProved() && after.winChance() == 0;
            // A move that is proved to win is as good as any, though the shorter search before it may not know.
            Move best =
                    provedWin && !analysis.isProved() ? move : analysis.best().orElseThrow();
            double chance = provedWin ? 1 : analysis.winChance();
            int wasted = wasted(position, move, territories, budget);
            reviewed[i] = new Opinion(
                    i + 1, position.sideToMove(), move, best, chance, 1 - after.winChance(), after.isProved(), wasted);
            after = analysis;
        }
        moves = List.of(reviewed);
    }

    /**
     * Thinks about each position for {@code time}.
     *
     * @throws quiver.support.LimitException if the budget ends first
     */
    public static Review of(Game game, Engine engine, Duration time, Budget budget) {
        return new Review(game, engine, Pace.perMove(time), budget);
    }

    /**
     * Gives each position so many {@code simulations}, which on one thread makes the review repeatable.
     *
     * @throws quiver.support.BadInputException unless that is positive
     * @throws quiver.support.LimitException if the budget ends first
     */
    public static Review of(Game game, Engine engine, long simulations, Budget budget) {
        return new Review(game, engine, Pace.ofNodes(simulations), budget);
    }

    public List<ReviewedMove> moves() {
        return moves;
    }

    /** The costliest move of the side that ends up behind, from the last time that it was ahead, if any cost. */
    public Optional<ReviewedMove> turningPoint() {
        Side behind = moves.isEmpty() || moves.get(moves.size() - 1).whiteChanceAfter() < 0.5 ? Side.WHITE : Side.BLACK;
        int lastAhead = movesOf(behind)
                .filter(move -> move.chanceBefore() >= 0.5)
                .mapToInt(ReviewedMove::number)
                .max()
                .orElse(0);
        return movesOf(behind)
                .filter(move -> move.number() >= lastAhead && move.loss() > 0)
                .max(Comparator.comparingDouble(ReviewedMove::loss));
    }

    public int wastedBy(Side side) {
        return movesOf(side).mapToInt(ReviewedMove::wasted).sum();
    }

    @Override
    protected List<?> parts() {
        return List.of(moves);
    }

    private Stream<ReviewedMove> movesOf(Side side) {
        return moves.stream().filter(move -> move.mover() == side);
    }

    private static Analysis analyse(Position position, Engine engine, Pace pace, Budget budget) {
        budget.check();
        long simulations = pace.isTimed() ? Long.MAX_VALUE : pace.nodes();
        return engine.analyse(position, simulations, 1, pace.limit(budget.withProgress(Progress.NONE), position));
    }

    /** What a territory surely yielded, less the move and the most that it can yield afterwards. */
    private static int wasted(Position position, Move move, Territories territories, Budget budget) {
        int from = Cells.of(move.from().file(), move.from().rank());
        Board room = Rooms.territoryAt(Rooms.of(Board.of(position.fen())), from).orElse(null);
        if (room == null) {
            return 0;
        }
        Board after = Board.of(position.play(move).fen());
        after.pass();
        after.keep(room.openLow(), room.openHigh());
        int wasted = territories.fill(room, budget, FILLING_NODES).least() - 1;
        for (Board part : Rooms.of(after)) {
            wasted -= territories.fill(part, budget, FILLING_NODES).most();
        }
        return Math.max(0, wasted);
    }
}
