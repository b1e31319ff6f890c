package quiver.amazons.internal.forecast;

import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Moves;

/**
 * A rough score for the moves of the position last forecast: the sum of one weight for each of a move's traits. It
 * says which moves deserve a forecast of their own.
 */
public final class MoveTraits {
    public static final int OF_STEP = 5;
    public static final int OF_MOVE = OF_STEP + 3;

    private static final int VALUES = 32;
    private static final int FROM = ForecastNetwork.FIRST_TRAIT;
    private static final int TO = FROM + ForecastInputs.PLAIN_ROWS;
    private static final int ARROW = TO + ForecastInputs.PLAIN_ROWS;
    private static final int TARGETS = ARROW + ForecastInputs.PLAIN_ROWS;
    private static final int REPLIES = TARGETS + VALUES;
    private static final int SLACK = REPLIES + VALUES;
    private static final int NEARNESS = SLACK + VALUES;
    private static final int FREE = NEARNESS + VALUES;
    static final int ROWS = 3 * ForecastInputs.PLAIN_ROWS + 4 * VALUES + 1;

    /** The places of the weights last summed. A step's come first, and a free move has only one. */
    public final int[] last = new int[OF_MOVE];

    private final ForecastInputs inputs;
    private final short[] weights;

    MoveTraits(ForecastInputs inputs, short[] weights) {
        this.inputs = inputs;
        this.weights = weights;
    }

    /** The step leaves her so many {@code targets} to shoot at, and the opponent so many squares to move to. */
    public int ofStep(int step, int targets, int replies) {
        last[0] = FROM + inputs.rowAt[Moves.from(step)];
        last[1] = FROM + inputs.outlookAt[Moves.from(step)];
        last[2] = TO + inputs.rowAt[Moves.to(step)];
        last[3] = TARGETS + Math.min(targets, VALUES - 1);
        last[4] = REPLIES + Math.min(replies, VALUES - 1);
        return weights[last[0]] + weights[last[1]] + weights[last[2]] + weights[last[3]] + weights[last[4]];
    }

    /**
     * The rest of a move's score. Its {@code slack} is 0 or more if counting squares might then prove the win, and
     * {@code isReply} is 1 if the opponent could have moved to the arrow's square.
     */
    public int ofArrow(int move, int slack, int isReply) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        int arrow = Moves.arrow(move);
        last[OF_STEP] = ARROW + inputs.rowAt[arrow];
        last[OF_STEP + 1] = SLACK + Math.max(0, Math.min(VALUES - 1, VALUES - 4 + slack));
        last[OF_STEP + 2] =
                NEARNESS + (touches(from, to) | touches(to, arrow) << 1 | touches(arrow, from) << 2 | isReply << 3);
        return weights[last[OF_STEP]] + weights[last[OF_STEP + 1]] + weights[last[OF_STEP + 2]];
    }

    public int ofFreeMove() {
        last[0] = FREE;
        return weights[FREE];
    }

    private static int touches(int cell, int other) {
        return (int) ((other < Long.SIZE ? Cells.besideLow(cell) : Cells.besideHigh(cell)) >>> other) & 1;
    }
}
