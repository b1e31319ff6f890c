package quiver.app.cli.amazons;

import static quiver.app.report.amazons.Sides.chinese;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.Analysis;
import quiver.amazons.Engine;
import quiver.amazons.Line;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.internal.evaluation.TerritoryMap;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Ranges;
import quiver.app.cli.Subcommand;
import quiver.app.report.Language;
import quiver.app.report.amazons.AnalysisReport;
import quiver.app.report.amazons.BoardView;
import quiver.app.report.amazons.Outlook;
import quiver.support.Budget;
import quiver.support.internal.Text;

@Command(
        description = "Show the best lines, the chance of winning and the territory.",
        footer = {"%nExample:", "  quiver amazons analyse --moves d1-d7/g7 --time 5s --lines 3"})
final class AnalyseCommand extends Subcommand {
    private static final Duration DEFAULT_TIME = Duration.ofSeconds(3);
    private static final int MOVES_SHOWN = 6;

    @Mixin
    private PositionOptions given = new PositionOptions();

    @Mixin
    private EngineOptions options = new EngineOptions();

    @Option(
            names = "--time",
            paramLabel = "T",
            description = "How long to think (default: 3s). Ctrl-C answers at once.")
    private @Nullable Duration time;

    @Option(names = "--nodes", paramLabel = "N", description = "Stop after this many simulations.")
    private @Nullable Long nodes;

    @Option(names = "--lines", paramLabel = "K", description = "Lines to show (default: 3).")
    private int lines = 3;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    protected int run() {
        Language language = Language.of(console().locale());
        Ranges.within("--lines", lines, 1, 100);
        Position position = given.position(console(), language);
        Engine engine = new Engine(options.settings());
        Budget budget = options.applyTo(console().interruptibleBudget());
        if (time != null || nodes == null) {
            budget = budget.withTime(time == null ? DEFAULT_TIME : time);
        }
        Analysis analysis = engine.analyse(position, budget, nodes == null ? Long.MAX_VALUE : nodes, lines);
        if (json) {
            console().printJson(AnalysisReport.json(position, analysis));
        } else {
            printBoards(position, language);
            printVerdict(position.sideToMove(), analysis, language);
        }
        return ExitStatus.ANSWERED;
    }

    private void printBoards(Position position, Language language) {
        TerritoryMap territory = new TerritoryMap(position);
        BoardView view = new BoardView(position, console().hasColour(), null);
        List<String> board = view.lines();
        List<String> map = view.lines(territory::mark);
        for (int i = 0; i < board.size(); i++) {
            out().println((board.get(i) + "    " + map.get(i)).stripTrailing());
        }
        out().println();
        out().printf(
                        Locale.ROOT,
                        language.pick(
                                "Reached first by queen moves: White (w) %d, Black (b) %d, tied (=) %d.%n",
                                "按后的走法先到达的格数：白方（w）%d，黑方（b）%d，同时到达（=）%d。%n"),
                        territory.count(TerritoryMap.WHITE),
                        territory.count(TerritoryMap.BLACK),
                        territory.count(TerritoryMap.TIED));
    }

    private void printVerdict(Side mover, Analysis analysis, Language language) {
        if (analysis.best().isEmpty()) {
            out().println(language.pick(
                    mover + " cannot move, so " + mover.opponent() + " has won.",
                    chinese(mover) + "无棋可走，" + chinese(mover.opponent()) + "获胜。"));
            return;
        }
        Move best = analysis.best().orElseThrow();
        out().println(language.pick(
                        mover + " to move. Best: " + best + ". ", "轮到" + chinese(mover) + "。最佳着法：" + best + "。")
                + Outlook.describe(mover, analysis, language));
        out().println();
        for (Line line : analysis.lines()) {
            out().printf(
                            Locale.ROOT,
                            language.pick("%5.1f%% %10s visits  %s%n", "%5.1f%% %10s 次访问  %s%n"),
                            100 * line.winChance(),
                            Text.grouped(line.visits()),
                            line.moves().stream()
                                    .limit(MOVES_SHOWN)
                                    .map(Move::toString)
                                    .collect(Collectors.joining(" ")));
        }
    }
}
