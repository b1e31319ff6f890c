package quiver.app.report.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Analysis;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.internal.measure.TerritoryMap;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;

/** What the engine makes of a position, and who reaches its squares first. */
public record AnalysisReport(
        String fen,
        @Nullable Move best,
        double winChance,
        boolean proved,
        @Nullable Integer margin,
        boolean marginExact,
        String nodes,
        List<Variation> lines,
        Territory territory,
        @Json.Omit BoardView board,
        @Json.Omit Message outlook)
        implements Report {
    private static final int MOVES_SHOWN = 6;

    public record Variation(Move move, List<Move> moves, double winChance, boolean proved, long visits) {}

    public record Territory(long white, long black, long tied) {}

    public static AnalysisReport of(Position position, Analysis analysis, boolean colour) {
        TerritoryMap map = new TerritoryMap(position);
        return new AnalysisReport(
                position.fen(),
                analysis.best().orElse(null),
                analysis.winChance(),
                analysis.isProved(),
                analysis.isProved() ? analysis.margin().getAsInt() : null,
                analysis.isMarginExact(),
                Long.toString(analysis.simulations()),
                analysis.lines().stream()
                        .map(line -> new Variation(
                                line.moves().get(0), line.moves(), line.winChance(), line.isProved(), line.visits()))
                        .toList(),
                new Territory(
                        map.count(TerritoryMap.WHITE), map.count(TerritoryMap.BLACK), map.count(TerritoryMap.TIED)),
                new BoardView(position, colour, null),
                AmazonsWords.outlook(position.sideToMove(), analysis));
    }

    @Override
    public void print(Printer out) {
        Iterator<String> marked =
                board.lines(new TerritoryMap(board.position())::mark).iterator();
        board.lines().forEach(row -> out.line((row + "    " + marked.next()).stripTrailing()));
        out.line();
        out.line(AMAZONS.say("reached.first", territory.white, territory.black, territory.tied));
        Side mover = board.position().sideToMove();
        if (best == null) {
            out.line(AMAZONS.say("stuck", AmazonsWords.name(mover), AmazonsWords.name(mover.opponent())));
            return;
        }
        out.line(AMAZONS.say("best", AmazonsWords.name(mover), best, outlook));
        out.line();
        for (Variation line : lines) {
            String chance = Text.alignRight(out.text(AmazonsWords.chance(line.winChance, line.proved)), 6);
            Message moves = Messages.join(" ", line.moves.subList(0, Math.min(MOVES_SHOWN, line.moves.size())));
            out.line(AMAZONS.say("variation", chance, Text.alignRight(Text.grouped(line.visits), 10), moves));
        }
    }
}
