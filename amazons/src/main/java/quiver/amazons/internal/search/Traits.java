package quiver.amazons.internal.search;

import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.board.Reach;
import quiver.amazons.internal.evaluation.Kernel;
import quiver.amazons.internal.evaluation.Neighbourhoods;
import quiver.amazons.internal.evaluation.ScalarKernel;

/**
 * What a step or an arrow does, as far as a few bit operations show: the shapes round its squares, and how it changes both
 * sides' reach. Each trait names one weight of a {@link Policy}, so any change here needs a new version of that format.
 */
public final class Traits {
    public static final int COUNT = 9;

    private static final int PATTERNS = Neighbourhoods.PATTERNS;
    private static final int GRADES = Kernel.GRADES;
    private static final int AMOUNTS = 6;
    private static final int CHANGES = 2 * GRADES - 1;
    private static final int ORIGIN = 2 * PATTERNS;
    private static final int OUTLOOK = ORIGIN + PATTERNS;
    private static final int FIRST_CHANGE = OUTLOOK + GRADES * GRADES;
    private static final int OF_A_KIND = FIRST_CHANGE + AMOUNTS * CHANGES;
    /** Those of steps, then those of arrows. */
    public static final int WEIGHTS = 2 * OF_A_KIND;

    private static final int KING_STEPS = 4;
    private static final int LARGEST_CHANGE = 100;
    private static final byte[] CHANGE = changes();

    private final Reach reach = new Reach();
    private final Board board = new Board();
    private final int[] before = new int[AMOUNTS];
    private final int[] after = new int[AMOUNTS];
    private final int[] places = new int[COUNT];
    private boolean ofArrows;
    private long threatenedLow;
    private long threatenedHigh;

    /** For arrows, the step has been made on the board. */
    public void lookAt(Board position, boolean arrows) {
        board.set(position);
        ofArrows = arrows;
        measure(board.moverLow, board.moverHigh, board.emptyLow, board.emptyHigh, before);
        threatenedLow = reach.low;
        threatenedHigh = reach.high;
    }

    /** The places of a move's {@link #COUNT} weights. The next call overwrites them. */
    public int[] of(int move) {
        int first = ofArrows ? OF_A_KIND : 0;
        int from = Moves.from(move);
        int to = Moves.to(move);
        int target = ofArrows ? Moves.arrow(move) : to;
        long low = Cells.low(target) | (ofArrows ? 0 : Cells.low(from));
        long high = Cells.high(target) | (ofArrows ? 0 : Cells.high(from));
        long emptyLow = board.emptyLow ^ low;
        long emptyHigh = board.emptyHigh ^ high;
        places[0] = first + 2 * pattern(target) + (Cells.contains(threatenedLow, threatenedHigh, target) ? 1 : 0);
        places[1] = first + ORIGIN + (!ofArrows ? pattern(from) : 2 * distance(to, target) + (target == from ? 1 : 0));
        reach.queenMoves(to, emptyLow, emptyHigh);
        places[2] = first
                + OUTLOOK
                + GRADES * grade(reach.count())
                + grade(Cells.count(reach.low & threatenedLow, reach.high & threatenedHigh));
        measure(
                board.moverLow ^ (ofArrows ? 0 : low),
                board.moverHigh ^ (ofArrows ? 0 : high),
                emptyLow,
                emptyHigh,
                after);
        for (int i = 0; i < AMOUNTS; i++) {
            places[3 + i] = first + FIRST_CHANGE + i * CHANGES + CHANGE[LARGEST_CHANGE + after[i] - before[i]];
        }
        return places;
    }

    private int pattern(int cell) {
        return Neighbourhoods.pattern(cell, board.emptyLow, board.emptyHigh, threatenedLow, threatenedHigh);
    }

    /** Counts each side's squares within a move, those that it alone has, and its lead by king steps. Leaves the opponent's in {@link #reach}. */
    private void measure(long moverLow, long moverHigh, long emptyLow, long emptyHigh, int[] amounts) {
        reach.spreadQueens(moverLow, moverHigh, emptyLow, emptyHigh);
        long ownLow = reach.low;
        long ownHigh = reach.high;
        reach.spreadQueens(board.opponentLow, board.opponentHigh, emptyLow, emptyHigh);
        int shared = Cells.count(ownLow & reach.low, ownHigh & reach.high);
        amounts[0] = Cells.count(ownLow, ownHigh);
        amounts[1] = reach.count();
        amounts[2] = amounts[0] - shared;
        amounts[3] = amounts[1] - shared;
        raceKings(moverLow, moverHigh, emptyLow, emptyHigh, amounts);
    }

    private void raceKings(long ownLow, long ownHigh, long emptyLow, long emptyHigh, int[] amounts) {
        long otherLow = board.opponentLow;
        long otherHigh = board.opponentHigh;
        long freeLow = emptyLow;
        long freeHigh = emptyHigh;
        int own = 0;
        int other = 0;
        for (int step = 0; step < KING_STEPS; step++) {
            long nextLow = Cells.aroundLow(ownLow, ownHigh) & freeLow;
            ownHigh = Cells.aroundHigh(ownLow, ownHigh) & freeHigh;
            ownLow = nextLow;
            nextLow = Cells.aroundLow(otherLow, otherHigh) & freeLow;
            otherHigh = Cells.aroundHigh(otherLow, otherHigh) & freeHigh;
            otherLow = nextLow;
            own += Cells.count(ownLow & ~otherLow, ownHigh & ~otherHigh);
            other += Cells.count(otherLow & ~ownLow, otherHigh & ~ownHigh);
            freeLow &= ~(ownLow | otherLow);
            freeHigh &= ~(ownHigh | otherHigh);
        }
        amounts[4] = own;
        amounts[5] = other;
    }

    /** The same for any turn or mirror image of the two cells, which are in line. */
    private static int distance(int a, int b) {
        int files = Math.abs(Cells.file(a) - Cells.file(b));
        int ranks = Math.abs(Cells.rank(a) - Cells.rank(b));
        return 2 * Math.max(files, ranks) + (files == ranks ? 1 : 0);
    }

    private static int grade(int count) {
        return CHANGE[LARGEST_CHANGE + count] - (GRADES - 1);
    }

    private static byte[] changes() {
        byte[] changes = new byte[2 * LARGEST_CHANGE + 1];
        for (int change = -LARGEST_CHANGE; change <= LARGEST_CHANGE; change++) {
            changes[LARGEST_CHANGE + change] =
                    (byte) (GRADES - 1 + Integer.signum(change) * ScalarKernel.grade(Math.abs(change)));
        }
        return changes;
    }
}
