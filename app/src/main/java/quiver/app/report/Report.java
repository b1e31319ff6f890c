package quiver.app.report;

/** An answer: a record whose components are its JSON keys, as {@link Json} writes them, and which has words too. */
public interface Report {
    void print(Printer out);
}
