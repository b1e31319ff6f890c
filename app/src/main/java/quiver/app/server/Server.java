package quiver.app.server;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import quiver.app.server.amazons.AmazonsRoutes;
import quiver.app.server.games.GameRoutes;
import quiver.app.server.workbench.WorkbenchRoutes;
import quiver.support.BadInputException;

/** The page and its JSON routes, on the loopback address. It keeps nothing between requests. */
public final class Server implements AutoCloseable {
    private static final byte[] LOOPBACK = {127, 0, 0, 1};
    private static final int MOST_CONNECTIONS = 200;
    private static final int SECONDS_TO_SEND_A_REQUEST = 20;

    private final HttpServer http;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Assets assets = new Assets();
    private final Api api;

    private Server(HttpServer http, List<Route> routes) {
        this.http = http;
        this.api = new Api(routes, threads);
    }

    public static Server start(int port) {
        List<Route> routes = new ArrayList<>(AmazonsRoutes.all());
        routes.addAll(GameRoutes.all());
        routes.addAll(WorkbenchRoutes.all());
        return start(port, routes);
    }

    static Server start(int port, List<Route> routes) {
        // The JDK's server takes its limits only as properties.
        System.setProperty("jdk.httpserver.maxConnections", String.valueOf(MOST_CONNECTIONS));
        System.setProperty("sun.net.httpserver.maxReqTime", String.valueOf(SECONDS_TO_SEND_A_REQUEST));
        // A client that is still sending an overlong body would otherwise never hear the refusal.
        System.setProperty("sun.net.httpserver.drainAmount", String.valueOf(Integer.MAX_VALUE));
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            Server server = new Server(
                    HttpServer.create(
                            new InetSocketAddress(InetAddress.getByAddress(LOOPBACK), port), MOST_CONNECTIONS),
                    routes);
            server.http.createContext("/", server::handle);
            server.http.setExecutor(server.threads);
            server.http.start();
            return server;
        } catch (IOException e) {
            throw new BadInputException(
                    "cannot listen on port " + port + ": " + e.getMessage() + "; --port 0 picks a free one", e);
        }
    }

    public String address() {
        return "http://127.0.0.1:" + http.getAddress().getPort() + "/";
    }

    @Override
    public void close() {
        http.stop(0);
        threads.shutdownNow();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Reply reply = new Reply(exchange, assets.securityPolicy());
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
