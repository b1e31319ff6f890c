package quiver.amazons.internal.evaluation;

import static quiver.amazons.internal.evaluation.Network.HIDDEN;
import static quiver.amazons.internal.evaluation.Network.PRODUCTS;

import java.util.Arrays;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Reach;

/** One position at a time, for JVMs without the Vector API. Not for sharing between threads. */
public final class ScalarKernel implements Kernel {
    private final Reach reach = new Reach();
    private final short[] sums = new short[HIDDEN];

    @Override
    public String name() {
        return "scalar";
    }

    @Override
    public void spreadQueens(long[] from, long[] empty, long[] out) {
        for (int lane = 0; lane < LANES; lane++) {
            reach.spreadQueens(from[lane], from[lane + LANES], empty[lane], empty[lane + LANES]);
            out[lane] = reach.low;
            out[lane + LANES] = reach.high;
        }
    }

    @Override
    public void spreadKings(long[] from, long[] empty, long[] out) {
        for (int lane = 0; lane < LANES; lane++) {
            long low = from[lane];
            long high = from[lane + LANES];
            out[lane] = low | Cells.aroundLow(low, high) & empty[lane];
            out[lane + LANES] = high | Cells.aroundHigh(low, high) & empty[lane + LANES];
        }
    }

    @Override
    public void addDifference(long[] a, long[] b, long[] out) {
        for (int i = 0; i < 2 * LANES; i++) {
            out[i] |= a[i] & ~b[i];
        }
    }

    @Override
    public boolean exceeds(long[] a, long[] b, long[] oldA, long[] oldB) {
        long extra = 0;
        for (int i = 0; i < 2 * LANES; i++) {
            extra |= (a[i] | b[i]) & ~(oldA[i] | oldB[i]);
        }
        return extra != 0;
    }

    @Override
    public void flood(long[] from, long[] open, long[] out) {
        for (int lane = 0; lane < LANES; lane++) {
            long low = from[lane];
            long high = from[lane + LANES];
            do {
                out[lane] = low;
                out[lane + LANES] = high;
                low |= Cells.aroundLow(low, high) & open[lane];
                high |= Cells.aroundHigh(low, high) & open[lane + LANES];
            } while (low != out[lane] || high != out[lane + LANES]);
        }
    }

    @Override
    public void keepSole(long[][] planes, int count, long[] out) {
        for (int i = 0; i < 2 * LANES; i++) {
            long once = 0;
            long twice = 0;
            for (int plane = 0; plane < count; plane++) {
                twice |= once & planes[plane][i];
                once |= planes[plane][i];
            }
            out[i] = once ^ twice;
        }
    }

    @Override
    public void count(long[][] planes, int pairs, long[] out) {
        for (int pair = 0; pair < pairs; pair++) {
            for (int lane = 0; lane < LANES; lane++) {
                out[pair * LANES + lane] = Batch.count(planes[2 * pair], planes[2 * pair + 1], lane);
            }
        }
    }

    @Override
    public void gradePairs(long[] counts, int first, int end) {
        for (int pair = first; pair < end; pair += 2) {
            for (int at = pair * LANES; at < (pair + 1) * LANES; at++) {
                counts[at] = grade(counts[at]) * GRADES + grade(counts[at + LANES]);
            }
        }
    }

    /** See {@link Kernel#gradePairs}. */
    public static long grade(long count) {
        return Math.min(
                Math.min(count, (count + 5) / 2), Math.min((count + 19) / 4, Math.min((count + 61) / 8, GRADES - 1)));
    }

    @Override
    public void infer(Network network, Features features, int lanes, int[] out) {
        for (int lane = 0; lane < lanes; lane++) {
            out[lane] = infer(network, features, lane);
        }
    }

    private int infer(Network network, Features features, int lane) {
        Arrays.fill(sums, (short) 0);
        for (int input = 0; input < Features.COUNTS; input++) {
            addRow(network.rows, input, features.count(input, lane));
        }
        for (int i = 0; i < features.rowCount(lane); i++) {
            addRow(network.rows, features.row(i, lane), 1);
        }
        int total = 0;
        for (int unit = 0; unit < PRODUCTS; unit++) {
            int product = clip(sums[unit]) * clip(sums[unit + PRODUCTS]) / Network.ONE;
            total += product * network.outputWeight(features.phase(lane), unit);
        }
        return total;
    }

    private static int clip(short sum) {
        return Math.min(Math.max(sum, 0), Network.ONE);
    }

    private void addRow(short[] rows, int row, int times) {
        for (int unit = 0; unit < HIDDEN; unit++) {
            sums[unit] = (short) (sums[unit] + rows[row * HIDDEN + unit] * times);
        }
    }
}
