package quiver.lab.internal.selfplay;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import quiver.lab.internal.job.Journal;

/**
 * One game of a positions file: its {@link Samples}, and what the search visited in those that were searched. Big-endian:
 *
 * <pre>
 * 2 bytes   the number of samples, which follow
 * then for each search, to the end:
 * 2 bytes   the index of its sample
 * 1 byte    the number of moves, and for each an int that packs it as {@link Moves} does, and an int of visits
 * </pre>
 */
public final class GameSamples {
    /** Version 1 has the samples alone. */
    public static final Journal FILE = new Journal("positions", List.of(samples -> pack(samples, new byte[0])));

    static final int MOST_MOVES = 32;

    /** A move, and how many simulations began with it. */
    record Visit(int move, int count) {}

    private final ByteBuffer bytes;

    public GameSamples(byte[] entry) {
        bytes = ByteBuffer.wrap(entry);
    }

    static byte[] pack(byte[] samples, byte[] searches) {
        return ByteBuffer.allocate(Character.BYTES + samples.length + searches.length)
                .putChar((char) (samples.length / Samples.BYTES))
                .put(samples)
                .put(searches)
                .array();
    }

    static void encodeSearch(int sample, List<Visit> visits, ByteBuffer out) {
        out.putChar((char) sample).put((byte) visits.size());
        visits.forEach(visit -> out.putInt(visit.move).putInt(visit.count));
    }

    public int size() {
        return bytes.getChar(0);
    }

    byte[] samples() {
        return Arrays.copyOfRange(bytes.array(), Character.BYTES, Character.BYTES + size() * Samples.BYTES);
    }

    /** For each sample, the most visited moves first. */
    List<List<Visit>> visits() {
        List<List<Visit>> all = new ArrayList<>(Collections.nCopies(size(), List.of()));
        bytes.position(Character.BYTES + size() * Samples.BYTES);
        while (bytes.hasRemaining()) {
            int sample = bytes.getChar();
            List<Visit> visits = new ArrayList<>();
            for (int left = bytes.get(); left > 0; left--) {
                visits.add(new Visit(bytes.getInt(), bytes.getInt()));
            }
            all.set(sample, visits);
        }
        return all;
    }
}
