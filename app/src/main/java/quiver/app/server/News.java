package quiver.app.server;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import quiver.app.cli.Json;
import quiver.support.Progress;

/** What running work last said. Only the latest is kept, so a slow client neither delays it nor costs memory. */
final class News implements Progress {
    private final AtomicReference<@Nullable Map<String, ?>> progress = new AtomicReference<>();
    private final AtomicReference<@Nullable Map<String, ?>> update = new AtomicReference<>();

    @Override
    public void report(String activity, long done, long total) {
        progress.set(Json.object("activity", activity, "done", done, "total", total));
    }

    void update(Map<String, ?> partialResult) {
        update.set(partialResult);
    }

    void sendTo(Reply reply) throws IOException {
        send("progress", progress.getAndSet(null), reply);
        send("update", update.getAndSet(null), reply);
    }

    private static void send(String event, @Nullable Map<String, ?> data, Reply reply) throws IOException {
        if (data != null) {
            reply.event(event, data);
        }
    }
}
