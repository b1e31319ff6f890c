package quiver.amazons.internal.board;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** The mutable board of every search: three sets of {@link Cells}, seen from the side to move. */
public final class Board {
    /** Each empty square can be reached from eight directions at most. */
    public static final int MOST_STEPS = 800;

    public static final int WORDS = 6;

    public long emptyLow;
    public long emptyHigh;
    public long moverLow;
    public long moverHigh;
    public long opponentLow;
    public long opponentHigh;

    private final Reach reach = new Reach();

    /** Takes a FEN just as the public {@code Position} writes it, which is how this package needs none of the API. */
    public static Board of(String fen) {
        Board board = new Board();
        char mover = fen.endsWith("w") ? 'Q' : 'q';
        int rank = 0;
        int file = 0;
        for (int at = fen.indexOf('/'); at >= 0; at = fen.indexOf('/', at + 1)) {
            rank++;
        }
        for (int at = 0; fen.charAt(at) != ' '; at++) {
            char symbol = fen.charAt(at);
            if (symbol == '/') {
                rank--;
                file = 0;
            } else if (symbol >= '0' && symbol <= '9') {
                // A 0 ends a 10, whose 1 was counted.
                int run = symbol == '0' ? 9 : symbol - '0';
                int cell = Cells.of(file, rank);
                board.emptyLow |= Cells.low(cell) * ((1 << run) - 1);
                board.emptyHigh |= Cells.high(cell) * ((1 << run) - 1);
                file += run;
            } else if (symbol == mover) {
                board.moverLow |= Cells.low(Cells.of(file, rank));
                board.moverHigh |= Cells.high(Cells.of(file++, rank));
            } else if (symbol != '*') {
                board.opponentLow |= Cells.low(Cells.of(file, rank));
                board.opponentHigh |= Cells.high(Cells.of(file++, rank));
            } else {
                file++;
            }
        }
        return board;
    }

    /** The board that {@link #store} put there. */
    public static Board load(long[] words, int at) {
        Board board = new Board();
        board.emptyLow = words[at];
        board.emptyHigh = words[at + 1];
        board.moverLow = words[at + 2];
        board.moverHigh = words[at + 3];
        board.opponentLow = words[at + 4];
        board.opponentHigh = words[at + 5];
        return board;
    }

    /** Writes {@link #WORDS} longs. */
    public void store(long[] words, int at) {
        words[at] = emptyLow;
        words[at + 1] = emptyHigh;
        words[at + 2] = moverLow;
        words[at + 3] = moverHigh;
        words[at + 4] = opponentLow;
        words[at + 5] = opponentHigh;
    }

    public Board copy() {
        return new Board().set(this);
    }

    /** A new board, after a move. */
    public Board after(int move) {
        Board next = copy();
        next.play(move);
        return next;
    }

    /** A new board, with the sides swapped. */
    public Board passed() {
        Board next = copy();
        next.pass();
        return next;
    }

    public Board set(Board other) {
        emptyLow = other.emptyLow;
        emptyHigh = other.emptyHigh;
        moverLow = other.moverLow;
        moverHigh = other.moverHigh;
        opponentLow = other.opponentLow;
        opponentHigh = other.opponentHigh;
        return this;
    }

    /** Blocks every square outside a set. */
    public void keep(long low, long high) {
        emptyLow &= low;
        emptyHigh &= high;
        moverLow &= low;
        moverHigh &= high;
        opponentLow &= low;
        opponentHigh &= high;
    }

    /** Blocks every square of {@code room}, which is a part of this board. */
    public void remove(Board room) {
        keep(~room.openLow(), ~room.openHigh());
    }

    /** The low half of the squares that are not blocked. */
    public long openLow() {
        return emptyLow | moverLow | opponentLow;
    }

    public long openHigh() {
        return emptyHigh | moverHigh | opponentHigh;
    }

    /** An arbitrary order, in which only equal boards tie. */
    public static int compare(Board a, Board b) {
        int order = Long.compare(a.emptyLow, b.emptyLow);
        order = order != 0 ? order : Long.compare(a.emptyHigh, b.emptyHigh);
        order = order != 0 ? order : Long.compare(a.moverLow, b.moverLow);
        order = order != 0 ? order : Long.compare(a.moverHigh, b.moverHigh);
        order = order != 0 ? order : Long.compare(a.opponentLow, b.opponentLow);
        return order != 0 ? order : Long.compare(a.opponentHigh, b.opponentHigh);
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
        moverLow = opponentLow;
        moverHigh = opponentHigh;
        opponentLow = low;
        opponentHigh = high;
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

    /** The same, in rising order of the start, the landing square and the arrow. */
    public int[] sortedMoves() {
        int[] moves = legalMoves();
        Arrays.setAll(moves, i -> reversed(moves[i]));
        Arrays.sort(moves);
        Arrays.setAll(moves, i -> reversed(moves[i]));
        return moves;
    }

    private static int reversed(int move) {
        return Moves.withArrow(Moves.step(Moves.arrow(move), Moves.to(move)), Moves.from(move));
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
