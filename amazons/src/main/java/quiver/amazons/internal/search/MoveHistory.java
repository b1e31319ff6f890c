package quiver.amazons.internal.search;

import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Moves;

/**
 * A number for each step and arrow, learned as the search goes. Positions in one tree differ by a few squares, so what
 * held of a move in one of them mostly holds in the others.
 *
 * <p>The number is a sum of weights, one from the row of each context, such as the square where the opponent last landed.
 * The square that is stepped to or shot at picks the weight in a row.
 */
final class MoveHistory {
    private static final int ROW_BITS = 12;
    /** By context, in the order of {@link #rows}. */
    private static final float[] STEP_RATES = {0.05f, 0.05f, 0.05f, 0.05f, 0.2f, 0.1f, 0.05f};

    private static final float[] ARROW_RATES = {0.05f, 0.05f, 0.05f, 0.05f, 0.1f, 0.1f, 0.05f};

    private final float[] weights = new float[Cells.COUNT << ROW_BITS];
    private final int[] rows = new int[STEP_RATES.length];
    private Situation situation = new Situation();
    /** The amazon's square, or for arrows her step, that the last three rows were chosen for. */
    private int actor;

    /** What follows is about this situation, which must not change meanwhile. */
    void lookAt(Situation next) {
        situation = next;
        actor = -1;
        rows[0] = row(0, 0);
        rows[1] = row(1, Moves.to(next.lastMove));
        rows[2] = row(2, Moves.arrow(next.lastMove));
        rows[3] = row(3, Moves.to(next.moveBefore));
    }

    float get(int move) {
        int target = aim(move);
        float sum = 0;
        for (int row : rows) {
            sum += weights[row + target];
        }
        return sum;
    }

    /** Moves the number about half of {@code change}, and those of like moves less far. */
    void learn(int move, float change) {
        int target = aim(move);
        float[] rates = situation.choosesArrow() ? ARROW_RATES : STEP_RATES;
        for (int i = 0; i < rows.length; i++) {
            weights[rows[i] + target] += rates[i] * change;
        }
    }

    private int aim(int move) {
        boolean isArrow = situation.choosesArrow();
        int next = isArrow ? Moves.stepOf(move) : Moves.from(move);
        if (next != actor) {
            actor = next;
            rows[4] = row(4, isArrow ? Moves.to(move) : actor);
            rows[5] = row(5, actor << 14 | Moves.stepOf(situation.lastMove));
            rows[6] = row(6, isArrow ? Moves.from(move) : actor << 7 | Moves.to(situation.moveBefore));
        }
        return isArrow ? Moves.arrow(move) : Moves.to(move);
    }

    private int row(int context, int key) {
        long name = (long) key << 5 | context << 2 | situation.kind();
        return (int) ((name + 1) * 0x9E37_79B9_7F4A_7C15L >>> Long.SIZE - ROW_BITS) * Cells.COUNT;
    }
}
