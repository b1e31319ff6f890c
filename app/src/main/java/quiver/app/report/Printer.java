package quiver.app.report;

import java.io.PrintWriter;
import java.util.Locale;
import quiver.support.internal.Messages;

/** Where a report's words go, and in which language. */
public record Printer(PrintWriter writer, Locale locale) {
    /** One line of messages and other things. */
    public void line(Object... parts) {
        for (Object part : parts) {
            writer.print(text(part));
        }
        writer.println();
    }

    public void json(Object report) {
        Json.write(report, locale, writer);
        writer.println();
    }

    public String text(Object part) {
        return Messages.text(part, locale);
    }
}
