package quiver.amazons.internal.record;

import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.amazons.GameRecord;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.Square;

/** A game as it was written, before anyone knows its board or whether its moves are legal. */
final class Draft {
    /** No game is longer than this, since each move burns a square. */
    static final int MOST_MOVES = 99;

    final Map<String, String> tags = new LinkedHashMap<>();
    final List<Written> moves = new ArrayList<>();
    final Comment comment = new Comment();
    /** The start, where the record gives it. */
    @Nullable
    Position start;

    /** Whether White and Black name the sides at the bottom and the top, rather than the first and second mover. */
    boolean namesFollowPicture;

    /** How a format numbers its squares. Each square of a {@link Written} move is {@code 100 * first + second}. */
    enum Frame {
        /** File, then rank from the bottom. */
        SQUARES,
        /** The same, on 8×8 unless the moves say otherwise. */
        BOTZONE,
        /** Column, then row from the top. */
        LETTERS,
        /** Row from the top, then column. */
        DIGITS,
        /** One number, counted along the rows from the top. */
        ACTIONS,
        /** One number, counted along the rows from the bottom. */
        SITES
    }

    /** What stands before a move, which tells whether another game may begin with it. */
    enum Lead {
        MOVE,
        LINE_END,
        BLANK_LINE
    }

    static final class Written {
        final Frame frame;
        final int[] squares;
        final String text;
        final int line;
        final List<List<Written>> variations = new ArrayList<>(0);
        final Comment comment = new Comment();
        Lead lead = Lead.MOVE;

        Written(Frame frame, String text, int line, int... squares) {
            this.frame = frame;
            this.text = text;
            this.line = line;
            this.squares = squares;
        }

        Written(Frame frame, Move move, String text, int line) {
            this(frame, text, line, number(move.from()), number(move.to()), number(move.arrow()));
        }

        private static int number(Square square) {
            return 100 * square.file() + square.rank();
        }

        static int[] sixLetters(String text, int at) {
            return new int[] {letters(text, at), letters(text, at + 2), letters(text, at + 4)};
        }

        /** Reads a column letter and a row letter, in either case. */
        static int letters(String text, int at) {
            return 100 * (Character.toLowerCase(text.charAt(at)) - 'a')
                    + Character.toLowerCase(text.charAt(at + 1))
                    - 'a';
        }
    }

    boolean isEmpty() {
        return moves.isEmpty() && start == null && tags.keySet().stream().allMatch(GameRecord.TITLE::equals);
    }

    /** Adds to the comment on the last move, or on the game before any. */
    void addComment(String text) {
        (moves.isEmpty() ? comment : moves.get(moves.size() - 1).comment).add(text);
    }

    void tag(String name, String value) {
        if (tags.size() >= 1000) {
            throw RECORDS.pastLimit("tags.limit");
        }
        if (!value.isEmpty()) {
            tags.put(name, value);
        }
    }

    /** For a record whose first mover is called Black. */
    void swapColours() {
        String white = tags.remove(GameRecord.WHITE);
        String black = tags.remove(GameRecord.BLACK);
        tag(GameRecord.WHITE, black == null ? "" : black);
        tag(GameRecord.BLACK, white == null ? "" : white);
        tags.computeIfPresent(
                GameRecord.RESULT,
                (name, result) -> result.equals(GameRecord.WHITE_WON) ? GameRecord.BLACK_WON : GameRecord.WHITE_WON);
    }
}
