package quiver.theory.impartial.internal.classic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import quiver.support.BadInputException;
import quiver.support.LimitException;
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
            throw new BadInputException("expected rows of H and T, as in HTH/TTH");
        }
        int columns = lines.get(0).length();
        if (Math.max(columns, lines.size()) > LONGEST_SIDE) {
            throw new LimitException("colouring takes at most " + Text.grouped(LONGEST_SIDE) + " rows and columns");
        }
        BitSet tails = new BitSet();
        for (int row = 0; row < lines.size(); row++) {
            String line = lines.get(row);
            for (int column = 0; column < line.length(); column++) {
                char face = Character.toUpperCase(line.charAt(column));
                if (face != 'H' && face != 'T') {
                    throw new BadInputException("row " + (row + 1) + ", column " + (column + 1) + ": "
                            + Text.quote(line.substring(column, column + 1)) + " is neither H nor T");
                }
                tails.set(row * columns + column, face == 'T');
            }
            if (line.length() != columns) {
                throw new BadInputException(
                        "row " + (row + 1) + " has " + line.length() + " coins, but row 1 has " + columns);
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
