package quiver.app.report.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.support.Message;

/** The proved winner, and a winning move if that is the side to move. */
public record ProofReport(
        Side winner, @Nullable Move best, @Json.Omit boolean hasMove) implements Report {
    public static ProofReport of(Position position, Optional<String> winningMove) {
        Side mover = position.sideToMove();
        return new ProofReport(
                winningMove.isPresent() ? mover : mover.opponent(),
                winningMove.map(position::parseMove).orElse(null),
                position.winner().isEmpty());
    }

    @Override
    public void print(Printer out) {
        Message name = AmazonsWords.name(winner);
        if (best != null) {
            out.line(AMAZONS.say("solve.wins", name, best));
        } else {
            out.line(AMAZONS.say(hasMove ? "solve.loses" : "solve.stuck", name, AmazonsWords.name(winner.opponent())));
        }
    }
}
