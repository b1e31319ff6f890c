package quiver.app.server.http;

import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.Message;
import quiver.support.internal.Bundle;

/** Why a request gets no answer: an HTTP status, and a message for the user. */
public final class Refusal extends RuntimeException {
    public static final Bundle SERVER = new Bundle("quiver.app.messages.server");

    private static final long serialVersionUID = 1;

    /** What the client is sent. */
    public record Body(Message error, int status) {}

    private final transient Body body;

    Refusal(int status, Message reason) {
        super(reason.toString(), null, false, false);
        body = new Body(reason, status);
    }

    static Refusal of(@Nullable Throwable failure) {
        if (failure instanceof BadInputException bad) {
            return new Refusal(400, bad.reason());
        }
        if (failure instanceof LimitException limit) {
            return new Refusal(422, limit.reason());
        }
        return failure instanceof OutOfMemoryError
                ? new Refusal(422, SERVER.say("memory"))
                : new Refusal(500, SERVER.say("fault", String.valueOf(failure)));
    }

    Body body() {
        return body;
    }
}
