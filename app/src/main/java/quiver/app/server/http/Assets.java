package quiver.app.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static quiver.app.server.http.Refusal.SERVER;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's files and its libraries, from the jar. */
final class Assets {
    private static final String PAGE = "/quiver/app/page";
    private static final Pattern PAGE_FILE = Pattern.compile("(?:/[a-z0-9-]+){1,4}\\.(html|js|css|svg)");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");
    private static final Map<String, String> LIBRARIES = Map.of(
            "/vendor/preact.js", "/META-INF/resources/webjars/preact/10.27.2/dist/preact.module.js",
            "/vendor/hooks.js", "/META-INF/resources/webjars/preact/10.27.2/hooks/dist/hooks.module.js",
            "/vendor/htm.js", "/META-INF/resources/_static/htm/3.1.1/dist/htm.module.js");

    private final String securityPolicy = "default-src 'none'; script-src 'self' '" + importMapHash()
            + "'; style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none';"
            + " frame-ancestors 'none'";

    String securityPolicy() {
        return securityPolicy;
    }

    void send(String path, String method, Reply reply) throws IOException {
        if (!method.equals("GET") && !method.equals("HEAD")) {
            throw new Refusal(405, SERVER.say("page.get"));
        }
        Matcher file = PAGE_FILE.matcher(path.equals("/") ? "/index.html" : path);
        if (!file.matches()) {
            throw missing();
        }
        byte[] content = read(LIBRARIES.getOrDefault(file.group(), PAGE + file.group()));
        reply.send(200, TYPES.getOrDefault(file.group(1), "text/plain"), content);
    }

    /** An import map has to be inline, so the policy allows that one script by its hash. */
    private static String importMapHash() {
        String index = new String(read(PAGE + "/index.html"), UTF_8);
        String opening = "<script type=\"importmap\">";
        int start = index.indexOf(opening) + opening.length();
        // Browsers hash the text after turning a Windows checkout's line ends into plain ones.
        String map = index.substring(start, index.indexOf("</script>", start)).replace("\r\n", "\n");
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(map.getBytes(UTF_8));
            return "sha256-" + Base64.getEncoder().encodeToString(hash);
        } catch (NoSuchAlgorithmException e) {
            throw new LinkageError("every JDK has SHA-256", e);
        }
    }

    private static byte[] read(String resource) {
        try (InputStream in = Assets.class.getResourceAsStream(resource)) {
            if (in == null) {
                throw missing();
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Refusal missing() {
        return new Refusal(404, SERVER.say("page.missing"));
    }
}
