package quiver.app.server.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.internal.Text;
import quiver.theory.impartial.Grid;
import quiver.workbench.internal.emit.Program;
import quiver.workbench.internal.guess.Finding;
import quiver.workbench.internal.guess.Guess;
import quiver.workbench.internal.guess.Subject;
import quiver.workbench.internal.rules.NumberRuleGame;
import quiver.workbench.internal.rules.RuleGame;

/** The routes under {@code /api/workbench}. */
public final class WorkbenchRoutes {
    private static final int MOST_CELLS = 250_000;
    private static final int MOST_LOSSES_LISTED = 1000;
    private static final List<String> PROGRAM_LANGUAGES = List.of("cpp", "java", "python");

    private WorkbenchRoutes() {}

    public static List<Route> all() {
        return List.of(
                Route.quick("workbench/examples", request -> Json.object("examples", Examples.read())),
                Route.quick("workbench/rules", WorkbenchRoutes::rules),
                Route.search("workbench/table", WorkbenchRoutes::table),
                Route.search("workbench/guess", WorkbenchRoutes::guess),
                Route.search("workbench/value", WorkbenchRoutes::value));
    }

    private static Map<String, ?> rules(Request request) {
        RuleGame rules = new RequestedGames(request).rules();
        List<String> parameters = rules instanceof NumberRuleGame game ? game.parameters() : List.of();
        List<String> settings = rules instanceof NumberRuleGame game
                ? parameters.stream().filter(game::isSetting).toList()
                : List.of();
        return Json.object("name", rules.name(), "parameters", parameters, "settings", settings);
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

    private static Map<String, ?> guess(Request request) {
        NumberRuleGame rules = tabulated(request);
        Subject subject = new Subject(
                rules.name(), rules, TableCommand.parseSettings(request.texts("set")), request.flag("misere"));
        Guess guess = Guess.of(subject, Long.MAX_VALUE, Guess.USUAL_TIME, request.budget());
        Map<String, @Nullable Object> object = new GuessReport(subject, guess, request.language()).json();
        guess.quickest().ifPresent(quickest -> {
            Map<String, @Nullable Object> programs = Json.object();
            PROGRAM_LANGUAGES.forEach(language ->
                    programs.put(language, Program.in(language, subject).write(guess)));
            object.put("programs", programs);
            object.put("slow", quickest.pace() == Finding.Pace.SLOW);
        });
        return object;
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
        throw new BadInputException("these rules have no table: their positions hold a list");
    }

    private static int plotWidth(Request request) {
        return request.number("plotWidth", 360, TablePlot.USUAL_WIDTH, 640);
    }
}
