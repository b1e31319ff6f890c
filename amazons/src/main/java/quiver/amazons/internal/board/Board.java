package quiver.amazons.internal.board;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import quiver.amazons.Piece;
import quiver.amazons.Position;
import quiver.amazons.Square;

/** The mutable board of every search: three sets of {@link Cells}, seen from the side to move. */
public final class Board {
    /** Each empty square can be reached from eight directions at most. */
    public static final int MOST_STEPS = 800;

    public long emptyLow;
    public long emptyHigh;
    public long moverLow;
    public long moverHigh;
    public long waiterLow;
    public long waiterHigh;

    private final Reach reach = new Reach();

    public static Board of(Position position) {
        Board board = new Board();
        Piece mover = position.sideToMove().amazon();
        for (int i = position.width() * position.height() - 1; i >= 0; i--) {
            Square square = new Square(i % position.width(), i / position.width());
            int cell = Cells.of(square);
            Piece piece = position.at(square);
            if (piece == Piece.NONE) {
                board.emptyLow |= Cells.low(cell);
                board.emptyHigh |= Cells.high(cell);
            } else if (piece == mover) {
                board.moverLow |= Cells.low(cell);
                board.moverHigh |= Cells.high(cell);
            } else if (piece != Piece.ARROW) {
                board.waiterLow |= Cells.low(cell);
                board.waiterHigh |= Cells.high(cell);
            }
        }
        return board;
    }

    public Board copy() {
        return new Board().set(this);
    }

    public Board set(Board other) {
        emptyLow = other.emptyLow;
        emptyHigh = other.emptyHigh;
        moverLow = other.moverLow;
        moverHigh = other.moverHigh;
        waiterLow = other.waiterLow;
        waiterHigh = other.waiterHigh;
        return this;
    }

    /** Blocks every square outside a set. */
    public void keep(long low, long high) {
        emptyLow &= low;
        emptyHigh &= high;
        moverLow &= low;
        moverHigh &= high;
        waiterLow &= low;
        waiterHigh &= high;
    }

    /** An arbitrary order, in which only equal boards tie. */
    public static int compare(Board a, Board b) {
        int order = Long.compare(a.emptyLow, b.emptyLow);
        order = order != 0 ? order : Long.compare(a.emptyHigh, b.emptyHigh);
        order = order != 0 ? order : Long.compare(a.moverLow, b.moverLow);
        order = order != 0 ? order : Long.compare(a.moverHigh, b.moverHigh);
        order = order != 0 ? order : Long.compare(a.waiterLow, b.waiterLow);
        return order != 0 ? order : Long.compare(a.waiterHigh, b.waiterHigh);
    }

    public int emptyCount() {
        return Cells.count(emptyLow, emptyHigh);
    }

    public boolean canMove() {
        return (Cells.aroundLow(moverLow, moverHigh) & emptyLow | Cells.aroundHigh(moverLow, moverHigh) & emptyHigh)
                != 0;
    }

    public boolean isLegal(int move) {
        int from = Moves.from(move);
        if (!Cells.contains(moverLow, moverHigh, from)
                || !Cells.contains(emptyLow, emptyHigh, Moves.to(move))
                || !Cells.contains(emptyLow | Cells.low(from), emptyHigh | Cells.high(from), Moves.arrow(move))) {
            return false;
        }
        reach.queenMoves(Moves.to(move), emptyLow | Cells.low(from), emptyHigh | Cells.high(from));
        return Cells.contains(reach.low, reach.high, from) && Cells.contains(reach.low, reach.high, Moves.arrow(move));
    }

    /** Moves the amazon, but leaves her arrow and the turn. A second call takes the step back. */
    public void step(int move) {
        long low = Cells.low(Moves.from(move)) | Cells.low(Moves.to(move));
        long high = Cells.high(Moves.from(move)) | Cells.high(Moves.to(move));
        moverLow ^= low;
        moverHigh ^= high;
        emptyLow ^= low;
        emptyHigh ^= high;
    }

    /** Ends a turn that {@link #step} began. */
    public void shoot(int arrow) {
        emptyLow ^= Cells.low(arrow);
        emptyHigh ^= Cells.high(arrow);
        pass();
    }

    public void play(int move) {
        step(move);
        shoot(Moves.arrow(move));
    }

    public void undo(int move) {
        shoot(Moves.arrow(move));
        step(move);
    }

    /** Swaps the sides. */
    public void pass() {
        long low = moverLow;
        long high = moverHigh;
        moverLow = waiterLow;
        moverHigh = waiterHigh;
        waiterLow = low;
        waiterHigh = high;
    }

    /** The squares one queen move from {@code cell}; the next call overwrites the result. */
    public Reach queenMoves(int cell) {
        return reach.queenMoves(cell, emptyLow, emptyHigh);
    }

    /** Lists the mover's steps in {@code out}, and returns how many there are. */
    public int listSteps(int[] out) {
        int count = 0;
        for (int half = 0; half < Cells.COUNT; half += Long.SIZE) {
            for (long amazons = half == 0 ? moverLow : moverHigh; amazons != 0; amazons &= amazons - 1) {
                int from = half + Long.numberOfTrailingZeros(amazons);
                queenMoves(from);
                for (long rest = reach.low; rest != 0; rest &= rest - 1) {
                    out[count++] = Moves.step(from, Long.numberOfTrailingZeros(rest));
                }
                for (long rest = reach.high; rest != 0; rest &= rest - 1) {
                    out[count++] = Moves.step(from, Long.SIZE + Long.numberOfTrailingZeros(rest));
                }
            }
        }
        return count;
    }

    /** Every legal move, in a new array. */
    public int[] legalMoves() {
        return legalMoves(new int[MOST_STEPS], new int[Cells.COUNT]);
    }

    /** The same for a hot loop, which lends room for {@link #MOST_STEPS} steps and {@link Cells#COUNT} arrows. */
    public int[] legalMoves(int[] steps, int[] arrows) {
        int stepCount = listSteps(steps);
        int[] moves = new int[stepCount * Math.min(36, emptyCount())];
        int count = 0;
        for (int i = 0; i < stepCount; i++) {
            step(steps[i]);
            int arrowCount = queenMoves(Moves.to(steps[i])).list(arrows);
            step(steps[i]);
            for (int j = 0; j < arrowCount; j++) {
                moves[count++] = Moves.withArrow(steps[i], arrows[j]);
            }
        }
        return Arrays.copyOf(moves, count);
    }

    /** Draws an amazon, her step and her arrow in turn. The mover must have a move. */
    public int randomMove(RandomGenerator random) {
        long freeLow = moverLow & Cells.aroundLow(emptyLow, emptyHigh);
        long freeHigh = moverHigh & Cells.aroundHigh(emptyLow, emptyHigh);
        int from = randomCell(freeLow, freeHigh, random);
        queenMoves(from);
        int to = randomCell(reach.low, reach.high, random);
        reach.queenMoves(to, emptyLow | Cells.low(from), emptyHigh | Cells.high(from));
        return Moves.withArrow(Moves.step(from, to), randomCell(reach.low, reach.high, random));
    }

    private static int randomCell(long low, long high, RandomGenerator random) {
        return Cells.select(low, high, random.nextInt(Cells.count(low, high)));
    }
}
