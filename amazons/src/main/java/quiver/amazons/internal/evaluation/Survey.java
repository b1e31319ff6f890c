package quiver.amazons.internal.evaluation;

import static quiver.amazons.internal.evaluation.Kernel.LANES;

import java.util.Arrays;
import quiver.amazons.internal.board.Cells;

/** How far each side is from each square, for all the positions of a batch. Both evaluations start from this. */
public final class Survey {
    /** Amazons past this many a side count for territory, but are not looked at one by one. */
    static final int MOST_AMAZONS = 6;

    final Army mover = new Army();
    final Army opponent = new Army();
    private final Kernel kernel;

    /** One side's planes. Those of distances hold the amazons' own squares too. */
    static final class Army {
        /** Squares within 1, 2 and 3 queen moves. */
        final long[][] byQueen = Kernel.newPlanes(3);
        /** Squares within 1 to 5 king steps. */
        final long[][] byKing = Kernel.newPlanes(5);

        final long[] ever = Kernel.newPlane();
        /** Squares reached in fewer queen moves than the other side needs. */
        final long[] queenLead = Kernel.newPlane();
        /** The same, by two moves or more. */
        final long[] queenSafe = Kernel.newPlane();

        final long[] kingLead = Kernel.newPlane();
        /** Squares reached in at least three king steps fewer. */
        final long[] kingSafe = Kernel.newPlane();

        /** Each amazon's square, and with it the squares that she can move to. */
        final long[][] amazons = Kernel.newPlanes(MOST_AMAZONS);

        final long[][] moves = Kernel.newPlanes(MOST_AMAZONS);
        int amazonCount;

        private final long[][] spare = Kernel.newPlanes(4);
        private final long[] unlisted = Kernel.newPlane();

        /** Where the squares within {@code distance} go: the first few are kept, and the rest take turns. */
        private long[] layer(long[][] kept, int distance) {
            return distance <= kept.length ? kept[distance - 1] : spare[distance & 3];
        }
    }

    public Survey(Kernel kernel) {
        this.kernel = kernel;
    }

    public void take(Batch batch) {
        listAmazons(mover, batch.mover, batch.empty);
        listAmazons(opponent, batch.opponent, batch.empty);
        raceQueens(batch);
        raceKings(batch);
    }

    /** The empty squares that both sides can still reach. */
    public int contested(int lane) {
        return Batch.count(mover.ever, opponent.ever, lane);
    }

    /** Who reaches a cell first by queen moves: 1 for the mover, -1 for the opponent, else 0. */
    public int owner(int cell, int lane) {
        return contains(mover.queenLead, cell, lane) ? 1 : contains(opponent.queenLead, cell, lane) ? -1 : 0;
    }

    public boolean isReachable(int cell, int lane) {
        return contains(mover.ever, cell, lane) || contains(opponent.ever, cell, lane);
    }

    private static boolean contains(long[] plane, int cell, int lane) {
        return Cells.contains(plane[lane], plane[lane + LANES], cell);
    }

    private void listAmazons(Army army, long[] amazons, long[] empty) {
        long[] rest = army.unlisted;
        System.arraycopy(amazons, 0, rest, 0, 2 * LANES);
        int count = 0;
        long left;
        do {
            long[] amazon = army.amazons[count];
            left = 0;
            for (int lane = 0; lane < LANES; lane++) {
                long low = rest[lane];
                long high = rest[lane + LANES];
                amazon[lane] = low & -low;
                amazon[lane + LANES] = high & -high & (low - 1 & ~low) >> 63;
                rest[lane] = low ^ amazon[lane];
                rest[lane + LANES] = high ^ amazon[lane + LANES];
                left |= rest[lane] | rest[lane + LANES];
            }
            kernel.spreadQueens(amazon, empty, army.moves[count++]);
        } while (left != 0 && count < MOST_AMAZONS);
        army.amazonCount = count;
    }

    private void raceQueens(Batch batch) {
        clear(mover.queenLead, mover.queenSafe, opponent.queenLead, opponent.queenSafe);
        long[] ours = batch.mover;
        long[] theirs = batch.opponent;
        for (int distance = 1; ; distance++) {
            long[] nextOurs = mover.layer(mover.byQueen, distance);
            long[] nextTheirs = opponent.layer(opponent.byQueen, distance);
            kernel.spreadQueens(ours, batch.empty, nextOurs);
            kernel.spreadQueens(theirs, batch.empty, nextTheirs);
            kernel.addDifference(nextOurs, nextTheirs, mover.queenLead);
            kernel.addDifference(nextTheirs, nextOurs, opponent.queenLead);
            kernel.addDifference(ours, nextTheirs, mover.queenSafe);
            kernel.addDifference(theirs, nextOurs, opponent.queenSafe);
            if (distance >= 3
                    && !kernel.exceeds(nextOurs, nextOurs, ours, ours)
                    && !kernel.exceeds(nextTheirs, nextTheirs, theirs, theirs)) {
                break;
            }
            ours = nextOurs;
            theirs = nextTheirs;
        }
        System.arraycopy(ours, 0, mover.ever, 0, 2 * LANES);
        System.arraycopy(theirs, 0, opponent.ever, 0, 2 * LANES);
    }

    private void raceKings(Batch batch) {
        clear(mover.kingLead, mover.kingSafe, opponent.kingLead, opponent.kingSafe);
        long[] ours = batch.mover;
        long[] theirs = batch.opponent;
        long[] earlierOurs = ours;
        long[] earlierTheirs = theirs;
        for (int distance = 1; ; distance++) {
            long[] nextOurs = mover.layer(mover.byKing, distance);
            long[] nextTheirs = opponent.layer(opponent.byKing, distance);
            kernel.spreadKings(ours, batch.empty, nextOurs);
            kernel.spreadKings(theirs, batch.empty, nextTheirs);
            kernel.addDifference(nextOurs, nextTheirs, mover.kingLead);
            kernel.addDifference(nextTheirs, nextOurs, opponent.kingLead);
            kernel.addDifference(earlierOurs, nextTheirs, mover.kingSafe);
            kernel.addDifference(earlierTheirs, nextOurs, opponent.kingSafe);
            // Every lead is settled two steps after the last square was claimed.
            if (distance >= mover.byKing.length
                    && !kernel.exceeds(mover.ever, opponent.ever, earlierOurs, earlierTheirs)) {
                return;
            }
            earlierOurs = ours;
            earlierTheirs = theirs;
            ours = nextOurs;
            theirs = nextTheirs;
        }
    }

    private static void clear(long[] a, long[] b, long[] c, long[] d) {
        Arrays.fill(a, 0);
        Arrays.fill(b, 0);
        Arrays.fill(c, 0);
        Arrays.fill(d, 0);
    }
}
