package quiver.app.report.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.internal.proof.ProofSampler;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.support.Message;

/** One core's time for a proof. With no probes the proof was done, and its winner is exact. */
public record EstimateReport(
        Side likelyWinner,
        double seconds,
        int probes,
        int upsets,
        @Json.Omit Message time) implements Report {
    public static EstimateReport of(Position position, ProofSampler.Estimate estimate) {
        Side mover = position.sideToMove();
        return new EstimateReport(
                estimate.moverWins() ? mover : mover.opponent(),
                estimate.seconds(),
                estimate.probes(),
                estimate.upsets(),
                estimate.time());
    }

    @Override
    public void print(Printer out) {
        Message name = AmazonsWords.name(likelyWinner);
        out.line(
                probes == 0
                        ? AMAZONS.say("proof.cost.done", name, time)
                        : AMAZONS.say("proof.cost", name, time, probes));
        if (upsets > 0) {
            out.line(AMAZONS.say("proof.cost.upsets", upsets, name));
        }
    }
}
