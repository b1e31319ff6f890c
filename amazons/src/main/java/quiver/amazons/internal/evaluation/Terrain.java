package quiver.amazons.internal.evaluation;

import static quiver.amazons.internal.board.Cells.CARRY;
import static quiver.amazons.internal.board.Cells.STRIDE;
import static quiver.amazons.internal.board.Cells.atLeastTwo;
import static quiver.amazons.internal.evaluation.Kernel.LANES;

import quiver.amazons.internal.board.Cells;

/** The empty squares of a batch, classed by the shape round them. An amazon's square counts as open. */
final class Terrain {
    final long[] empty = Kernel.newPlane();
    /** At most one open neighbour. */
    final long[] deadEnds = Kernel.newPlane();
    /** The open neighbours fall into groups that touch only through this square, so an arrow here may seal a room. */
    final long[] gaps = Kernel.newPlane();
    /** The empty squares that are not gaps. */
    final long[] broad = Kernel.newPlane();
    /** In an open 2×2 block. */
    final long[] roomy = Kernel.newPlane();
    /** In two such blocks or more. */
    final long[] airy = Kernel.newPlane();

    void classify(Batch batch) {
        System.arraycopy(batch.empty, 0, empty, 0, empty.length);
        for (int lane = 0; lane < LANES; lane++) {
            int upper = lane + LANES;
            long low = batch.empty[lane] | batch.mover[lane] | batch.opponent[lane];
            long high = batch.empty[upper] | batch.mover[upper] | batch.opponent[upper];
            classify(lane, low, low << STRIDE, low >>> STRIDE | high << CARRY);
            classify(upper, high, high << STRIDE | low >>> CARRY, high >>> STRIDE);
        }
    }

    /** Each direction's set holds the squares whose neighbour that way is open. */
    private void classify(int at, long level, long south, long north) {
        long west = level << 1;
        long east = level >>> 1;
        long northWest = north << 1;
        long northEast = north >>> 1;
        long southWest = south << 1;
        long southEast = south >>> 1;
        long column = level | south | north;
        long twoInColumn = level & (south | north) | south & north;
        long twoAround = twoInColumn << 1 | twoInColumn >>> 1 | atLeastTwo(north, south, column << 1, column >>> 1);
        deadEnds[at] = empty[at] & ~twoAround;
        gaps[at] = empty[at] & Cells.gaps(level, south, north);
        broad[at] = empty[at] & ~gaps[at];
        long first = north & northEast & east;
        long second = east & southEast & south;
        long third = south & southWest & west;
        long fourth = west & northWest & north;
        roomy[at] = empty[at] & (first | second | third | fourth);
        airy[at] = empty[at] & atLeastTwo(first, second, third, fourth);
    }
}
