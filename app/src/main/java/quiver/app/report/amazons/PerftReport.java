package quiver.app.report.amazons;

import quiver.app.report.Printer;
import quiver.app.report.Report;

/** The number of move sequences of one length. */
public record PerftReport(int depth, String nodes) implements Report {
    @Override
    public void print(Printer out) {
        out.line(nodes);
    }
}
