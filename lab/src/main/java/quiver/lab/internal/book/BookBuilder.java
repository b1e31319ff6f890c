package quiver.lab.internal.book;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Analysis;
import quiver.amazons.Engine;
import quiver.amazons.Game;
import quiver.amazons.Line;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.book.Book;
import quiver.amazons.internal.book.BookFile;
import quiver.amazons.internal.book.ProvedMoves;
import quiver.support.Budget;
import quiver.support.Progress;
import quiver.support.internal.AtomicFiles;

/** Adds to a book's file, and saves it after each step. */
public final class BookBuilder {
    private static final int MOVES_AT_THE_TOP = 12;
    private static final int MOVES_BELOW = 4;
    /** Lincke's drop-out expansion: a line that is this much worse than the best is followed one move less far. */
    private static final double CHANCE_A_MOVE = 0.03;

    /** The position to search next, and how far down and off the best line it lies. */
    private record Leaf(Game game, double distance) {}

    private final Path file;
    private final Book book;
    /** Finding a position's moves in the book tries every legal one. */
    private final Map<Position, List<Move>> knownMoves = new HashMap<>();

    public BookBuilder(Path file) {
        this.file = file;
        AtomicFiles.requireWritable(file);
        book = Files.exists(file) ? BookFile.read(file) : new Book();
    }

    public Book book() {
        return book;
    }

    /** Searches so many more positions from the end of {@code top}, or until all that are left are proved. */
    public void extend(Game top, int positions, long simulations, Engine engine, Budget budget) {
        for (int done = 0; done < positions; done++) {
            Leaf next = backUp(top);
            if (next == null) {
                break;
            }
            budget.progress().report("positions searched", done, positions);
            int width = next.distance == 0 ? MOVES_AT_THE_TOP : MOVES_BELOW;
            Analysis found =
                    engine.analyse(next.game.position(), simulations, width, budget.withProgress(Progress.NONE));
            budget.check();
            add(next.game, found, simulations);
            backUp(top);
            BookFile.write(book, file);
        }
    }

    /** Proves of each move whether it wins. */
    public void prove(Game game, Budget budget) {
        ProvedMoves all = ProvedMoves.of(game.position(), book, soFar -> save(game, soFar), budget);
        if (!all.open().isEmpty()) {
            budget.check();
        }
    }

    private void save(Game game, ProvedMoves moves) {
        moves.winning().forEach(move -> book.put(Book.Entry.proved(game.play(move), false)));
        moves.losing().forEach(move -> book.put(Book.Entry.proved(game.play(move), true)));
        if (!moves.winning().isEmpty() || moves.open().isEmpty()) {
            book.put(Book.Entry.proved(game, !moves.winning().isEmpty()));
        }
        BookFile.write(book, file);
    }

    private void add(Game game, Analysis found, long simulations) {
        book.put(
                found.isProved()
                        ? Book.Entry.proved(game, found.winChance() == 1)
                        : Book.Entry.estimated(game, found.winChance(), simulations));
        for (Line line : found.lines()) {
            Game after = game.play(line.moves().get(0));
            if (line.isProved()) {
                book.put(Book.Entry.proved(after, line.winChance() == 0));
            } else if (book.at(after.position()).isEmpty()) {
                book.put(Book.Entry.estimated(after, 1 - line.winChance(), 0));
            }
        }
    }

    /** Gives each searched position from here on the chance of its best move. Returns the nearest leaf that is open. */
    private @Nullable Leaf backUp(Game game) {
        Book.Entry entry = book.at(game.position()).orElse(null);
        if (entry != null && entry.isProved()) {
            return null;
        }
        if (entry == null || entry.simulations() == 0) {
            return new Leaf(game, 0);
        }
        Leaf nearest = null;
        double best = 0;
        List<Move> moves = knownMoves.computeIfAbsent(game.position(), this::distinctMoves);
        for (Move move : moves) {
            Game after = game.play(move);
            Leaf leaf = backUp(after);
            double chance = 1 - book.at(after.position()).orElseThrow().chance();
            best = Math.max(best, chance);
            double distance = leaf == null ? 0 : leaf.distance + 1 - chance / CHANCE_A_MOVE;
            if (leaf != null && (nearest == null || distance < nearest.distance)) {
                nearest = new Leaf(leaf.game, distance);
            }
        }
        if (!moves.isEmpty()) {
            book.put(
                    best == 1
                            ? Book.Entry.proved(entry.game(), true)
                            : Book.Entry.estimated(entry.game(), best, entry.simulations()));
        }
        return nearest == null || best == 1 ? null : new Leaf(nearest.game, nearest.distance + best / CHANCE_A_MOVE);
    }

    private List<Move> distinctMoves(Position position) {
        Map<Book.Entry, Move> byEntry = new LinkedHashMap<>();
        book.movesIn(position).forEach(known -> byEntry.putIfAbsent(known.after(), known.move()));
        return List.copyOf(byEntry.values());
    }
}
