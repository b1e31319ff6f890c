package quiver.amazons.internal.evaluation;

import static quiver.amazons.internal.evaluation.Kernel.LANES;
import static quiver.amazons.internal.evaluation.Survey.MOST_AMAZONS;

import quiver.amazons.internal.evaluation.Survey.Army;

/** The planes that the network sees of one side, beyond those of the {@link Survey}. */
final class Influence {
    final Army army;

    /** For each amazon, the squares within two queen moves. */
    final long[][] far = Kernel.newPlanes(MOST_AMAZONS);
    /** Those within two king steps. */
    final long[][] near = Kernel.newPlanes(MOST_AMAZONS);
    /** Those within three. */
    final long[][] walk = Kernel.newPlanes(MOST_AMAZONS);

    /** The squares that are among the moves of exactly one amazon. */
    final long[] soleMoves = Kernel.newPlane();

    final long[] soleFar = Kernel.newPlane();
    final long[] soleWalk = Kernel.newPlane();
    /** The territory that depends on one amazon. */
    final long[] soleLead = Kernel.newPlane();

    /** Reached without passing a gap. */
    final long[] surely = Kernel.newPlane();
    /** Reached without passing next to an opposing amazon. */
    final long[] freely = Kernel.newPlane();
    /** Out of the other side's reach. */
    final long[] sealed = Kernel.newPlane();
    /** Out of its reach if the gaps were closed. */
    final long[] sealable = Kernel.newPlane();

    /** Within a king step of the lead by queen moves. */
    final long[] queenFront = Kernel.newPlane();

    final long[] kingFront = Kernel.newPlane();
    final long[] moveFront = Kernel.newPlane();

    private final Kernel kernel;
    private final long[] unguarded = Kernel.newPlane();

    Influence(Army army, Kernel kernel) {
        this.army = army;
        this.kernel = kernel;
    }

    void measure(long[] amazons, Army other, Terrain terrain) {
        long[] empty = terrain.empty;
        for (int amazon = 0; amazon < army.amazonCount; amazon++) {
            kernel.spreadQueens(army.moves[amazon], empty, far[amazon]);
            kernel.spreadKings(army.amazons[amazon], empty, walk[amazon]);
            kernel.spreadKings(walk[amazon], empty, near[amazon]);
            kernel.spreadKings(near[amazon], empty, walk[amazon]);
        }
        kernel.keepSole(army.moves, army.amazonCount, soleMoves);
        kernel.keepSole(far, army.amazonCount, soleFar);
        kernel.keepSole(walk, army.amazonCount, soleWalk);
        for (int i = 0; i < 2 * LANES; i++) {
            unguarded[i] = empty[i] & ~other.byKing[0][i];
            soleLead[i] = soleFar[i] & army.queenLead[i];
            sealed[i] = army.ever[i] & ~other.ever[i] & empty[i];
        }
        kernel.flood(amazons, terrain.broad, surely);
        kernel.flood(amazons, unguarded, freely);
        kernel.spreadKings(army.queenLead, empty, queenFront);
        kernel.spreadKings(army.kingLead, empty, kingFront);
        kernel.spreadKings(army.byQueen[0], empty, moveFront);
    }

    /** After both sides are measured. */
    void compare(Influence other, Terrain terrain) {
        for (int i = 0; i < 2 * LANES; i++) {
            sealable[i] = surely[i] & ~other.surely[i] & terrain.empty[i];
        }
    }
}
