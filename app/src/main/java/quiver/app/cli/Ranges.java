package quiver.app.cli;

import quiver.support.BadInputException;
import quiver.support.internal.Text;

/** Checks the numbers given to options. */
public final class Ranges {
    private Ranges() {}

    public static int within(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new BadInputException(
                    option + " runs from " + least + " to " + Text.grouped(most) + ", not " + value);
        }
        return value;
    }
}
