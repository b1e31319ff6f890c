package quiver.theory.partizan.internal.sum;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.theory.partizan.GameValue;
import quiver.theory.partizan.internal.Mover;
import quiver.theory.partizan.internal.ValueStore;
import quiver.theory.partizan.internal.ruleset.DiagramValues;

/**
 * A sum's independent parts, its value and its best moves, as far as a budget reaches.
 *
 * @param best the moves that no other is better than, whatever is added to the game
 */
public record SumParts(List<Piece> pieces, Optional<GameValue> value, Optional<List<Choice>> best) {
    /** A part of the term at {@code term}. Only a board's has {@code cells}. */
    public record Piece(int term, List<Integer> cells, Optional<GameValue> value) {}

    /** The moves that leave one value. */
    public record Choice(List<SumMove> moves, GameValue value, boolean wins) {}

    private record Unvalued(int term, List<Integer> cells, Addend game) {}

    /** The small parts are valued first, since a large one may use up the budget. */
    public static SumParts of(SumPosition position, Budget budget) {
        DiagramValues boards = new DiagramValues(new ValueStore(budget));
        ValueStore store = boards.store();
        List<Unvalued> parts = split(position);
        List<Piece> pieces = new ArrayList<>();
        Optional<GameValue> value = Optional.empty();
        try {
            int sum = ValueStore.ZERO;
            List<Integer> handles = new ArrayList<>();
            for (Unvalued part : parts) {
                handles.add(part.game.valueIn(boards));
                pieces.add(new Piece(part.term, part.cells, Optional.of(store.value(handles.get(pieces.size())))));
            }
            for (int handle : handles) {
                sum = store.plus(sum, handle);
            }
            value = Optional.of(store.value(sum));
            return new SumParts(pieces, value, Optional.of(bestMoves(position, boards)));
        } catch (LimitException outOfReach) {
            parts.subList(pieces.size(), parts.size())
                    .forEach(part -> pieces.add(new Piece(part.term, part.cells, Optional.empty())));
            return new SumParts(pieces, value, Optional.empty());
        }
    }

    private static List<Unvalued> split(SumPosition position) {
        List<Unvalued> parts = new ArrayList<>();
        for (int term = 0; term < position.terms().size(); term++) {
            int index = term;
            if (position.terms().get(term) instanceof Addend.OfBoard board) {
                board.diagram()
                        .parts()
                        .forEach(part -> parts.add(new Unvalued(index, part.cells(), new Addend.OfBoard(part))));
            } else {
                parts.add(new Unvalued(term, List.of(), position.terms().get(term)));
            }
        }
        parts.sort(Comparator.comparingInt(part -> part.cells.size()));
        return parts;
    }

    private static List<Choice> bestMoves(SumPosition position, DiagramValues boards) {
        ValueStore store = boards.store();
        Map<Integer, List<SumMove>> byValue = new LinkedHashMap<>();
        for (SumMove move : position.moves()) {
            int sum = ValueStore.ZERO;
            for (Addend term : move.result().terms()) {
                sum = store.plus(sum, term.valueIn(boards));
            }
            byValue.computeIfAbsent(sum, unseen -> new ArrayList<>()).add(move);
        }
        int mover = position.mover();
        List<Choice> best = new ArrayList<>();
        byValue.forEach((sum, moves) -> {
            if (byValue.keySet().stream()
                    .noneMatch(other -> !other.equals(sum) && isAsGood(other, sum, mover, store))) {
                best.add(new Choice(moves, store.value(sum), isAsGood(sum, ValueStore.ZERO, mover, store)));
            }
        });
        best.sort(Comparator.comparing(Choice::wins).reversed());
        return best;
    }

    private static boolean isAsGood(int game, int other, int side, ValueStore store) {
        return side == Mover.LEFT ? store.isAtMost(other, game) : store.isAtMost(game, other);
    }
}
