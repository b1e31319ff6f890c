package quiver.app.server.http;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import quiver.support.Progress;

/** What running work last said. Only the latest is kept, so a slow client neither delays it nor costs memory. */
final class News implements Progress {
    /** The data of a progress event. */
    public record Step(String activity, long done, long total) {}

    private final AtomicReference<@Nullable Step> progress = new AtomicReference<>();
    private final AtomicReference<@Nullable Object> update = new AtomicReference<>();

    @Override
    public void report(String activity, long done, long total) {
        progress.set(new Step(activity, done, total));
    }

    void update(Object partialResult) {
        update.set(partialResult);
    }

    void sendTo(Reply reply) throws IOException {
        send("progress", progress.getAndSet(null), reply);
        send("update", update.getAndSet(null), reply);
    }

    private static void send(String event, @Nullable Object data, Reply reply) throws IOException {
        if (data != null) {
            reply.event(event, data);
        }
    }
}
