package quiver.lab.internal.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.stream.Collectors;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.internal.notation.MoveText;
import quiver.lab.internal.job.Journal;

/**
 * One game of a match. If {@code fault} is not empty, the side to move failed in that way. {@code late} has a line
 * for each move that took too long, starting with the side. In a journal the parts stand on lines of UTF-8: the FEN,
 * the moves, the fault, then the late moves.
 */
public record PlayedGame(int number, Game game, String fault, List<String> late) {
    public static final Journal FILE = new Journal("match");

    /** The side that player A has: White in the first game of each pair. */
    public Side sideOfA() {
        return number % 2 == 0 ? Side.WHITE : Side.BLACK;
    }

    public boolean isFinished() {
        return fault.isEmpty();
    }

    /** Whether it is player B who is stuck, or who failed. */
    public boolean wentToA() {
        return game.position().sideToMove() != sideOfA();
    }

    public byte[] encode() {
        String moves = game.moves().stream().map(Move::toString).collect(Collectors.joining(" "));
        return (game.start().fen() + "\n" + moves + "\n" + fault + "\n" + String.join("\n", late)).getBytes(UTF_8);
    }

    public static PlayedGame decode(int number, byte[] bytes) {
        String[] parts = new String(bytes, UTF_8).split("\n", 4);
        List<String> moves = parts[1].isEmpty() ? List.of() : List.of(parts[1].split(" "));
        Game game = MoveText.play(Position.fromFen(parts[0]), moves, (move, why) -> why);
        return new PlayedGame(number, game, parts[2], parts[3].lines().toList());
    }
}
