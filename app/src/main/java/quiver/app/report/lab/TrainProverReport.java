package quiver.app.report.lab;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;
import static quiver.app.report.amazons.AmazonsWords.decimal;

import java.nio.file.Path;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.support.internal.Text;

/** A prover's network, and the mean factor between its forecasts and its last labels. */
public record TrainProverReport(
        int positions, double errorFactor, @Json.Omit Path file) implements Report {
    @Override
    public void print(Printer out) {
        out.line(AMAZONS.say("train.saved", file, Text.grouped(positions)));
        out.line(AMAZONS.say("train.prover.error", decimal(errorFactor, 1)));
    }
}
