package quiver.app.cli;

import quiver.support.internal.Bundle;

/** The bundle of the command line's own words. */
public final class CliMessages {
    public static final Bundle CLI = new Bundle("quiver.app.messages.cli");

    private CliMessages() {}
}
