package quiver.amazons.internal.board;

import static quiver.amazons.internal.AmazonsMessages.BOARD;
import static quiver.amazons.internal.board.Cells.HALF_BITS;
import static quiver.amazons.internal.board.Cells.STRIDE;

import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import quiver.support.Budget;
import quiver.support.internal.Workers;

/** Counts move sequences, which checks the move generator. */
public final class Perft {
    /** Depth 4 from the start is just inside this. */
    private static final double MOST_POSITIONS = 2e10;

    private final Board board;
    private final Budget budget;
    private final int[][] steps;
    private final int[][] arrows;

    private Perft(Board board, int depth, Budget budget) {
        this.board = board;
        this.budget = budget;
        this.steps = new int[depth][Board.MOST_STEPS];
        this.arrows = new int[depth][Cells.COUNT];
    }

    public static long count(Board start, int depth, Budget budget) {
        return depth == 0 ? 1 : LongStream.of(countByMove(start, depth, budget)).sum();
    }

    /** The sequences that begin with each of the {@link Board#legalMoves()}. */
    public static long[] countByMove(Board start, int depth, Budget budget) {
        if (depth < 1) {
            throw BOARD.badInput("perft.depth", depth);
        }
        int[] moves = start.legalMoves();
        long[] counts = new long[moves.length];
        if (depth > start.emptyCount()) {
            return counts;
        }
        refuseIfEndless(start, depth);
        AtomicInteger next = new AtomicInteger();
        Workers.run(budget, (worker, share) -> {
            Perft perft = new Perft(start.copy(), depth, share);
            for (int i = next.getAndIncrement(); i < moves.length; i = next.getAndIncrement()) {
                share.progress().report("first moves counted", i, moves.length);
                perft.board.play(moves[i]);
                counts[i] = perft.count(depth - 1);
                perft.board.undo(moves[i]);
            }
        });
        return counts;
    }

    /** Knuth's estimate: the product of the choices along random lines. */
    private static void refuseIfEndless(Board start, int depth) {
        SplittableRandom random = new SplittableRandom(depth);
        int lines = 32;
        double positions = 0;
        for (int line = 0; line < lines; line++) {
            Board board = start.copy();
            double width = 1;
            for (int ply = 1; ply < depth && board.canMove(); ply++) {
                int[] moves = board.legalMoves();
                width *= moves.length;
                positions += width / lines;
                board.play(moves[random.nextInt(moves.length)]);
            }
        }
        if (positions > MOST_POSITIONS) {
            throw BOARD.pastLimit("perft.limit", depth, Math.round(Math.log10(positions)));
        }
    }

    private long count(int depth) {
        if (depth <= 1) {
            return depth == 0 ? 1 : countMoves();
        }
        budget.check();
        long total = 0;
        for (int i = board.listSteps(steps[depth]) - 1; i >= 0; i--) {
            int step = steps[depth][i];
            board.step(step);
            for (int j = board.queenMoves(Moves.to(step)).list(arrows[depth]) - 1; j >= 0; j--) {
                board.shoot(arrows[depth][j]);
                total += count(depth - 1);
                board.shoot(arrows[depth][j]);
            }
            board.step(step);
        }
        return total;
    }

    /** Slides all of an amazon's landing squares at once: parallel arrows never merge, so each bit is a move. */
    private int countMoves() {
        int total = 0;
        int[] amazons = arrows[0];
        for (int i = Cells.list(board.moverLow, board.moverHigh, amazons) - 1; i >= 0; i--) {
            Reach landings = board.queenMoves(amazons[i]);
            long low = board.emptyLow | Cells.low(amazons[i]);
            long high = board.emptyHigh | Cells.high(amazons[i]);
            total += countArrows(landings, low, high, 1)
                    + countArrows(landings, low, high, STRIDE - 1)
                    + countArrows(landings, low, high, STRIDE)
                    + countArrows(landings, low, high, STRIDE + 1);
        }
        return total;
    }

    private static int countArrows(Reach from, long emptyLow, long emptyHigh, int shift) {
        return countUp(from.low, from.high, emptyLow, emptyHigh, shift)
                + countDown(from.low, from.high, emptyLow, emptyHigh, shift);
    }

    /** The two directions are apart so that each is small enough to be inlined, with its shift as a constant. */
    private static int countUp(long low, long high, long emptyLow, long emptyHigh, int shift) {
        int total = 0;
        while ((low | high) != 0) {
            high = (high << shift | low >>> HALF_BITS - shift) & emptyHigh;
            low = low << shift & emptyLow;
            total += Cells.count(low, high);
        }
        return total;
    }

    private static int countDown(long low, long high, long emptyLow, long emptyHigh, int shift) {
        int total = 0;
        while ((low | high) != 0) {
            low = (low >>> shift | high << HALF_BITS - shift) & emptyLow;
            high = high >>> shift & emptyHigh;
            total += Cells.count(low, high);
        }
        return total;
    }
}
