package quiver.theory.impartial.internal.heap;

import org.jspecify.annotations.Nullable;

/**
 * Renumbers values so that each run of eight codes, a <em>plane</em>, is all rare or all common. The code of an option
 * is the xor of its heaps' codes, and within each kind the order of values is kept.
 *
 * <pre>
 *   bits 4 up   bit 3    bits 0-2
 *   rank / 8    common   rank % 8      rank: the value without the lowest bit of the mask, which the others determine
 * </pre>
 *
 * Without a sparse space every value counts as rare, and is its own code.
 */
final class Coding {
    /** From one plane to the next of its kind. */
    final int planeStep;

    /** Codes and values are below this. */
    final int size;

    private final int[] codes;
    private final int[] values;

    Coding(@Nullable SparseSpace space, int largestValue) {
        planeStep = space == null ? 1 : 2;
        size = Math.max(16, 2 * Integer.highestOneBit(largestValue | (space == null ? 0 : space.mask())));
        codes = new int[2 * size];
        values = new int[2 * size];
        for (int parity = 0; parity < 2; parity++) {
            for (int value = 0; value < size; value++) {
                int code = space == null ? value : code(space, value, parity);
                codes[parity * size + value] = code;
                values[parity * size + code] = value;
            }
        }
    }

    private static int code(SparseSpace space, int value, int heap) {
        int below = Integer.lowestOneBit(space.mask()) - 1;
        int rank = value >> 1 & ~below | value & below;
        return rank >> 3 << 4 | (space.isCommon(value, heap) ? 8 : 0) | rank & 7;
    }

    int codeOf(int value, int heap) {
        return codes[(heap & 1) * size + value];
    }

    int valueOf(int code, int heap) {
        return values[(heap & 1) * size + code];
    }

    /** How many planes hold every value up to this one. It is a multiple of {@link #planeStep}. */
    int planesFor(int largestValue) {
        int code = 0;
        for (int value = 0; value <= Math.min(largestValue, size - 1); value++) {
            code = Math.max(code, codes[value]);
        }
        return (code >> 3 | planeStep - 1) + 1;
    }
}
