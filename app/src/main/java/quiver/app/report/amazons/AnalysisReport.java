package quiver.app.report.amazons;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Analysis;
import quiver.amazons.Line;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.evaluation.TerritoryMap;
import quiver.app.report.Json;

/** An analysis as JSON. */
public final class AnalysisReport {
    private AnalysisReport() {}

    public static Map<String, @Nullable Object> json(Position position, Analysis analysis) {
        TerritoryMap territory = new TerritoryMap(position);
        return Json.object(
                "fen", position.fen(),
                "best", analysis.best().map(Move::toString).orElse(null),
                "winChance", analysis.winChance(),
                "proved", analysis.isProved(),
                "margin", analysis.isProved() ? analysis.margin().getAsInt() : null,
                "marginExact", analysis.isMarginExact(),
                "nodes", Long.toString(analysis.simulations()),
                "lines", analysis.lines().stream().map(AnalysisReport::json).toList(),
                "territory",
                        Json.object(
                                "white",
                                territory.count(TerritoryMap.WHITE),
                                "black",
                                territory.count(TerritoryMap.BLACK),
                                "tied",
                                territory.count(TerritoryMap.TIED)));
    }

    private static Map<String, @Nullable Object> json(Line line) {
        List<String> moves = line.moves().stream().map(Move::toString).toList();
        return Json.object(
                "move", moves.get(0), "moves", moves, "winChance", line.winChance(), "visits", line.visits());
    }
}
