package quiver.lab.internal.selfplay;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.evaluation.Batch;
import quiver.amazons.internal.evaluation.Kernel;

/**
 * Positions with their labels, packed as in a positions file. A sample is, big-endian:
 *
 * <pre>
 * 2 longs   the cells that are empty or hold the mover's amazons
 * 2 longs   the cells that are empty or hold the opponent's amazons
 * 1 byte    the cell of the opponent's amazon that has yet to shoot, or 127
 * 2 bytes   the mover's chance of winning, from 0 to 65535
 * </pre>
 */
public final class Samples {
    public static final int BYTES = 4 * Long.BYTES + 3;

    private static final int PER_BLOCK = 1 << 12;
    private static final float CERTAIN = Character.MAX_VALUE;

    private final List<ByteBuffer> blocks = new ArrayList<>();
    private int size;

    static void encode(Board board, int shooter, double chance, ByteBuffer out) {
        out.putLong(board.emptyLow | board.moverLow).putLong(board.emptyHigh | board.moverHigh);
        out.putLong(board.emptyLow | board.opponentLow).putLong(board.emptyHigh | board.opponentHigh);
        out.put((byte) shooter).putChar((char) Math.round(chance * CERTAIN));
    }

    public void addAll(GameSamples game) {
        byte[] encoded = game.samples();
        for (int at = 0; at + BYTES <= encoded.length; at += BYTES) {
            if (size++ % PER_BLOCK == 0) {
                blocks.add(ByteBuffer.allocate(PER_BLOCK * BYTES));
            }
            blocks.get(blocks.size() - 1).put(encoded, at, BYTES);
        }
    }

    /** Puts the sample at {@code at} in a lane of {@code batch}, and returns its label. */
    static float decode(ByteBuffer block, int at, Batch batch, int lane) {
        for (int half = 0; half < 2; half++) {
            long mover = block.getLong(at + half * Long.BYTES);
            long opponent = block.getLong(at + (2 + half) * Long.BYTES);
            batch.empty[lane + half * Kernel.LANES] = mover & opponent;
            batch.mover[lane + half * Kernel.LANES] = mover & ~opponent;
            batch.opponent[lane + half * Kernel.LANES] = opponent & ~mover;
        }
        batch.shooter[lane] = block.get(at + 32);
        return block.getChar(at + 33) / CERTAIN;
    }

    public int size() {
        return size;
    }

    /** Puts a sample's position in a lane of {@code batch}, and returns its label. */
    public float load(int sample, Batch batch, int lane) {
        return decode(blocks.get(sample / PER_BLOCK), sample % PER_BLOCK * BYTES, batch, lane);
    }
}
