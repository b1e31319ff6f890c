package quiver.amazons;

/** An amazon's step and her arrow. {@link Position#parseMove} reads one. */
public record Move(Square from, Square to, Square arrow) {
    /** As {@code d1-d7/g7}. */
    @Override
    public String toString() {
        return from + "-" + to + "/" + arrow;
    }
}
