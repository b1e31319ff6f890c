package quiver.app.report.amazons;

import java.util.List;
import quiver.amazons.Position;
import quiver.amazons.internal.notation.MoveNotation;
import quiver.app.report.Printer;
import quiver.app.report.Report;

/** Every legal move, sorted as text, so that another list can be compared by diff. */
public record MovesReport(List<String> moves) implements Report {
    public static MovesReport of(Position position, MoveNotation notation) {
        return new MovesReport(position.legalMoves().stream()
                .map(move -> notation.write(move, position))
                .sorted()
                .toList());
    }

    @Override
    public void print(Printer out) {
        moves.forEach(out::line);
    }
}
