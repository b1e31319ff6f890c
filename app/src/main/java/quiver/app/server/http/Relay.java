package quiver.app.server.http;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;

/**
 * Passes connections on to the JDK's server, and notes which clients have closed their side. That server cannot tell
 * without writing, and a write would fix the status of an answer that is not known yet.
 */
final class Relay implements Closeable {
    private final ServerSocket door;
    private final Executor threads;
    /** The local ports of the connections to the server whose clients may still send. */
    private final Set<Integer> sending = ConcurrentHashMap.newKeySet();

    Relay(InetSocketAddress address, int backlog, Executor threads) throws IOException {
        this.door = new ServerSocket(address.getPort(), backlog, address.getAddress());
        this.threads = threads;
    }

    int port() {
        return door.getLocalPort();
    }

    void start(InetSocketAddress server) {
        threads.execute(() -> {
            while (!door.isClosed()) {
                try {
                    Socket client = door.accept();
                    threads.execute(() -> serve(client, server));
                } catch (IOException | RejectedExecutionException closedOrLost) {
                    // The loop's test tells which.
                }
            }
        });
    }

    /** Whether the client that the server sees at this address has hung up, or only waits for its answer. */
    boolean hasStoppedSending(InetSocketAddress client) {
        return !sending.contains(client.getPort());
    }

    private void serve(Socket client, InetSocketAddress address) {
        try (client;
                Socket server = new Socket(Proxy.NO_PROXY)) {
            server.connect(address);
            client.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
            threads.execute(() -> passRequests(client, server));
            server.getInputStream().transferTo(client.getOutputStream());
        } catch (IOException | RejectedExecutionException ended) {
            // Both connections are closed, which is how each end learns of it.
        }
    }

    private void passRequests(Socket client, Socket server) {
        int port = server.getLocalPort();
        sending.add(port);
        try {
            try {
                client.getInputStream().transferTo(server.getOutputStream());
            } finally {
                sending.remove(port);
                server.shutdownOutput();
            }
        } catch (IOException ended) {
            // The other direction meets the same end, and closes both.
        }
    }

    /** Open connections end with the server's. */
    @Override
    public void close() throws IOException {
        door.close();
    }
}
