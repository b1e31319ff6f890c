package quiver.app.report.lab;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.nio.file.Path;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.support.internal.Text;

/** How many samples a file of NumPy arrays holds. */
public record ExportReport(long positions, @Json.Omit Path file) implements Report {
    @Override
    public void print(Printer out) {
        out.line(AMAZONS.say("positions.saved", file, Text.grouped(positions)));
    }
}
