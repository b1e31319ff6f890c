package quiver.app.server.http;

import static quiver.app.server.http.Refusal.SERVER;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import quiver.support.BadInputException;
import quiver.support.internal.Messages;

/** The page and its JSON routes, on the loopback address. It keeps nothing between requests. */
public final class Server implements AutoCloseable {
    private static final byte[] LOOPBACK = {127, 0, 0, 1};
    private static final int MOST_CONNECTIONS = 200;
    private static final int SECONDS_TO_SEND_A_REQUEST = 20;

    private final Relay relay;
    private final HttpServer http;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Assets assets = new Assets();
    private final Api api;

    private Server(InetAddress host, int port, List<Route> routes) throws IOException {
        api = new Api(routes, threads);
        relay = new Relay(new InetSocketAddress(host, port), MOST_CONNECTIONS, threads);
        http = HttpServer.create(new InetSocketAddress(host, 0), MOST_CONNECTIONS);
        http.createContext("/", this::handle);
        http.setExecutor(threads);
        http.start();
        relay.start(http.getAddress());
    }

    public static Server start(int port, List<Route> routes) {
        // The JDK's server takes its limits only as properties.
        System.setProperty("jdk.httpserver.maxConnections", String.valueOf(MOST_CONNECTIONS));
        System.setProperty("sun.net.httpserver.maxReqTime", String.valueOf(SECONDS_TO_SEND_A_REQUEST));
        // A client that is still sending an overlong body would otherwise never hear the refusal.
        System.setProperty("sun.net.httpserver.drainAmount", String.valueOf(Integer.MAX_VALUE));
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            return new Server(InetAddress.getByAddress(LOOPBACK), port, routes);
        } catch (IOException e) {
            throw new BadInputException(SERVER.say("listen", port, Messages.reasonOf(e)), e);
        }
    }

    public String address() {
        return "http://127.0.0.1:" + relay.port() + "/";
    }

    @Override
    public void close() {
        try {
            relay.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            http.stop(0);
            threads.shutdownNow();
        }
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            InetSocketAddress client = exchange.getRemoteAddress();
            Reply reply = new Reply(exchange, assets.securityPolicy(), () -> relay.hasStoppedSending(client));
            try {
                OriginGuard.check(exchange.getRequestHeaders());
                String path = String.valueOf(exchange.getRequestURI().getPath());
                if (path.startsWith(Api.PREFIX)) {
                    api.answer(path, exchange, reply);
                } else {
                    assets.send(path, exchange.getRequestMethod(), reply);
                }
            } catch (Refusal refusal) {
                reply.refuse(refusal);
            }
        }
    }
}
