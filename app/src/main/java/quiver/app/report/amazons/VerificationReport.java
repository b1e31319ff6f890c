package quiver.app.report.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import org.jspecify.annotations.Nullable;
import quiver.amazons.Side;
import quiver.amazons.internal.verify.Verification;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.support.Message;
import quiver.support.internal.Text;

/** A certificate's position, and its winner if it is valid, or else its first flaw. */
public record VerificationReport(
        boolean valid,
        @Nullable String fen,
        @Nullable Side winner,
        long positions,
        @Nullable Message reason) implements Report {
    public static VerificationReport of(Verification checked) {
        boolean valid = checked.flaw() == null;
        Side winner = !valid ? null : checked.whiteWins() ? Side.WHITE : Side.BLACK;
        return new VerificationReport(valid, checked.fen(), winner, checked.claims(), checked.flaw());
    }

    @Override
    public void print(Printer out) {
        if (reason != null) {
            out.line(AMAZONS.say("verify.invalid", reason));
        } else if (winner != null && fen != null) {
            out.line(AMAZONS.say("verify.valid", AmazonsWords.name(winner), fen, Text.grouped(positions)));
        }
    }
}
