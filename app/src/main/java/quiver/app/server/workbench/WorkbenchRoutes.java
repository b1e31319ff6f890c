package quiver.app.server.workbench;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import quiver.app.report.Json;
import quiver.app.report.Report;
import quiver.app.report.workbench.Guessed;
import quiver.app.report.workbench.Guessed.Basis;
import quiver.app.server.http.Request;
import quiver.app.server.http.Route;
import quiver.app.server.impartial.RequestedGames;
import quiver.workbench.internal.emit.TargetLanguage;
import quiver.workbench.internal.guess.Guess;
import quiver.workbench.internal.rules.GameVariant;
import quiver.workbench.internal.rules.NumberRuleGame;
import quiver.workbench.internal.rules.RuleGame;
import quiver.workbench.internal.rules.RuleTask;
import quiver.workbench.internal.table.FixedParameters;

/** The routes under {@code /api/workbench}. */
public final class WorkbenchRoutes {

    private WorkbenchRoutes() {}

    public static List<Route> all() {
        return List.of(
                Route.quick("workbench/examples", request -> new ExampleFiles(Examples.read())),
                Route.quick("workbench/rules", WorkbenchRoutes::rules),
                Route.search("workbench/table", WorkbenchRoutes::table),
                Route.search("workbench/guess", WorkbenchRoutes::guess),
                Route.quick("workbench/search", WorkbenchRoutes::search));
    }

    /** Each file's text by its name. */
    public record ExampleFiles(Map<String, String> examples) {}

    /** Only rules with nim values over numbers have {@code parameters}. {@code example} is an input that they allow. */
    public record RulesSummary(
            String name,
            List<String> parameters,
            List<String> settings,
            Optional<String> example,
            String input,
            boolean misere) {}

    private static RulesSummary rules(Request request) {
        RuleGame rules = new RequestedGames(request).rules();
        Optional<String> example = rules.example(FixedParameters.parse(request.texts("set")));
        return rules instanceof NumberRuleGame game
                ? new RulesSummary(
                        game.name(),
                        game.parameters(),
                        game.parameters().stream().filter(game::isSetting).toList(),
                        example,
                        game.usualInput(),
                        game.isMisere())
                : new RulesSummary(rules.name(), List.of(), List.of(), example, rules.usualInput(), rules.isMisere());
    }

    private static Record table(Request request) {
        RuleGame rules = new RequestedGames(request).rules();
        return rules instanceof NumberRuleGame game
                ? TableRoute.answer(game, game.name(), request)
                : TableRoute.positions(rules, request);
    }

    /** Where there is a solution, {@code programs} has it by each language's name; {@code search} says that it uses no law. */
    public record GuessWithPrograms(
            @Json.Inline Report report,
            Optional<Map<TargetLanguage, String>> programs,
            Optional<Boolean> slow,
            Optional<Boolean> search) {}

    private static GuessWithPrograms guess(Request request) {
        RequestedGames games = new RequestedGames(request);
        RuleGame rules = games.rules();
        Map<String, Long> fixed = FixedParameters.parse(request.texts("set"));
        boolean misere = request.flag("misere");
        Guessed guessed = GameVariant.takes(rules)
                ? Guessed.ofNumbers(
                        new GameVariant(rules.name(), rules, fixed, misere),
                        Long.MAX_VALUE,
                        Guess.USUAL_TIME,
                        request.budget())
                : Guessed.ofStructures(taskOf(request, games), Guess.USUAL_TIME, request.budget());
        Optional<Basis> basis = Optional.of(guessed.basis()).filter(each -> each != Basis.NONE);
        return new GuessWithPrograms(
                guessed.report(),
                basis.map(any -> inEachLanguage(guessed.program())),
                basis.map(Basis.SLOW_LAW::equals),
                basis.map(Basis.SEARCH::equals));
    }

    public record SearchPrograms(Map<TargetLanguage, String> programs) {}

    private static SearchPrograms search(Request request) {
        RuleTask task = taskOf(request, new RequestedGames(request));
        return new SearchPrograms(inEachLanguage(language -> language.searchFor(task)));
    }

    private static RuleTask taskOf(Request request, RequestedGames games) {
        return new RuleTask(
                games.rules().name(),
                games.rules().file(),
                FixedParameters.parse(request.texts("set")),
                request.flag("misere"),
                games.first());
    }

    private static Map<TargetLanguage, String> inEachLanguage(Function<TargetLanguage, String> program) {
        Map<TargetLanguage, String> programs = new EnumMap<>(TargetLanguage.class);
        for (TargetLanguage language : TargetLanguage.values()) {
            programs.put(language, program.apply(language));
        }
        return programs;
    }
}
