package quiver.theory.internal.teaching;

import static quiver.theory.internal.teaching.Exercise.TEACHING;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.theory.partizan.internal.Mover;
import quiver.theory.partizan.internal.ValueStore;
import quiver.theory.partizan.internal.ruleset.Diagram;
import quiver.theory.partizan.internal.ruleset.DiagramValues;

/** Amazons endgames, with more room and more amazons as the level rises. A winning move leaves a number, which can be counted. */
public final class AmazonsPuzzles {
    private static final int MOST_EMPTY = 13;
    /** Larger rooms take long to value. */
    private static final int LARGEST_ROOM = 10;

    private static final int LEVELS_AN_AMAZON = 8;
    private static final int MOST_AMAZONS = 3;
    private static final int MOST_CANDIDATES = 12;
    private static final int LONGEST_VALUE = 12;

    private record Found(Diagram board, Diagram.Option solution, double winningShare) {}

    private final DiagramValues values;
    private final ValueStore store;

    private AmazonsPuzzles(Budget budget) {
        store = new ValueStore(budget);
        values = new DiagramValues(store);
    }

    /** Levels count from 1. Of a few boards, it is the one with the smallest share of winning moves. */
    public static Exercise of(int level, long seed, Budget budget) {
        SplittableRandom random = new SplittableRandom(seed * 1_000_003 + level);
        AmazonsPuzzles puzzles = new AmazonsPuzzles(budget);
        List<Found> found = new ArrayList<>();
        while (found.size() < Math.min(MOST_CANDIDATES, 1 + level / 2)) {
            budget.check();
            puzzles.solve(scattered(level, random)).ifPresent(found::add);
        }
        Found hardest = found.stream()
                .min(Comparator.comparingDouble(Found::winningShare))
                .orElseThrow();
        return new Exercise(
                hardest.board.toString(),
                false,
                true,
                TEACHING.say("puzzle.title", level),
                TEACHING.say("puzzle.amazons"),
                Optional.of(puzzles.reason(hardest.solution)));
    }

    private static Diagram scattered(int level, SplittableRandom random) {
        int amazons = Math.min(MOST_AMAZONS, 1 + level / LEVELS_AN_AMAZON);
        int empty = Math.min(MOST_EMPTY, 4 + level / 2);
        int rows = 2 + amazons;
        int columns = Math.max(3, (int) Math.ceil((empty + 2 * amazons) * (1.2 + 0.25 * amazons) / rows));
        char[] cells = "#".repeat(rows * columns).toCharArray();
        String pieces = "x".repeat(amazons) + "o".repeat(amazons) + ".".repeat(empty);
        int[] places =
                random.ints(0, cells.length).distinct().limit(pieces.length()).toArray();
        for (int i = 0; i < places.length; i++) {
            cells[places[i]] = pieces.charAt(i);
        }
        String[] lines = new String[rows];
        Arrays.setAll(lines, row -> new String(cells, row * columns, columns));
        return Diagram.read("Amazons", String.join("|", lines));
    }

    private Optional<Found> solve(Diagram board) {
        if (board.parts().stream().anyMatch(room -> room.cells().size() > LARGEST_ROOM)
                || board.options(Mover.RIGHT).isEmpty()) {
            return Optional.empty();
        }
        List<Diagram.Option> moves = board.options(Mover.LEFT);
        List<Diagram.Option> winning = moves.stream()
                .filter(move -> store.isAtMost(ValueStore.ZERO, values.of(move.result())))
                .toList();
        return 3 * winning.size() > moves.size()
                ? Optional.empty()
                : winning.stream()
                        .filter(move -> store.isNumber(values.of(move.result()))
                                && roomValues(move.result()).stream().allMatch(text -> text.length() <= LONGEST_VALUE))
                        .findFirst()
                        .map(move -> new Found(board, move, (double) winning.size() / moves.size()));
    }

    private List<String> roomValues(Diagram board) {
        return board.parts().stream()
                .map(room -> store.value(values.of(room)).toString())
                .toList();
    }

    private Message reason(Diagram.Option solution) {
        List<String> rooms = roomValues(solution.result());
        Object total = store.value(values.of(solution.result()));
        Message count = rooms.size() > 1
                ? TEACHING.say("puzzle.rooms", solution.move(), Messages.list(rooms), total)
                : TEACHING.say("puzzle.room", solution.move(), total);
        return Messages.join("\n", List.of(count, TEACHING.say("puzzle.count")));
    }
}
