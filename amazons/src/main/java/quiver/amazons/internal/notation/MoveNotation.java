package quiver.amazons.internal.notation;

import static quiver.amazons.internal.AmazonsMessages.PLAYERS;

import quiver.amazons.Move;
import quiver.amazons.Position;

/** The ways in which programs write a move. */
public enum MoveNotation {
    PLAIN,
    DIGITS,
    UCI,
    BOTZONE,
    SAU;

    public String write(Move move, Position position) {
        if (this == BOTZONE && (position.width() != 8 || position.height() != 8)) {
            throw PLAYERS.badInput("notation.size");
        }
        return switch (this) {
            case PLAIN -> move.toString();
            case DIGITS -> MoveText.digits(move, position.height());
            case UCI -> MoveText.uci(move);
            case BOTZONE -> Botzone.line(move);
            case SAU -> MoveText.letters(move, position.height());
        };
    }
}
