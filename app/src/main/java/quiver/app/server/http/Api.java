package quiver.app.server.http;

import static quiver.app.server.http.Refusal.SERVER;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import quiver.app.report.Json;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;

/** Runs routes within the server's limits, and stops one whose client has gone. */
final class Api {
    static final String PREFIX = "/api/";

    private static final int MOST_BODY_BYTES = 1 << 20;
    private static final long MOST_BYTES_A_REQUEST = 512L << 20;
    private static final int MILLIS_IN_QUEUE = 3000;
    private static final int MILLIS_BETWEEN_EVENTS = 100;

    private final Map<String, Route> routes = new HashMap<>();
    private final Map<Route.Effort, Semaphore> slots = new EnumMap<>(Route.Effort.class);
    private final Executor workers;
    private final long bytesEach;

    Api(List<Route> routes, Executor workers) {
        this.workers = workers;
        routes.forEach(route -> this.routes.put(PREFIX + route.name(), route));
        int allSlots = 0;
        for (Route.Effort effort : Route.Effort.values()) {
            slots.put(effort, new Semaphore(effort.slots, true));
            allSlots += effort.slots;
        }
        bytesEach = Math.min(MOST_BYTES_A_REQUEST, Budget.standard().memoryBytes() / allSlots);
    }

    void answer(String path, HttpExchange exchange, Reply reply) throws IOException {
        Route route = routes.get(path);
        if (route == null) {
            throw new Refusal(
                    404, SERVER.say("route.unknown", Text.quote(path), Messages.suggestion(path, routes.keySet())));
        }
        if (!exchange.getRequestMethod().equals("POST")) {
            throw new Refusal(405, SERVER.say("route.post", path));
        }
        byte[] body = bodyOf(exchange);
        boolean streams =
                String.valueOf(exchange.getRequestHeaders().getFirst("Accept")).contains(Reply.EVENT_STREAM);
        if (streams) {
            reply.stream();
        }
        AtomicBoolean abandoned = new AtomicBoolean();
        News news = new News();
        try {
            Map<String, Object> keys = Json.read(body);
            reply.speak(new Request(keys, Budget.standard(), news).locale());
            CompletableFuture<Object> result = start(route, awaitSlot(route, reply), keys, news, abandoned);
            if (streams) {
                reply.begin();
            }
            while (!hasEnded(result)) {
                if (streams) {
                    news.sendTo(reply);
                }
                reply.checkClient();
            }
            reply.answer(result.get());
        } catch (BadInputException e) {
            throw Refusal.of(e);
        } catch (ExecutionException e) {
            throw Refusal.of(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Refusal(503, SERVER.say("stopping"));
        } finally {
            abandoned.set(true);
        }
    }

    private static byte[] bodyOf(HttpExchange exchange) throws IOException {
        // The JDK's server has refused a length that is not a number.
        String announced = exchange.getRequestHeaders().getFirst("Content-Length");
        if (announced == null || Long.parseLong(announced) <= MOST_BODY_BYTES) {
            byte[] body = exchange.getRequestBody().readNBytes(MOST_BODY_BYTES + 1);
            if (body.length <= MOST_BODY_BYTES) {
                return body;
            }
        }
        exchange.getResponseHeaders().set("Connection", "close");
        throw new Refusal(413, SERVER.say("request.large", MOST_BODY_BYTES >> 20));
    }

    /** Takes one of the route's slots, and returns where to give it back. A client that leaves the queue takes none. */
    private Semaphore awaitSlot(Route route, Reply reply) throws IOException, InterruptedException {
        Semaphore free = Objects.requireNonNull(slots.get(route.effort()));
        for (int waited = 0; waited < MILLIS_IN_QUEUE; waited += MILLIS_BETWEEN_EVENTS) {
            if (free.tryAcquire(MILLIS_BETWEEN_EVENTS, TimeUnit.MILLISECONDS)) {
                return free;
            }
            reply.checkClient();
        }
        throw new Refusal(503, SERVER.say("busy", route.effort().slots));
    }

    /** The slot is held until the work really ends, not just until its client leaves. */
    private CompletableFuture<Object> start(
            Route route, Semaphore free, Map<String, Object> keys, News news, AtomicBoolean abandoned) {
        Budget budget = Budget.standard()
                .withTime(Duration.ofSeconds(route.effort().seconds))
                .withMemory(bytesEach)
                .withCancellation(abandoned::get)
                .withProgress(news);
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return route.handler().apply(new Request(keys, budget, news));
                    } finally {
                        free.release();
                    }
                },
                workers);
    }

    private static boolean hasEnded(CompletableFuture<?> result) throws ExecutionException, InterruptedException {
        try {
            result.get(MILLIS_BETWEEN_EVENTS, TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException stillRunning) {
            return false;
        }
    }
}
