package quiver.support;

/** The question is valid, but past a limit of size, time or memory. The message names the limit. */
public class LimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public LimitException(String message) {
        super(message);
    }
}
