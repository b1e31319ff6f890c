package quiver.app.server.workbench;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.app.report.Json;
import quiver.app.report.workbench.GuessReport;
import quiver.app.server.http.Request;
import quiver.app.server.http.Route;
import quiver.app.server.impartial.RequestedGames;
import quiver.support.BadInputException;
import quiver.workbench.internal.emit.Program;
import quiver.workbench.internal.guess.Finding;
import quiver.workbench.internal.guess.Guess;
import quiver.workbench.internal.guess.Subject;
import quiver.workbench.internal.rules.NumberRuleGame;
import quiver.workbench.internal.rules.RuleGame;
import quiver.workbench.internal.table.FixedParameters;

/** The routes under {@code /api/workbench}. */
public final class WorkbenchRoutes {

    private static final List<String> PROGRAM_LANGUAGES = List.of("cpp", "java", "python");

    private WorkbenchRoutes() {}

    public static List<Route> all() {
        return List.of(
                Route.quick("workbench/examples", request -> Json.object("examples", Examples.read())),
                Route.quick("workbench/rules", WorkbenchRoutes::rules),
                Route.search("workbench/table", WorkbenchRoutes::table),
                Route.search("workbench/guess", WorkbenchRoutes::guess));
    }

    private static Map<String, ?> rules(Request request) {
        RuleGame rules = new RequestedGames(request).rules();
        List<String> parameters = rules instanceof NumberRuleGame game ? game.parameters() : List.of();
        List<String> settings = rules instanceof NumberRuleGame game
                ? parameters.stream().filter(game::isSetting).toList()
                : List.of();
        return Json.object("name", rules.name(), "parameters", parameters, "settings", settings);
    }

    private static TableRoute.PlottedTable table(Request request) {
        NumberRuleGame rules = tabulated(request);
        return TableRoute.answer(rules, rules.name(), request);
    }

    private static Map<String, ?> guess(Request request) {
        NumberRuleGame rules = tabulated(request);
        Subject subject =
                new Subject(rules.name(), rules, FixedParameters.parse(request.texts("set")), request.flag("misere"));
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

    private static NumberRuleGame tabulated(Request request) {
        if (new RequestedGames(request).rules() instanceof NumberRuleGame game) {
            return game;
        }
        throw new BadInputException("these rules have no table: their positions hold a list");
    }
}
