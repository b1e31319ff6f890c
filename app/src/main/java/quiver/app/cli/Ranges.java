package quiver.app.cli;

import static quiver.app.cli.CliMessages.CLI;

import quiver.support.internal.Text;

/** Checks the numbers given to options. */
public final class Ranges {
    private Ranges() {}

    public static int within(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw CLI.badInput("range", option, least, Text.grouped(most), value);
        }
        return value;
    }
}
