package quiver.app.report.lab;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;
import static quiver.app.report.amazons.AmazonsWords.decimal;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.lab.internal.train.Training;
import quiver.support.internal.Text;

/** How a fit that was saved in {@code file} compares with the network {@code start}, or the classic evaluation. */
public record TrainReport(
        @Json.Inline Training fit,
        @Json.Omit Path file,
        @Json.Omit @Nullable Path start) implements Report {
    @Override
    public void print(Printer out) {
        Object baseline = start == null ? AMAZONS.say("train.classic") : start;
        out.line(AMAZONS.say("train.saved", file, Text.grouped(fit.positions())));
        out.line(AMAZONS.say("train.loss", decimal(fit.heldOutLoss(), 5), baseline, decimal(fit.baselineLoss(), 5)));
    }
}
