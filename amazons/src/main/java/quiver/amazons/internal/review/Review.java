package quiver.amazons.internal.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import quiver.amazons.Analysis;
import quiver.amazons.Engine;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.exact.Rooms;
import quiver.amazons.internal.exact.Territories;
import quiver.amazons.internal.player.Pace;
import quiver.support.Budget;
import quiver.support.Progress;

/** The engine's opinion of every move of a game. */
public record Review(List<Verdict> verdicts) {
    private static final int FILLING_NODES = 20_000;

    /** Chances are the mover's. {@code wasted} counts only squares that are proved to be lost. */
    public record Verdict(
            int number,
            Side mover,
            Move move,
            Move best,
            double chanceBefore,
            double chanceAfter,
            boolean proved,
            int wasted) {
        /** The chance of winning that the move gave away. */
        public double loss() {
            return move.equals(best) ? 0 : Math.max(0, chanceBefore - chanceAfter);
        }

        public double whiteChanceAfter() {
            return mover == Side.WHITE ? chanceAfter : 1 - chanceAfter;
        }
    }

    /** Goes backwards, so that what is proved late in the game is known earlier in it. */
    public static Review of(Game game, Engine engine, Pace pace, Budget budget) {
        List<Move> moves = game.moves();
        List<Verdict> verdicts = new ArrayList<>();
        Territories territories = new Territories();
        Analysis after = analyse(game.position(), engine, pace, budget);
        for (Game before = game.undo(); verdicts.size() < moves.size(); before = before.undo()) {
            budget.progress().report("moves reviewed", verdicts.size(), moves.size());
            Position position = before.position();
            Analysis analysis = analyse(position, engine, pace, budget);
            int index = before.moves().size();
            Move move = moves.get(index);
            boolean provedWin = after.isProved() && after.winChance() == 0;
            // A move that is proved to win is as good as any, though the shorter search before it may not know.
            Move best =
                    provedWin && !analysis.isProved() ? move : analysis.best().orElseThrow();
            int wasted = wasted(Board.of(position), Moves.of(move), territories, budget);
            verdicts.add(
                    0,
                    new Verdict(
                            index + 1,
                            position.sideToMove(),
                            move,
                            best,
                            provedWin ? 1 : analysis.winChance(),
                            1 - after.winChance(),
                            after.isProved(),
                            wasted));
            after = analysis;
        }
        return new Review(verdicts);
    }

    /** The costliest move of the side that ends up behind, from the last time that it was ahead, if any cost. */
    public Optional<Verdict> turningPoint() {
        Side behind = verdicts.get(verdicts.size() - 1).whiteChanceAfter() < 0.5 ? Side.WHITE : Side.BLACK;
        List<Verdict> own =
                verdicts.stream().filter(verdict -> verdict.mover() == behind).toList();
        int lastAhead = own.stream()
                .filter(verdict -> verdict.chanceBefore() >= 0.5)
                .mapToInt(Verdict::number)
                .max()
                .orElse(0);
        return own.stream()
                .filter(verdict -> verdict.number() >= lastAhead && verdict.loss() > 0)
                .max(Comparator.comparingDouble(Verdict::loss));
    }

    public int wastedBy(Side side) {
        return verdicts.stream()
                .filter(verdict -> verdict.mover() == side)
                .mapToInt(Verdict::wasted)
                .sum();
    }

    private static Analysis analyse(Position position, Engine engine, Pace pace, Budget budget) {
        budget.check();
        return engine.analyse(position, pace.limit(budget.withProgress(Progress.NONE), position), pace.nodeLimit(), 1);
    }

    private static int wasted(Board board, int move, Territories territories, Budget budget) {
        for (Board room : Rooms.of(board)) {
            if (!Rooms.isContested(room) && Cells.contains(room.moverLow, room.moverHigh, Moves.from(move))) {
                int before = territories.fill(room, budget, FILLING_NODES).least();
                room.play(move);
                room.pass();
                int after = Rooms.of(room).stream()
                        .mapToInt(part ->
                                territories.fill(part, budget, FILLING_NODES).most())
                        .sum();
                return Math.max(0, before - 1 - after);
            }
        }
        return 0;
    }
}
