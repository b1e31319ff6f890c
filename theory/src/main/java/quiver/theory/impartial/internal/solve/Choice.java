package quiver.theory.impartial.internal.solve;

import java.util.List;

/** A move: one part of a position, and what it becomes. */
public record Choice<P>(Component<P> from, List<P> option) {}
