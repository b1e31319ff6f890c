package quiver.theory.impartial.graph;

/** What the first line of an edge list is. */
public enum FirstLine {
    /** Whichever fits the rest of the file; {@link GameGraph#note} says so where it could be more than one. */
    AUTO,
    EDGE,
    /** The numbers of vertices and of edges. */
    COUNT,
    /** The names of columns. */
    HEADER
}
