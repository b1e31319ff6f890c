package quiver.app.report.amazons;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.amazons.GameRecord;
import quiver.amazons.Move;
import quiver.amazons.Ply;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.app.report.Printer;
import quiver.app.report.Report;

/** A game's main line, and its {@code text} in a format if one was asked for. */
public record RecordReport(
        Position fen,
        List<Move> moves,
        @Nullable Side winner,
        Map<String, String> tags,
        String comment,
        List<String> comments,
        Optional<String> text)
        implements Report {
    public static RecordReport of(GameRecord game, Optional<String> text) {
        List<String> comments = game.plies().stream().map(Ply::comment).toList();
        Side winner = game.end().winner().orElse(null);
        return new RecordReport(game.start(), game.moves(), winner, game.tags(), game.comment(), comments, text);
    }

    @Override
    public void print(Printer out) {
        text.ifPresent(out.writer()::print);
    }
}
