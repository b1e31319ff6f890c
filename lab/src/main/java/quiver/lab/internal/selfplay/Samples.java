package quiver.lab.internal.selfplay;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.evaluation.Batch;
import quiver.lab.internal.job.Journal;

/**
 * Positions with their labels, packed as in a positions file. A sample is, big-endian:
 *
 * <pre>
 * 2 longs   the cells that are empty or hold the mover's amazons
 * 2 longs   the cells that are empty or hold the waiter's amazons
 * 1 byte    the cell of the waiter's amazon that has yet to shoot, or 127
 * 2 bytes   the mover's chance of winning, from 0 to 65535
 * </pre>
 */
public final class Samples {
    public static final Journal FILE = new Journal("positions");
    public static final int BYTES = 4 * Long.BYTES + 3;

    private static final int PER_BLOCK = 1 << 12;
    private static final float CERTAIN = Character.MAX_VALUE;

    private final List<ByteBuffer> blocks = new ArrayList<>();
    private int size;

    static void encode(Board board, int shooter, double chance, ByteBuffer out) {
        out.putLong(board.emptyLow | board.moverLow).putLong(board.emptyHigh | board.moverHigh);
        out.putLong(board.emptyLow | board.waiterLow).putLong(board.emptyHigh | board.waiterHigh);
        out.put((byte) shooter).putChar((char) Math.round(chance * CERTAIN));
    }

    public void addAll(byte[] encoded) {
        for (int at = 0; at + BYTES <= encoded.length; at += BYTES) {
            if (size++ % PER_BLOCK == 0) {
                blocks.add(ByteBuffer.allocate(PER_BLOCK * BYTES));
            }
            blocks.get(blocks.size() - 1).put(encoded, at, BYTES);
        }
    }

    public int size() {
        return size;
    }

    /** Puts a sample's position in a lane of {@code batch}, by way of {@code scratch}, and returns its label. */
    public float load(int sample, Board scratch, Batch batch, int lane) {
        ByteBuffer block = blocks.get(sample / PER_BLOCK);
        int at = sample % PER_BLOCK * BYTES;
        scratch.emptyLow = block.getLong(at) & block.getLong(at + 16);
        scratch.emptyHigh = block.getLong(at + 8) & block.getLong(at + 24);
        scratch.moverLow = block.getLong(at) ^ scratch.emptyLow;
        scratch.moverHigh = block.getLong(at + 8) ^ scratch.emptyHigh;
        scratch.waiterLow = block.getLong(at + 16) ^ scratch.emptyLow;
        scratch.waiterHigh = block.getLong(at + 24) ^ scratch.emptyHigh;
        batch.set(lane, scratch, block.get(at + 32));
        return block.getChar(at + 33) / CERTAIN;
    }
}
