package quiver.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import quiver.app.report.Json;
import quiver.app.server.http.Server;
import tools.jackson.jr.ob.JSON;

/** Calls a server's routes as a script would. */
public record Client(Server server) {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    public HttpResponse<String> post(String route, String body) {
        var request = HttpRequest.newBuilder(URI.create(server.address() + "api/" + route))
                .POST(HttpRequest.BodyPublishers.ofString(body));
        try {
            return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    public Map<String, Object> answer(String route, Object... keysAndValues) {
        return expect(200, route, keysAndValues);
    }

    public String refusal(int status, String route, Object... keysAndValues) {
        return (String) expect(status, route, keysAndValues).get("error");
    }

    private Map<String, Object> expect(int status, String route, Object... keysAndValues) {
        Map<Object, Object> body = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            body.put(keysAndValues[i], keysAndValues[i + 1]);
        }
        var response = post(route, Json.write(body, Locale.ENGLISH));
        assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
        return JSON.std.mapFrom(response.body());
    }
}
