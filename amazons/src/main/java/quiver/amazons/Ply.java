package quiver.amazons;

import java.util.List;
import quiver.amazons.internal.Structural;

/** A move of a {@link GameRecord}, with its comment and the other lines that could be played in its place. */
public final class Ply extends Structural {
    private final Move move;
    private final String comment;
    private final List<List<Ply>> variations;

    public Ply(Move move) {
        this(move, "", List.of());
    }

    public Ply(Move move, String comment, List<List<Ply>> variations) {
        this.move = move;
        this.comment = comment;
        this.variations = variations.isEmpty()
                ? List.of()
                : variations.stream().map(List::copyOf).toList();
    }

    public Move move() {
        return move;
    }

    public String comment() {
        return comment;
    }

    public List<List<Ply>> variations() {
        return variations;
    }

    @Override
    protected List<?> parts() {
        return List.of(move, comment, variations);
    }
}
