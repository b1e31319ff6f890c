package quiver.app.report;

import static quiver.app.report.Language.REPORT;

import java.io.StringWriter;
import java.io.Writer;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.jr.ob.JSON;

/**
 * Writes reports as JSON. A public record of this module is an object with its components as keys, of which an empty
 * {@code Optional} is left out. A message is put into the language, and an enum into lower case. An {@code Iterable} is
 * written as it is read, so it may be huge. Moves, positions, big integers and the like are their strings.
 */
public final class Json {
    /** The keys of this component's record stand beside its neighbours. A null has none. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.RECORD_COMPONENT)
    public @interface Inline {}

    /** This component serves the words alone. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.RECORD_COMPONENT)
    public @interface Omit {}

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .build();

    private record Key(String name, Method accessor, boolean inline) {}

    private final JsonGenerator out;
    private final Locale locale;
    private final Map<Class<?>, List<Key>> keysByType = new HashMap<>();

    private Json(JsonGenerator out, Locale locale) {
        this.out = out;
        this.locale = locale;
    }

    public static Map<String, Object> read(byte[] text) {
        try {
            return Objects.requireNonNullElse(JSON.std.mapFrom(text), Map.of());
        } catch (JacksonException e) {
            throw new BadInputException(REPORT.say("not.json", Text.printable(e.getOriginalMessage())), e);
        }
    }

    public static String write(Object report, Locale locale) {
        StringWriter text = new StringWriter();
        write(report, locale, text);
        return text.toString();
    }

    public static void write(Object report, Locale locale, Writer target) {
        JsonGenerator out = FACTORY.createGenerator(ObjectWriteContext.empty(), target);
        new Json(out, locale).value(report);
        out.close();
    }

    private void value(@Nullable Object value) {
        if (value == null) {
            out.writeNull();
        } else if (value instanceof Integer || value instanceof Long) {
            out.writeNumber(((Number) value).longValue());
        } else if (value instanceof Double number) {
            out.writeNumber(number);
        } else if (value instanceof Boolean flag) {
            out.writeBoolean(flag);
        } else if (value instanceof Enum<?> constant) {
            out.writeString(constant.name().toLowerCase(Locale.ROOT));
        } else if (value instanceof Iterable<?> items) {
            out.writeStartArray();
            items.forEach(this::value);
            out.writeEndArray();
        } else if (value instanceof int[] numbers) {
            out.writeArray(numbers, 0, numbers.length);
        } else if (value instanceof long[] numbers) {
            out.writeArray(numbers, 0, numbers.length);
        } else if (value instanceof Map<?, ?> entries) {
            out.writeStartObject();
            entries.forEach((key, item) -> entry(key.toString(), item));
            out.writeEndObject();
        } else if (value instanceof Record && value.getClass().getName().startsWith("quiver.app.")) {
            out.writeStartObject();
            components(value);
            out.writeEndObject();
        } else {
            out.writeString(Messages.text(value, locale));
        }
    }

    private void entry(String key, @Nullable Object value) {
        if (!Optional.empty().equals(value)) {
            out.writeName(key);
            value(value instanceof Optional<?> present ? present.orElseThrow() : value);
        }
    }

    private void components(Object report) {
        for (Key key : keysByType.computeIfAbsent(report.getClass(), Json::keysOf)) {
            Object value;
            try {
                value = key.accessor().invoke(report);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(report.getClass() + " must be public", e);
            }
            if (!key.inline()) {
                entry(key.name(), value);
            } else if (value != null) {
                components(value);
            }
        }
    }

    private static List<Key> keysOf(Class<?> type) {
        List<Key> keys = new ArrayList<>();
        for (RecordComponent component : type.getRecordComponents()) {
            if (!component.isAnnotationPresent(Omit.class)) {
                keys.add(new Key(
                        component.getName(), component.getAccessor(), component.isAnnotationPresent(Inline.class)));
            }
        }
        return keys;
    }
}
