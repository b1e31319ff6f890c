package quiver.support;

/** Hears how far long work has come. It may be called often, and from any thread. */
@FunctionalInterface
public interface Progress {
    /** Listens to nothing. */
    Progress NONE = (activity, done, total) -> {};

    /** Reports {@code done} units of {@code total}, which is 0 when the end is unknown. */
    void report(String activity, long done, long total);
}
