package quiver.app.server;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.app.cli.Json;
import quiver.support.BadInputException;
import quiver.support.LimitException;

/** Why a request gets no answer: an HTTP status, and a message for the user. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;

    Refusal(int status, @Nullable String message) {
        super(message, null, false, false);
        this.status = status;
    }

    static Refusal of(@Nullable Throwable failure) {
        if (failure instanceof BadInputException) {
            return new Refusal(400, failure.getMessage());
        }
        if (failure instanceof LimitException) {
            return new Refusal(422, failure.getMessage());
        }
        if (failure instanceof OutOfMemoryError) {
            return new Refusal(422, "this needs more memory than the server has");
        }
        return new Refusal(500, "a fault in Quiver: " + failure);
    }

    int status() {
        return status;
    }

    Map<String, @Nullable Object> json() {
        return Json.object("error", getMessage(), "status", status);
    }
}
