package quiver.theory.impartial.internal.classic;

import static quiver.theory.internal.TheoryMessages.POSITIONS;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import quiver.support.internal.Text;

/** A board of coins, numbered row by row from 0. The set of tails is never changed. */
record Coins(int rows, int columns, BitSet tails) {
    private static final int LONGEST_SIDE = 1000;

    /** Reads rows of H and T, separated by slashes or given as separate words. */
    static Coins parse(List<String> words) {
        List<String> lines =
                new ArrayList<>(List.of(Text.halfWidth(String.join("/", words)).split("/")));
        lines.removeIf(String::isEmpty);
        if (lines.isEmpty()) {
            throw POSITIONS.badInput("coins.empty");
        }
        int columns = lines.get(0).length();
        if (Math.max(columns, lines.size()) > LONGEST_SIDE) {
            throw POSITIONS.pastLimit("coins.large", Text.grouped(LONGEST_SIDE));
        }
        BitSet tails = new BitSet();
        for (int row = 0; row < lines.size(); row++) {
            String line = lines.get(row);
            for (int column = 0; column < line.length(); column++) {
                char face = Character.toUpperCase(line.charAt(column));
                if (face != 'H' && face != 'T') {
                    throw POSITIONS.badInput(
                            "coins.face", row + 1, column + 1, Text.quote(line.substring(column, column + 1)));
                }
                tails.set(row * columns + column, face == 'T');
            }
            if (line.length() != columns) {
                throw POSITIONS.badInput("coins.ragged", row + 1, line.length(), columns);
            }
        }
        return new Coins(lines.size(), columns, tails);
    }

    int row(int coin) {
        return coin / columns;
    }

    int column(int coin) {
        return coin % columns;
    }

    /** A lone tail has the value 2 to this power. */
    int exponent(int coin) {
        int diagonal = row(coin) + column(coin);
        return row(coin) == 0 || column(coin) == 0 ? Integer.numberOfTrailingZeros(diagonal + 1) : diagonal;
    }

    BigInteger value() {
        BitSet bits = new BitSet();
        tails.stream().forEach(coin -> bits.flip(exponent(coin)));
        return bits.stream().mapToObj(BigInteger.ONE::shiftLeft).reduce(BigInteger.ZERO, BigInteger::or);
    }

    Coins flipped(BitSet coins) {
        BitSet after = (BitSet) tails.clone();
        after.xor(coins);
        return new Coins(rows, columns, after);
    }

    /** The row and column as users count them, from 1. */
    String place(int coin) {
        return "(" + (row(coin) + 1) + "," + (column(coin) + 1) + ")";
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int coin = 0; coin < rows * columns; coin++) {
            text.append(coin > 0 && column(coin) == 0 ? "/" : "").append(tails.get(coin) ? 'T' : 'H');
        }
        return text.toString();
    }
}
