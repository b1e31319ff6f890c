package quiver.app.server.http;

import java.util.function.Function;

/** {@code POST /api/NAME}: a JSON object in, a report out. */
public record Route(String name, Effort effort, Function<Request, Record> handler) {
    /** How many such requests run at once, and for how long. */
    public enum Effort {
        QUICK(4, 5),
        SEARCH(4, 300);

        final int slots;
        final int seconds;

        Effort(int slots, int seconds) {
            this.slots = slots;
            this.seconds = seconds;
        }
    }

    /** For work that a click waits on. It has slots of its own, so searches cannot hold it up. */
    public static Route quick(String name, Function<Request, Record> handler) {
        return new Route(name, Effort.QUICK, handler);
    }

    public static Route search(String name, Function<Request, Record> handler) {
        return new Route(name, Effort.SEARCH, handler);
    }
}
