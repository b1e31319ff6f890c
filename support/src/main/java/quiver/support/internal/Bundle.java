package quiver.support.internal;

import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.Message;

/** A resource bundle of messages, by its base name. Keys are written out at each use, where a test finds them. */
public record Bundle(String baseName) {
    public Message say(String key, Object... arguments) {
        return Message.of(baseName, key, arguments);
    }

    public BadInputException badInput(String key, Object... arguments) {
        return new BadInputException(say(key, arguments));
    }

    public LimitException pastLimit(String key, Object... arguments) {
        return new LimitException(say(key, arguments));
    }
}
