package quiver.amazons.internal.book;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.exact.Symmetry;

/** What is known of some positions, each with a way to reach it. Mirror images and transpositions share an entry. */
public final class Book {
    /**
     * What is known of the position at the end of a game.
     *
     * @param chance of the side to move: an estimate, or exactly 0 or 1 if it is proved
     * @param simulations of this position's own search; 0 if only its parent's has seen it
     */
    public record Entry(Game game, double chance, long simulations) {
        private static final double LEAST_DOUBT = 0.001;

        public static Entry estimated(Game game, double chance, long simulations) {
            return new Entry(game, Math.max(LEAST_DOUBT, Math.min(1 - LEAST_DOUBT, chance)), simulations);
        }

        public static Entry proved(Game game, boolean moverWins) {
            return new Entry(game, moverWins ? 1 : 0, 0);
        }

        public boolean isProved() {
            return chance == 0 || chance == 1;
        }
    }

    /** A move, and the entry of the position after it. */
    public record BookMove(Move move, Entry after) {
        /** For the side that makes the move. */
        public double chance() {
            return 1 - after.chance;
        }
    }

    private final Map<List<Long>, Entry> entries = new LinkedHashMap<>();

    public Collection<Entry> entries() {
        return Collections.unmodifiableCollection(entries.values());
    }

    public Optional<Entry> at(Position position) {
        return Optional.ofNullable(entries.get(keyOf(position)));
    }

    /** Replaces what was known, except that no estimate replaces a proof. */
    public void put(Entry entry) {
        entries.merge(keyOf(entry.game.position()), entry, (old, next) -> old.isProved() ? old : next);
    }

    /** The best first. */
    public List<BookMove> movesIn(Position position) {
        Board board = Board.of(position.fen());
        Symmetry symmetry = new Symmetry();
        List<BookMove> moves = new ArrayList<>();
        for (int move : board.sortedMoves()) {
            Entry after = entries.get(symmetry.key(board.after(move)));
            if (after != null) {
                moves.add(new BookMove(position.parseMove(Moves.text(move)), after));
            }
        }
        moves.sort(Comparator.comparingDouble(BookMove::chance).reversed());
        return moves;
    }

    /** The move to play, where the book has searched the position or proved it won. */
    public Optional<Move> choice(Position position) {
        Entry here = entries.isEmpty() ? null : entries.get(keyOf(position));
        if (here == null || here.simulations == 0 && here.chance < 1) {
            return Optional.empty();
        }
        return movesIn(position).stream()
                .findFirst()
                .filter(best -> here.isProved() ? best.chance() == 1 : best.chance() > 0)
                .map(BookMove::move);
    }

    private static List<Long> keyOf(Position position) {
        return new Symmetry().key(Board.of(position.fen()));
    }
}
