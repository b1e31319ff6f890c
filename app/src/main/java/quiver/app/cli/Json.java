package quiver.app.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.internal.Text;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;

/** JSON objects as ordered maps of strings, numbers, booleans, nulls, lists, arrays and more maps. */
public final class Json {
    private Json() {}

    /** An object from alternating keys and values; more can be put in later. */
    public static Map<String, @Nullable Object> object(@Nullable Object... keysAndValues) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put(String.valueOf(keysAndValues[i]), keysAndValues[i + 1]);
        }
        return object;
    }

    public static Map<String, Object> read(byte[] text) {
        try {
            return Objects.requireNonNullElse(JSON.std.mapFrom(text), Map.of());
        } catch (JacksonException e) {
            throw new BadInputException("this is not a JSON object: " + Text.printable(e.getOriginalMessage()), e);
        }
    }

    public static String write(Map<String, ?> object) {
        return JSON.std.with(JSON.Feature.WRITE_NULL_PROPERTIES).asString(object);
    }
}
