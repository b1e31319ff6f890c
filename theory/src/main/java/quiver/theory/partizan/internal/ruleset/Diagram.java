package quiver.theory.partizan.internal.ruleset;

import static quiver.theory.internal.TheoryMessages.BOARDS;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import quiver.theory.partizan.internal.Mover;
import quiver.theory.partizan.internal.grid.Bits;
import quiver.theory.partizan.internal.grid.Frame;
import quiver.theory.partizan.internal.grid.Options;
import quiver.theory.partizan.internal.grid.Splitter;
import quiver.theory.partizan.internal.grid.Tile;

/** A position of a built-in ruleset. {@code toString} writes it as a term of an expression. */
public record Diagram(BoardGame game, Tile tile, boolean isImpartial, boolean isNegated) {
    /** A move, named by its cells, and the diagram after it. */
    public record Option(String move, Diagram result) {}

    /** The rulesets' names in expressions. */
    public static List<String> rulesets() {
        List<String> names = new ArrayList<>();
        for (BoardGame game : BoardGame.values()) {
            names.add(game.title());
        }
        return names;
    }

    public static Diagram of(BoardGame game, Tile tile) {
        return new Diagram(game, tile, game.isImpartial(), false);
    }

    /** Reads a board such as {@code ..#|...}. */
    public static Diagram read(String ruleset, String board) {
        BoardGame game = BoardGame.named(ruleset).orElseThrow();
        return of(game, BoardText.read(game, board));
    }

    /** An empty board, or in a game of stones that are only ever taken, a chequered one. */
    public static Diagram empty(String ruleset, int rows, int columns) {
        BoardGame game = BoardGame.named(ruleset).orElseThrow();
        Frame frame = BoardText.frame(game, rows, columns);
        return switch (game) {
            case DOMINEERING, CRAM -> of(game, Tile.of(frame, frame.all(), Bits.NONE));
            case NO_GO, COL, SNORT -> of(game, Tile.of(frame, frame.all(), frame.all()));
            case CLOBBER -> of(game, chequered(frame));
            default -> throw BOARDS.badInput("no.start", game.title());
        };
    }

    /** The frame of a board whose size a user gave. */
    public static Frame frame(BoardGame game, int rows, int columns) {
        return BoardText.frame(game, rows, columns);
    }

    private static Tile chequered(Frame frame) {
        Bits dark = Bits.NONE;
        for (int cell = 0; cell < frame.size(); cell++) {
            dark = (cell / frame.columns + cell % frame.columns) % 2 == 0 ? dark.with(cell) : dark;
        }
        return Tile.of(frame, dark, frame.all().without(dark));
    }

    public Diagram negated() {
        return new Diagram(game, tile, isImpartial, !isNegated && !isImpartial);
    }

    /** The same board, with every move open to both players. */
    public Diagram impartial() {
        return new Diagram(game, tile, true, false);
    }

    /** The moves of one {@link Mover}. */
    public List<Option> options(int side) {
        Set<Option> options = new LinkedHashSet<>();
        for (int colour = Mover.LEFT; colour <= Mover.RIGHT; colour++) {
            if (isImpartial || colour == (isNegated ? side ^ 1 : side)) {
                addOptions(colour, options);
            }
        }
        return List.copyOf(options);
    }

    private void addOptions(int colour, Set<Option> options) {
        Options all = game.rules().options(tile, colour);
        for (int i = 0; i < all.size(); i++) {
            IntArrayList cells = all.cells(i);
            // A player who may put down either colour must say which.
            String choice = isImpartial && cells.size() == 1
                    ? "=" + (game == BoardGame.NO_GO ? "xo" : "LR").charAt(colour)
                    : "";
            Diagram result = new Diagram(game, all.tile(i), isImpartial, isNegated);
            options.add(new Option(BoardText.move(tile.frame(), cells) + choice, result));
        }
    }

    /** The independent parts, each on a board of the same size. Cells that cannot matter are in none. */
    public List<Diagram> parts() {
        return Splitter.inPlace(game.rules(), tile).stream()
                .map(part -> new Diagram(game, part, isImpartial, isNegated))
                .toList();
    }

    /** The cells in play, counted from the top left, row by row. */
    public List<Integer> cells() {
        return IntStream.range(0, tile.frame().size())
                .filter(tile.cells()::has)
                .boxed()
                .toList();
    }

    /** The rows, joined by {@code |}. */
    public String board() {
        return BoardText.write(game, tile);
    }

    @Override
    public String toString() {
        return named(game.title() + "(\"" + board() + "\")");
    }

    /** The ruleset's name, above the board with the names of its rows and columns. */
    public String picture() {
        return named(game.title()) + "\n" + BoardText.draw(game, tile);
    }

    private String named(String plain) {
        return isImpartial && !game.isImpartial() ? "Impartial(" + plain + ")" : isNegated ? "-" + plain : plain;
    }
}
