package quiver.app.report.lab;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.nio.file.Path;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.app.report.amazons.AmazonsWords;

/** How often a new policy's first eight steps, and arrows, hold the one that evaluates best. */
public record TrainPolicyReport(
        double stepRecall, double arrowRecall, @Json.Omit Path file) implements Report {
    @Override
    public void print(Printer out) {
        out.line(AMAZONS.say(
                "train.policy",
                file,
                AmazonsWords.decimal(100 * stepRecall, 1),
                AmazonsWords.decimal(100 * arrowRecall, 1)));
    }
}
