package quiver.app.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.app.server.Client;
import quiver.support.BadInputException;
import quiver.support.Budget;

class ServerTest {
    private final Semaphore started = new Semaphore(0);
    private final Semaphore stopped = new Semaphore(0);
    private final Semaphore mayFinish = new Semaphore(0);

    public record Echo(int n) {}

    public record Nothing() {}

    @AutoClose
    private final Server server = Server.start(
            0,
            List.of(
                    Route.quick("echo", request -> new Echo(request.number("n", 0, 9, 1))),
                    Route.search("slow", ServerTest::echoSlowly),
                    Route.search("endless", this::runUntilStopped),
                    Route.search("held", request -> {
                        mayFinish.acquireUninterruptibly();
                        return new Nothing();
                    })));

    private final Client client = new Client(server);
    private final URI address = URI.create(server.address());

    @ParameterizedTest
    @CsvSource({
        "/, localhost:1234, , 200",
        "/vendor/preact.js, 127.0.0.1, http://127.0.0.1, 200",
        "/, example.test, , 403",
        "/, localhost.example.test, , 403",
        "/, localhost:1234, http://example.test, 403",
        "/, localhost:1234, http://localhost:4321, 403",
        "/, localhost, null, 403",
        "/../Main.class, localhost, , 404",
        "/%2e%2e/page/main.js, localhost, , 404",
        "/absent.js, localhost, , 404",
        "/api/echo, localhost, , 405"
    })
    void servesOnlyItsOwnPageToItsOwnOrigin(String path, String host, String origin, int status) throws IOException {
        String head = "GET " + path + " HTTP/1.1\r\nHost: " + host + (origin == null ? "" : "\r\nOrigin: " + origin);
        try (Socket socket = send(head + "\r\nConnection: close\r\n\r\n")) {
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 " + status)
                    .contains("default-src 'none'")
                    .doesNotContain("unsafe-");
        }
    }

    @Test
    void refusesBadBodiesWithTheirCause() {
        assertThat(client.answer("echo", "n", 7)).containsEntry("n", 7);
        assertThat(client.refusal(400, "echo", "n", 10)).isEqualTo("\"n\" must be a whole number from 0 to 9");
        assertThat(client.refusal(404, "ecko")).contains("/api/echo");
        assertThat(client.refusal(413, "echo", "n", "x".repeat(1 << 20))).contains("1 MB");
        assertThat(client.refusal(413, "echo", "n", "x".repeat(20 << 20))).contains("1 MB");
        for (String body : List.of("", "[1]", "{\"n\":", "{\"n\":" + "[".repeat(100_000))) {
            assertThat(client.post("echo", body).statusCode()).isEqualTo(400);
        }
    }

    @Test
    void workStopsWhenItsClientLeaves() throws Exception {
        try (Socket socket = send("POST /api/endless HTTP/1.1\r\nHost: localhost\r\nAccept: text/event-stream\r\n"
                + "Content-Length: 2\r\n\r\n{}")) {
            var reader = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            assertThat(reader.lines().anyMatch("event: progress"::equals)).isTrue();
            assertThat(stopped.availablePermits()).isZero();
        }
        assertThat(stopped.tryAcquire(60, TimeUnit.SECONDS)).isTrue();
    }

    @Test
    void plainRequestsStopWhenTheirClientsHangUpAndFreeTheirSlots() throws Exception {
        int slots = Route.Effort.SEARCH.slots;
        List<Socket> clients = new ArrayList<>();
        for (int i = 0; i < slots; i++) {
            clients.add(post("endless", 2, "{}"));
        }
        assertThat(started.tryAcquire(slots, 60, TimeUnit.SECONDS)).isTrue();
        for (Socket socket : clients) {
            socket.close();
        }
        assertThat(stopped.tryAcquire(slots, 60, TimeUnit.SECONDS)).isTrue();
        mayFinish.release();
        assertThat(client.answer("held")).isEmpty();
    }

    @Test
    void aLateRefusalKeepsItsStatus() {
        assertThat(client.refusal(400, "slow", "n", 10)).contains("from 0 to 9");
    }

    @Test
    void aClientThatHasOnlyStoppedSendingGetsItsAnswer() throws IOException {
        try (Socket socket = post("slow", 7, "{\"n\":7}")) {
            socket.shutdownOutput();
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 200")
                    .contains("{\"n\":7}");
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {(1 << 20) + 1, 100L << 30})
    void anAnnouncedOverlongBodyIsRefusedBeforeItIsSent(long length) throws IOException {
        try (Socket socket = post("echo", length, "")) {
            StringBuilder answer = new StringBuilder();
            for (int next = 0; next != '}' && next >= 0; answer.append((char) next)) {
                next = socket.getInputStream().read();
            }
            assertThat(answer).startsWith("HTTP/1.1 413").contains("1 MB");
        }
    }

    @Test
    void fiftyClientsAreAnsweredOrRefusedAndLeaveRoomForClicks() throws Exception {
        var threads = Executors.newFixedThreadPool(50);
        int slots = Route.Effort.SEARCH.slots;
        var refused = new CountDownLatch(50 - slots);
        Callable<HttpResponse<String>> call = () -> {
            var response = client.post("held", "{}");
            refused.countDown();
            return response;
        };
        var calls = Stream.generate(() -> threads.submit(call)).limit(50).toList();
        assertThat(refused.await(60, TimeUnit.SECONDS)).isTrue();
        assertThat(client.answer("echo")).containsEntry("n", 1);
        mayFinish.release(slots + 1);
        int answered = 0;
        for (var future : calls) {
            var response = future.get();
            answered += response.statusCode() == 200 ? 1 : 0;
            assertThat(response.statusCode() + response.body()).matches("200\\{}|503.*busy.*");
        }
        threads.shutdown();
        assertThat(answered).isEqualTo(slots);
        assertThat(client.answer("held")).isEmpty();
    }

    @Test
    void aBusyPortIsNamed() {
        assertThatThrownBy(() -> Server.start(address.getPort(), List.of()).close())
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("port " + address.getPort());
    }

    private Record runUntilStopped(Request request) {
        started.release();
        while (!request.budget().isSpent()) {
            request.budget().progress().report("waiting", 1, 0);
            LockSupport.parkNanos(1_000_000);
        }
        stopped.release();
        return new Nothing();
    }

    private static Record echoSlowly(Request request) {
        Budget wait = request.budget().withTime(Duration.ofMillis(1600));
        while (!wait.isSpent()) {
            LockSupport.parkNanos(1_000_000);
        }
        request.budget().check();
        return new Echo(request.number("n", 0, 9, 1));
    }

    private Socket post(String route, long length, String body) throws IOException {
        return send(
                "POST /api/" + route + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + length + "\r\n\r\n" + body);
    }

    private Socket send(String request) throws IOException {
        Socket socket = new Socket(address.getHost(), address.getPort());
        socket.getOutputStream().write(request.getBytes(UTF_8));
        return socket;
    }
}
