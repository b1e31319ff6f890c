package quiver.support;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The input is wrong. The message gives the cause and the place, and is fit to show to a user. */
public class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private transient @Nullable Message reason;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    public BadInputException(Message reason) {
        super(reason.in(Locale.ENGLISH));
        this.reason = reason;
    }

    public BadInputException(Message reason, Throwable cause) {
        this(reason);
        initCause(cause);
    }

    /** What {@link #getMessage} says in English, to be put into any language. */
    public Message reason() {
        return reason != null ? reason : BundledMessage.basic("verbatim", String.valueOf(getMessage()));
    }
}
