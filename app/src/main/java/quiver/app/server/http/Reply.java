package quiver.app.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import quiver.app.report.Json;

/** The response to one request: a whole body, or a stream of server-sent events. */
final class Reply {
    static final String EVENT_STREAM = "text/event-stream";

    private static final String JSON = "application/json";
    /** Most refusals come within this time, and so keep their status for a client that has only stopped sending. */
    private static final Duration BEFORE_PROBING = Duration.ofSeconds(1);

    private final HttpExchange exchange;
    private final BooleanSupplier hasStoppedSending;
    private final long startNanos = System.nanoTime();
    private Locale locale = Locale.ENGLISH;
    private boolean streaming;
    private boolean begun;

    Reply(HttpExchange exchange, String securityPolicy, BooleanSupplier hasStoppedSending) {
        this.exchange = exchange;
        this.hasStoppedSending = hasStoppedSending;
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Security-Policy", securityPolicy);
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Referrer-Policy", "no-referrer");
        headers.set("Cache-Control", "no-store");
    }

    void send(int status, String type, byte[] body) throws IOException {
        boolean headOnly = exchange.getRequestMethod().equals("HEAD");
        exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
        exchange.sendResponseHeaders(status, headOnly ? -1 : body.length);
        if (!headOnly) {
            exchange.getResponseBody().write(body);
            // Closing would first wait for the rest of a refused request.
            exchange.getResponseBody().flush();
        }
    }

    void speak(Locale language) {
        locale = language;
    }

    /** Makes this a stream of events, which begins with the first thing that is written. */
    void stream() {
        streaming = true;
    }

    void begin() throws IOException {
        if (!begun) {
            begun = true;
            exchange.getResponseHeaders().set("Content-Type", (streaming ? EVENT_STREAM : JSON) + "; charset=utf-8");
            exchange.sendResponseHeaders(200, 0);
        }
    }

    void event(String name, Object data) throws IOException {
        write("event: " + name + "\ndata: " + Json.write(data, locale) + "\n\n");
    }

    /** Throws if the client has gone, which only a write shows. Readers of events and of JSON skip what is written. */
    void checkClient() throws IOException {
        if (begun || System.nanoTime() - startNanos > BEFORE_PROBING.toNanos() && hasStoppedSending.getAsBoolean()) {
            write(streaming ? ":\n\n" : " ");
        }
    }

    void answer(Object result) throws IOException {
        finish("result", 200, result);
    }

    void refuse(Refusal refusal) throws IOException {
        finish("error", refusal.body().status(), refusal.body());
    }

    private void finish(String event, int status, Object data) throws IOException {
        if (!begun) {
            send(status, JSON, Json.write(data, locale).getBytes(UTF_8));
        } else if (streaming) {
            event(event, data);
        } else {
            write(Json.write(data, locale));
        }
    }

    private void write(String text) throws IOException {
        begin();
        exchange.getResponseBody().write(text.getBytes(UTF_8));
        exchange.getResponseBody().flush();
    }
}
