package quiver.amazons.internal.notation;

import static quiver.amazons.internal.AmazonsMessages.BOARD;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.Square;
import quiver.support.BadInputException;
import quiver.support.Message;
import quiver.support.internal.Text;

/** The spellings of a move that records and protocols use. {@link quiver.amazons.Position#parseMove} reads most. */
public final class MoveText {
    private MoveText() {}

    /** Plays moves in any plain spelling. {@code place} puts the move's number, from 1, in front of a refusal. */
    public static Game play(Position start, List<String> moves, BiFunction<Integer, Message, Message> place) {
        Game game = Game.from(start);
        for (String move : moves) {
            try {
                game = game.play(start.parseMove(move));
            } catch (BadInputException e) {
                throw new BadInputException(place.apply(game.moves().size() + 1, e.reason()), e);
            }
        }
        return game;
    }

    /** Each square's row from the top, then its column. */
    public static String digits(Move move, int height) {
        return squares(move)
                .map(square -> "" + (height - 1 - square.rank()) + square.file())
                .collect(Collectors.joining());
    }

    /** As SGF and SAU write it: each square's column, then its row from the top. */
    public static String letters(Move move, int height) {
        return squares(move).map(square -> letters(square, height)).collect(Collectors.joining());
    }

    public static String letters(Square square, int height) {
        return "" + (char) ('A' + square.file()) + (char) ('A' + height - 1 - square.rank());
    }

    public static Move parseLetters(String text, int height) {
        if (!text.matches("[a-jA-J]{6}")) {
            throw BOARD.badInput("not.letters", Text.quote(text));
        }
        String upper = text.toUpperCase(Locale.ROOT);
        IntFunction<Square> square =
                at -> new Square(upper.charAt(at) - 'A', height - 1 - (upper.charAt(at + 1) - 'A'));
        return new Move(square.apply(0), square.apply(2), square.apply(4));
    }

    private static Stream<Square> squares(Move move) {
        return Stream.of(move.from(), move.to(), move.arrow());
    }

    /** As Fairy-Stockfish writes it: {@code d1d7,d7g7}. */
    public static String uci(Move move) {
        return move.from().toString() + move.to() + "," + move.to() + move.arrow();
    }
}
