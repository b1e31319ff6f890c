package quiver.support;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The question is valid, but past a limit of size, time or memory. The message names the limit. */
public class LimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private transient @Nullable Message reason;

    public LimitException(String message) {
        super(message);
    }

    public LimitException(Message reason) {
        super(reason.in(Locale.ENGLISH));
        this.reason = reason;
    }

    /** What {@link #getMessage} says in English, to be put into any language. */
    public Message reason() {
        return reason != null ? reason : BundledMessage.basic("verbatim", String.valueOf(getMessage()));
    }
}
