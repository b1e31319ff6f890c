package quiver.app.cli;

/** The exit statuses that scripts rely on. */
public final class ExitStatus {
    public static final int ANSWERED = 0;
    public static final int DIFFERENCE_FOUND = 1;
    public static final int BAD_INPUT = 2;
    public static final int PAST_LIMIT = 3;
    /** A bug, which must not pass for one of the above. */
    public static final int FAULT = 4;

    private ExitStatus() {}
}
