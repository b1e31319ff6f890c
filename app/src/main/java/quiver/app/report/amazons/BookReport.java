package quiver.app.report.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.util.List;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.internal.book.Book;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.support.internal.Text;

/** A book's moves in a position, the best first. */
public record BookReport(List<Row> moves, @Json.Omit Side mover) implements Report {
    /** {@code winChance} is that of the side that makes the move. */
    public record Row(Move move, double winChance, boolean proved) {}

    public static BookReport of(Book book, Position position) {
        return new BookReport(
                book.movesIn(position).stream()
                        .map(known -> new Row(
                                known.move(),
                                Math.round(1000 * known.chance()) / 1000.0,
                                known.after().isProved()))
                        .toList(),
                position.sideToMove());
    }

    @Override
    public void print(Printer out) {
        out.line(moves.isEmpty() ? AMAZONS.say("book.none") : AMAZONS.say("book.moves", AmazonsWords.name(mover)));
        for (Row row : moves) {
            String chance = out.text(AmazonsWords.chance(row.winChance, row.proved));
            out.line(Text.alignRight(chance, 6), "  ", row.move);
        }
    }
}
