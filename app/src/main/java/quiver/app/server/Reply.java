package quiver.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.Map;
import quiver.app.cli.Json;

/** The response to one request: a whole body, or a stream of server-sent events. */
final class Reply {
    static final String EVENT_STREAM = "text/event-stream";

    private final HttpExchange exchange;
    private boolean streaming;

    Reply(HttpExchange exchange, String securityPolicy) {
        this.exchange = exchange;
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
        }
    }

    void startStream() throws IOException {
        streaming = true;
        exchange.getResponseHeaders().set("Content-Type", EVENT_STREAM + "; charset=utf-8");
        exchange.sendResponseHeaders(200, 0);
    }

    void event(String name, Map<String, ?> data) throws IOException {
        write("event: " + name + "\ndata: " + Json.write(data) + "\n\n");
    }

    /** Only a write shows that the client has gone. */
    void heartbeat() throws IOException {
        write(":\n\n");
    }

    void answer(Map<String, ?> result) throws IOException {
        finish("result", 200, result);
    }

    void refuse(Refusal refusal) throws IOException {
        finish("error", refusal.status(), refusal.json());
    }

    private void finish(String event, int status, Map<String, ?> data) throws IOException {
        if (streaming) {
            event(event, data);
        } else {
            send(status, "application/json", Json.write(data).getBytes(UTF_8));
        }
    }

    private void write(String text) throws IOException {
        exchange.getResponseBody().write(text.getBytes(UTF_8));
        exchange.getResponseBody().flush();
    }
}
