package quiver.amazons.internal.evaluation;

import static quiver.amazons.internal.evaluation.Kernel.GRADES;
import static quiver.amazons.internal.evaluation.Kernel.LANES;
import static quiver.amazons.internal.evaluation.Survey.MOST_AMAZONS;

import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.evaluation.Survey.Army;

/**
 * The network's inputs. None changes when the board is turned, mirrored or enlarged by blocked squares. Any change here
 * needs a new version of the {@link Network} format.
 *
 * <p>The first {@link #COUNTS} rows of the network are each multiplied by a count of squares. Of the others, a few
 * are added as they are: one for the phase, and for each amazon one for her neighbours and one for each pair of her
 * counts.
 */
public final class Features {
    public static final int COUNTS = 7 + 2 * 58;
    /** Eight by the number of contested squares, then the same eight with an arrow still to shoot. */
    public static final int PHASES = 16;

    private static final int PAIRS = 7;
    private static final int ROWS_A_PAIR = GRADES * GRADES;
    private static final int ROWS_A_ROLE = PAIRS * ROWS_A_PAIR + Neighbourhoods.PATTERNS;
    private static final int FIRST_AMAZON_ROW = COUNTS + 2 * PHASES;
    /** An amazon's role is the mover's, the opponent's, or the one about to shoot. */
    public static final int ROWS = FIRST_AMAZON_ROW + 3 * ROWS_A_ROLE;

    public static final int MOST_ROWS = 1 + (PAIRS + 1) * 2 * MOST_AMAZONS;

    private static final int CONTESTED = 0;
    private static final int MOVERS_LEAD = 1;
    private static final int OPPONENTS_LEAD = 2;
    private static final byte[] PHASE = stages(1, 6, 14, 26, 42, 60, 76);

    private final Kernel kernel;
    private final Survey survey;
    private final Terrain terrain = new Terrain();
    private final Influence mover;
    private final Influence opponent;
    private final Tally tally = new Tally(COUNTS + 2 * MOST_AMAZONS * 2 * PAIRS);
    private final int[] rows = new int[MOST_ROWS * LANES];
    private final int[] rowCounts = new int[LANES];
    private final int[] phases = new int[LANES];

    public Features(Kernel kernel) {
        this.kernel = kernel;
        survey = new Survey(kernel);
        mover = new Influence(survey.mover, kernel);
        opponent = new Influence(survey.opponent, kernel);
        tally.add(survey.mover.ever, survey.opponent.ever);
        tally.add(terrain.empty, survey.mover.queenLead, survey.opponent.queenLead);
        tally.add(survey.mover.byQueen[0], survey.opponent.byQueen[0]);
        tally.add(survey.mover.byQueen[1], survey.opponent.byQueen[1]);
        tally.add(survey.mover.byKing[1], survey.opponent.byKing[1]);
        tally.add(mover.surely, opponent.surely);
        listCounts(mover, opponent);
        listCounts(opponent, mover);
        if (tally.size() != COUNTS) {
            throw new AssertionError("there are " + tally.size() + " counts");
        }
        for (int amazon = 0; amazon < MOST_AMAZONS; amazon++) {
            listPairs(mover, opponent, amazon);
            listPairs(opponent, mover, amazon);
        }
    }

    private void listCounts(Influence ours, Influence theirs) {
        Army own = ours.army;
        Army other = theirs.army;
        long[] empty = terrain.empty;
        tally.add(empty, own.byQueen);
        tally.add(empty, own.byKing);
        tally.add(empty, ours.soleMoves, ours.soleFar, ours.soleWalk, ours.soleLead);
        tally.add(ours.sealed, empty, terrain.roomy, terrain.deadEnds, terrain.gaps);
        tally.add(ours.sealable, empty, own.queenLead, own.queenSafe, other.byQueen[0], other.byQueen[1]);
        tally.add(own.byQueen[0], other.byQueen[1], other.ever, terrain.airy);
        tally.add(own.byQueen[1], other.byQueen[2], other.ever);
        tally.add(own.queenLead, terrain.roomy, terrain.airy, terrain.gaps, own.kingLead, other.kingLead);
        tally.add(own.queenLead, theirs.soleFar, theirs.freely, theirs.queenFront, theirs.kingFront);
        tally.add(own.queenSafe, empty, own.kingSafe);
        tally.add(own.kingLead, empty, terrain.airy, other.byQueen[0], other.byQueen[1], other.byKing[2]);
        tally.add(own.kingLead, ours.soleWalk, theirs.freely, theirs.kingFront, theirs.moveFront);
        tally.add(own.kingSafe, empty, other.byQueen[0], other.byQueen[1], theirs.moveFront);
        tally.add(other.byQueen[0], own.byKing[0], own.byKing[1], terrain.gaps, ours.soleMoves, ours.soleFar);
        tally.add(ours.soleFar, other.byQueen[1]);
        tally.add(empty, ours.freely, ours.moveFront);
    }

    private void listPairs(Influence ours, Influence theirs, int amazon) {
        Army own = ours.army;
        Army other = theirs.army;
        long[] empty = terrain.empty;
        tally.add(own.moves[amazon], empty, other.byQueen[0]);
        tally.add(own.moves[amazon], other.ever, ours.sealed);
        tally.add(own.moves[amazon], ours.soleMoves, other.kingLead);
        tally.add(ours.far[amazon], other.byQueen[1], ours.soleFar);
        tally.add(ours.near[amazon], empty, other.byQueen[0]);
        tally.add(ours.walk[amazon], own.kingLead, other.kingLead);
        tally.add(ours.walk[amazon], ours.soleWalk, theirs.surely);
    }

    public int count(int input, int lane) {
        return tally.get(input, lane);
    }

    /** Eight lanes to a count. */
    long[] counts() {
        return tally.counts;
    }

    public int rowCount(int lane) {
        return rowCounts[lane];
    }

    public int row(int index, int lane) {
        return rows[lane * MOST_ROWS + index];
    }

    public int phase(int lane) {
        return phases[lane];
    }

    /** The plain difference in territory, which bypasses the hidden units. */
    public int lead(int lane) {
        return tally.get(MOVERS_LEAD, lane) - tally.get(OPPONENTS_LEAD, lane);
    }

    public void extract(Batch batch) {
        survey.take(batch);
        terrain.classify(batch);
        mover.measure(batch.mover, survey.opponent, terrain);
        opponent.measure(batch.opponent, survey.mover, terrain);
        mover.compare(opponent, terrain);
        opponent.compare(mover, terrain);
        int end = firstCountOf(Math.max(survey.mover.amazonCount, survey.opponent.amazonCount), 0);
        kernel.count(tally.planes, end, tally.counts);
        kernel.gradePairs(tally.counts, COUNTS, end);
        for (int lane = 0; lane < LANES; lane++) {
            int contested = tally.get(CONTESTED, lane);
            phases[lane] = PHASE[contested] + (batch.shooter[lane] == Cells.NONE ? 0 : PHASES / 2);
            rows[lane * MOST_ROWS] = COUNTS + 2 * phases[lane] + (contested & 1);
            rowCounts[lane] = 1;
        }
        for (int amazon = 0; amazon < survey.mover.amazonCount; amazon++) {
            describe(batch, survey.mover.amazons[amazon], survey.opponent, firstCountOf(amazon, 0), 0);
        }
        for (int amazon = 0; amazon < survey.opponent.amazonCount; amazon++) {
            describe(batch, survey.opponent.amazons[amazon], survey.mover, firstCountOf(amazon, 1), 1);
        }
    }

    private static int firstCountOf(int amazon, int side) {
        return COUNTS + (2 * amazon + side) * 2 * PAIRS;
    }

    private void describe(Batch batch, long[] amazon, Army other, int firstCount, int side) {
        long[] counts = tally.counts;
        for (int lane = 0; lane < batch.size; lane++) {
            if ((amazon[lane] | amazon[lane + LANES]) != 0) {
                int cell = Cells.first(amazon[lane], amazon[lane + LANES]);
                int row = FIRST_AMAZON_ROW + (cell == batch.shooter[lane] ? 2 : side) * ROWS_A_ROLE;
                int at = lane * MOST_ROWS + rowCounts[lane];
                rowCounts[lane] += PAIRS + 1;
                for (int pair = 0; pair < PAIRS; pair++) {
                    rows[at + pair] = row + pair * ROWS_A_PAIR + (int) counts[(firstCount + 2 * pair) * LANES + lane];
                }
                rows[at + PAIRS] =
                        row + PAIRS * ROWS_A_PAIR + Neighbourhoods.pattern(cell, batch.empty, other.byQueen[0], lane);
            }
        }
    }

    /** For each count, how many of the thresholds it reaches. */
    private static byte[] stages(int... thresholds) {
        byte[] stages = new byte[Cells.COUNT];
        for (int threshold : thresholds) {
            for (int count = threshold; count < stages.length; count++) {
                stages[count]++;
            }
        }
        return stages;
    }
}
