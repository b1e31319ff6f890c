package quiver.app.report;

import quiver.support.internal.Bundle;

/** The bundle of what every kind of report shares. */
final class ReportMessages {
    static final Bundle REPORT = new Bundle("quiver.app.messages.report");

    private ReportMessages() {}
}
