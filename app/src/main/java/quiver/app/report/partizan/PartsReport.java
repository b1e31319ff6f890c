package quiver.app.report.partizan;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.app.report.partizan.BoardsReport.BoardMove;
import quiver.theory.partizan.GameValue;
import quiver.theory.partizan.internal.sum.SumParts;

/** The values of a sum's independent parts, and its best moves. A value is null if it is out of reach, or too long to write. */
public record PartsReport(List<ValuedPart> parts, Optional<List<BestOption>> best) {
    /** {@code cells} count from the top left, row by row. */
    public record ValuedPart(
            int term, List<Integer> cells, @Nullable String value, Optional<String> mean) {}

    public record BestOption(
            List<BoardMove> moves, @Nullable String value, boolean wins) {}

    public static PartsReport of(SumParts found) {
        return new PartsReport(
                found.pieces().stream()
                        .map(piece -> new ValuedPart(
                                piece.term(),
                                piece.cells(),
                                piece.value().map(ValueReport::notation).orElse(null),
                                piece.value().map(GameValue::mean).map(Object::toString)))
                        .toList(),
                found.best()
                        .map(choices -> choices.stream()
                                .map(choice -> new BestOption(
                                        choice.moves().stream()
                                                .map(BoardMove::of)
                                                .toList(),
                                        ValueReport.notation(choice.value()),
                                        choice.wins()))
                                .toList()));
    }
}
