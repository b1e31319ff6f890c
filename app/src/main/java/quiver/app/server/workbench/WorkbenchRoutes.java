package quiver.app.server.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static quiver.app.report.workbench.GuessReport.GUESS_REPORTS;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.app.cli.impartial.TableCommand;
import quiver.app.report.Json;
import quiver.app.report.impartial.MarkedTable;
import quiver.app.report.impartial.TablePlot;
import quiver.app.report.impartial.TableReport;
import quiver.app.report.impartial.TableSummary;
import quiver.app.report.partizan.ExpressionReport;
import quiver.app.report.partizan.ValueReport;
import quiver.app.report.workbench.GuessReport;
import quiver.app.server.games.RequestedGames;
import quiver.app.server.http.Request;
import quiver.app.server.http.Route;
import quiver.support.LimitException;
import quiver.support.internal.Text;
import quiver.theory.impartial.Grid;
import quiver.workbench.internal.emit.TargetLanguage;
import quiver.workbench.internal.guess.Finding;
import quiver.workbench.internal.guess.Guess;
import quiver.workbench.internal.rules.GameVariant;
import quiver.workbench.internal.rules.NumberRuleGame;
import quiver.workbench.internal.rules.RuleGame;

/** The routes under {@code /api/workbench}. */
public final class WorkbenchRoutes {
    private static final int MOST_CELLS = 250_000;
    private static final int MOST_LOSSES_LISTED = 1000;

    private WorkbenchRoutes() {}

    public static List<Route> all() {
        return List.of(
                Route.quick("workbench/examples", request -> new ExampleFiles(Examples.read())),
                Route.quick("workbench/rules", WorkbenchRoutes::rules),
                Route.search("workbench/table", WorkbenchRoutes::table),
                Route.search("workbench/guess", WorkbenchRoutes::guess),
                Route.search("workbench/value", WorkbenchRoutes::value));
    }

    /** Each file's text by its name. */
    public record ExampleFiles(Map<String, String> examples) {}

    /** Rules whose positions hold a list have no parameters to tabulate by. */
    public record RulesSummary(String name, List<String> parameters, List<String> settings) {}

    private static RulesSummary rules(Request request) {
        RuleGame rules = new RequestedGames(request).rules();
        return rules instanceof NumberRuleGame game
                ? new RulesSummary(
                        game.name(),
                        game.parameters(),
                        game.parameters().stream().filter(game::isSetting).toList())
                : new RulesSummary(rules.name(), List.of(), List.of());
    }

    private static Map<String, ?> table(Request request) {
        NumberRuleGame rules = tabulated(request);
        Map<String, Long> fixed = TableCommand.parseSettings(request.texts("set"));
        Grid grid = Grid.of(rules.parameters(), fixed, request.number("to", 0, Integer.MAX_VALUE, 20));
        if (grid.cells() > MOST_CELLS) {
            throw new LimitException("the table is past the server's limit of " + Text.grouped(MOST_CELLS)
                    + " values; quiver table goes further");
        }
        int width = plotWidth(request);
        boolean misere = request.flag("misere") || rules.isMisere();
        MarkedTable table = MarkedTable.of(rules, grid, misere, request.budget());
        TableSummary summary = TableSummary.of(table.values(), MOST_LOSSES_LISTED, Optional.empty());
        String title = TableReport.title(rules.name(), misere, fixed, request.language());
        StringWriter written = new StringWriter();
        new TableReport(title, table, 0, request.language(), new PrintWriter(written)).printJson(summary);
        Map<String, Object> object = Json.read(written.toString().getBytes(UTF_8));
        object.put("title", title);
        TableSummary ofValid = TableSummary.ofValid(table, MOST_LOSSES_LISTED, Optional.empty());
        object.put("plot", new TablePlot(title, table, ofValid, request.language()).svg(width));
        return object;
    }

    /** With a law, {@code programs} has a solution by each language's name. */
    public record GuessWithPrograms(
            @Json.Inline GuessReport report, Optional<Map<TargetLanguage, String>> programs, Optional<Boolean> slow) {}

    private static GuessWithPrograms guess(Request request) {
        NumberRuleGame rules = tabulated(request);
        Map<String, Long> fixed = TableCommand.parseSettings(request.texts("set"));
        GameVariant variant = new GameVariant(rules.name(), rules, fixed, request.flag("misere"));
        Guess guess = Guess.of(variant, Long.MAX_VALUE, Guess.USUAL_TIME, request.budget());
        return new GuessWithPrograms(
                GuessReport.of(guess),
                guess.quickest().map(law -> TargetLanguage.solutionsFrom(guess)),
                guess.quickest().map(law -> law.pace() == Finding.Pace.SLOW));
    }

    /** {@code plot} is null for a thermograph that is too large to draw. */
    public record PlottedValue(
            @Json.Inline ExpressionReport report, @Nullable String plot) {}

    private static PlottedValue value(Request request) {
        String expression = request.text("expression");
        int width = plotWidth(request);
        var report = ExpressionReport.of(
                expression, request.has("compare") ? request.text("compare") : null, request.budget());
        try {
            return new PlottedValue(
                    report, ValueReport.plot(report.value(), Text.quote(expression), width, request.locale()));
        } catch (LimitException tooLargeToDraw) {
            return new PlottedValue(report, null);
        }
    }

    private static NumberRuleGame tabulated(Request request) {
        if (new RequestedGames(request).rules() instanceof NumberRuleGame game) {
            return game;
        }
        throw GUESS_REPORTS.badInput("no.table");
    }

    private static int plotWidth(Request request) {
        return request.number("plotWidth", 360, TablePlot.USUAL_WIDTH, 640);
    }
}
