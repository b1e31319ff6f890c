package quiver.app.server.http;

import static quiver.app.server.http.Refusal.SERVER;

import com.sun.net.httpserver.Headers;
import java.util.List;
import java.util.regex.Pattern;

/** Keeps other sites' pages out, whether they send requests across origins or point their own name at loopback. */
final class OriginGuard {
    // Any port, since a tunnel may forward another one.
    private static final Pattern LOCAL_HOST =
            Pattern.compile("(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d{1,5})?", Pattern.CASE_INSENSITIVE);

    private OriginGuard() {}

    static void check(Headers headers) {
        List<String> hosts = headers.getOrDefault("Host", List.of());
        if (hosts.size() != 1 || !LOCAL_HOST.matcher(hosts.get(0)).matches()) {
            throw new Refusal(403, SERVER.say("host"));
        }
        for (String origin : headers.getOrDefault("Origin", List.of())) {
            if (!origin.equalsIgnoreCase("http://" + hosts.get(0))) {
                throw new Refusal(403, SERVER.say("origin"));
            }
        }
    }
}
