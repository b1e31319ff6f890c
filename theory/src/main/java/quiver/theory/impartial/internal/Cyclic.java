package quiver.theory.impartial.internal;

/** A closed form that also covers parts from which play can cycle. */
public interface Cyclic<P> extends BuiltIn<P> {
    /** As {@link quiver.theory.impartial.internal.graph.Labels#counter}. */
    long counter(P part);
}
