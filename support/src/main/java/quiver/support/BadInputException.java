package quiver.support;

/** The input is wrong. The message gives the cause and the place, and is fit to show to a user. */
public class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
