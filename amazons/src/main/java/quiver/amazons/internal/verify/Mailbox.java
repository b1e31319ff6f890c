package quiver.amazons.internal.verify;

import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A board as a plain array, with a blocked border round its 10×10 squares. A move is three places in that array, a byte
 * each: from, to and arrow, the first highest.
 */
final class Mailbox {
    static final byte BLOCKED = 0;
    static final byte EMPTY = 1;
    static final byte WINNER = 2;
    static final byte LOSER = 3;

    private static final int ROW = 12;
    static final int SIZE = ROW * ROW;
    static final int[] DIRECTIONS = {-ROW - 1, -ROW, -ROW + 1, -1, 1, ROW - 1, ROW, ROW + 1};

    final byte[] cells;
    private final int width;

    private Mailbox(byte[] cells, int width) {
        this.cells = cells;
        this.width = width;
    }

    /** The board of a FEN's first field, in which {@code winner} is Q or q; or null if it is none. */
    static @Nullable Mailbox of(String field, char winner) {
        String[] ranks = Pattern.compile("10|[1-9]")
                .matcher(field)
                .replaceAll((MatchResult run) -> "_".repeat(Integer.parseInt(run.group())))
                .split("/", -1);
        int width = ranks[0].length();
        if (field.contains("_") || ranks.length > 10 || width < 1 || width > 10) {
            return null;
        }
        byte[] cells = new byte[SIZE];
        for (int rank = 0; rank < ranks.length; rank++) {
            String row = ranks[ranks.length - 1 - rank];
            if (row.length() != width || !row.matches("[_*Qq]+")) {
                return null;
            }
            for (int file = 0; file < width; file++) {
                char symbol = row.charAt(file);
                cells[place(10 * rank + file)] =
                        symbol == '*' ? BLOCKED : symbol == '_' ? EMPTY : symbol == winner ? WINNER : LOSER;
            }
        }
        return new Mailbox(cells, width);
    }

    /** The place of a square that is numbered 10 × rank + file. Any other number gets a place on the border. */
    static int place(int square) {
        return square < 100 ? (square / 10 + 1) * ROW + square % 10 + 1 : 0;
    }

    static String text(int move) {
        return name(move >> 16) + "-" + name(move >> 8 & 255) + "/" + name(move & 255);
    }

    private static String name(int place) {
        return place == 0 ? "?" : Character.toString('a' + place % ROW - 1) + place / ROW;
    }

    Mailbox copy() {
        return new Mailbox(cells.clone(), width);
    }

    /** With left and right swapped. */
    Mailbox mirrored() {
        Mailbox image = copy();
        for (int row = 0; row < SIZE; row += ROW) {
            for (int file = 1; file <= width; file++) {
                image.cells[row + file] = cells[row + width + 1 - file];
            }
        }
        return image;
    }

    /** Every move of a side, in rising order. */
    int[] moves(byte side) {
        int[] moves = new int[64];
        int count = 0;
        for (int from = 0; from < SIZE; from++) {
            if (cells[from] == side) {
                cells[from] = EMPTY;
                for (int to : slides(from)) {
                    for (int arrow : slides(to)) {
                        moves = count < moves.length ? moves : Arrays.copyOf(moves, 2 * count);
                        moves[count++] = from << 16 | to << 8 | arrow;
                    }
                }
                cells[from] = side;
            }
        }
        Arrays.sort(moves, 0, count);
        return Arrays.copyOf(moves, count);
    }

    private int[] slides(int start) {
        int[] reached = new int[36];
        int count = 0;
        for (int direction : DIRECTIONS) {
            for (int at = start + direction; cells[at] == EMPTY; at += direction) {
                reached[count++] = at;
            }
        }
        return Arrays.copyOf(reached, count);
    }

    /** Makes a side's move, or returns false if it is not legal, which spoils the board. */
    boolean play(int move, byte side) {
        int from = move >> 16;
        int to = move >> 8 & 255;
        int arrow = move & 255;
        if (cells[from] != side) {
            return false;
        }
        cells[from] = EMPTY;
        boolean legal = isClear(from, to) && isClear(to, arrow);
        cells[to] = side;
        cells[arrow] = BLOCKED;
        return legal;
    }

    private boolean isClear(int start, int end) {
        int direction = ROW * Integer.signum(end / ROW - start / ROW) + Integer.signum(end % ROW - start % ROW);
        for (int at = start + direction; direction != 0 && cells[at] == EMPTY; at += direction) {
            if (at == end) {
                return true;
            }
        }
        return false;
    }

    boolean touches(int place, byte kind) {
        for (int direction : DIRECTIONS) {
            if (cells[place + direction] == kind) {
                return true;
            }
        }
        return false;
    }

    /** Two bits for each place, so that a board can be kept in little room. */
    long[] packed() {
        long[] words = new long[4];
        for (int at = ROW; at < SIZE - ROW; at++) {
            words[(at - ROW) / 32] |= (long) cells[at] << (at - ROW) % 32 * 2;
        }
        return words;
    }
}
