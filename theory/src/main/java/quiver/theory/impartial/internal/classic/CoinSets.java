package quiver.theory.impartial.internal.classic;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.theory.impartial.internal.lists.Lazy;

/** The sets that a colouring move may flip: connected, and with nothing below or to the right of one corner coin. */
record CoinSets(Coins board, int corner) {
    int area() {
        return (board.row(corner) + 1) * (board.column(corner) + 1);
    }

    private record Growth(BitSet chosen, BitSet open, BitSet met) {}

    /** Every such set once. A set grows by one neighbour; the sets that follow it do without that neighbour. */
    Iterable<BitSet> all() {
        return Lazy.from(() -> {
            ArrayDeque<Growth> stack = new ArrayDeque<>(List.of(new Growth(new BitSet(), only(corner), only(corner))));
            return () -> grow(stack);
        });
    }

    private @Nullable BitSet grow(ArrayDeque<Growth> stack) {
        while (!stack.isEmpty() && stack.element().open.isEmpty()) {
            stack.pop();
        }
        Growth from = stack.peek();
        if (from == null) {
            return null;
        }
        int coin = from.open.length() - 1;
        from.open.clear(coin);
        Growth grown = new Growth((BitSet) from.chosen.clone(), (BitSet) from.open.clone(), (BitSet) from.met.clone());
        grown.chosen.set(coin);
        neighbours(coin).filter(other -> !from.met.get(other)).forEach(grown.open::set);
        grown.met.or(grown.open);
        stack.push(grown);
        return grown.chosen;
    }

    /** Whether {@code coins}, whose last coin is the corner, is such a set. */
    boolean includes(BitSet coins) {
        BitSet unreached = (BitSet) coins.clone();
        ArrayDeque<Integer> reached = new ArrayDeque<>();
        for (reached.add(corner), unreached.clear(corner); !reached.isEmpty(); ) {
            neighbours(reached.remove()).filter(unreached::get).forEach(coin -> {
                unreached.clear(coin);
                reached.add(coin);
            });
        }
        return unreached.isEmpty();
    }

    private IntStream neighbours(int coin) {
        return IntStream.of(
                        board.column(coin) > 0 ? coin - 1 : -1,
                        board.column(coin) < board.column(corner) ? coin + 1 : -1,
                        coin - board.columns(),
                        board.row(coin) < board.row(corner) ? coin + board.columns() : -1)
                .filter(other -> other >= 0);
    }

    private static BitSet only(int coin) {
        BitSet set = new BitSet();
        set.set(coin);
        return set;
    }

    /** A set whose values xor to {@code change}. The highest bit of that must be the corner's value. */
    BitSet withValue(BigInteger change) {
        return new Construction(change).build();
    }

    /**
     * A spine runs from the corner to the edge of the board, and along the edge towards the origin. Beside it lies one
     * coin of every value from 4 up, so those bits are chosen freely, from the highest down. Edge coins have small
     * values, which the later choices correct. The board is transposed if that makes the corner's row the smaller.
     */
    private final class Construction {
        private final boolean transposed = board.row(corner) > board.column(corner);
        private final int height = Math.min(board.row(corner), board.column(corner));
        private final int width = Math.max(board.row(corner), board.column(corner));
        private final BitSet coins = new BitSet();
        private BigInteger missing;

        Construction(BigInteger change) {
            missing = change;
        }

        BitSet build() {
            flip(height, width);
            if (height == 0) {
                for (int column = width - 1; missing.signum() > 0; column--) {
                    flip(0, column);
                }
                return coins;
            }
            for (int row = height; row > 0 && missing.signum() > 0; row--) {
                flip(row - 1, width);
                if (width > 1 && missing.testBit(row + width - 1)) {
                    flip(row, width - 1);
                }
            }
            for (int column = width - 1; column > 0 && missing.signum() > 0; column--) {
                flip(0, column);
                if (column < width - 1 && missing.testBit(column + 1)) {
                    flip(1, column);
                }
            }
            finishLowBits();
            return coins;
        }

        /** The origin is worth 1, and each of its neighbours 2. */
        private void finishLowBits() {
            if (missing.testBit(0)) {
                flip(0, 0);
            }
            if (missing.testBit(1)) {
                boolean canAttach = coins.get(0) || coins.get(coin(1, 1));
                flip(canAttach ? 1 : 0, canAttach ? 0 : 1);
            }
        }

        private void flip(int row, int column) {
            coins.flip(coin(row, column));
            missing = missing.flipBit(board.exponent(coin(row, column)));
        }

        private int coin(int row, int column) {
            return transposed ? column * board.columns() + row : row * board.columns() + column;
        }
    }
}
