package quiver.app.workbench;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import quiver.app.cli.EncodingOption;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Language;
import quiver.app.cli.LanguageOption;
import quiver.app.cli.Subcommand;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.internal.AtomicFiles;
import quiver.support.internal.Text;
import quiver.theory.partizan.GameValue;
import quiver.theory.partizan.internal.NotationParser;
import quiver.theory.partizan.internal.ThermographPlot;

@Command(
        description = "The canonical form, outcome, stops, mean and temperature of a partizan game.",
        footer = {
            "%nExamples:",
            "  quiver value '{2|0} + ^*'",
            "  quiver value '{10|1||0}' --thermograph --svg hot.svg",
            "  quiver value 'Tiny(2)' --compare '^'",
            "  quiver value 'Domineering(4,4)'"
        })
public final class ValueCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "EXPRESSION",
            description = "In CGSuite's notation; - reads it from stdin.")
    private List<String> words;

    @Option(names = "--compare", paramLabel = "OTHER", description = "Also compare the game with this one.")
    private @Nullable String other;

    @Option(names = "--thermograph", description = "Also print the corners of the thermograph.")
    private boolean thermograph;

    @Option(names = "--svg", paramLabel = "FILE", description = "Draw the thermograph.")
    private @Nullable Path svg;

    @Option(names = "--time", paramLabel = "T", description = "Give up after this long (default 1m).")
    private Duration time = Duration.ofMinutes(1);

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    /** An expression may start with a minus sign. */
    @Spec
    void acceptNegativeGames(CommandSpec command) {
        command.parser().unmatchedOptionsArePositionalParams(true);
    }

    @Mixin
    private LanguageOption language = new LanguageOption();

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    @Override
    protected int run() {
        Language chosen = language.get();
        String expression = expression();
        Budget budget = console().budget().withTime(time);
        GameValue value = GameValue.parse(expression, budget);
        ValueReport report = new ValueReport(value, chosen);
        String comparison = other == null ? null : report.relationTo(GameValue.parse(other, budget));
        if (svg != null) {
            AtomicFiles.writeString(svg, report.plot(expression, ThermographPlot.USUAL_WIDTH));
        }
        List<String> notes = report.notesOn(other == null ? expression : expression + " " + other);
        if (json) {
            Map<String, @Nullable Object> object = report.json();
            object.put("notes", notes);
            if (comparison != null) {
                object.put("comparison", comparison);
            }
            console().printJson(object);
            return ExitStatus.ANSWERED;
        }
        report.print(out(), chosen.pick("Left", "左方"), chosen.pick("Right", "右方"));
        if (comparison != null) {
            out().println(chosen.pick("Comparison   ", "比较    ") + comparison + " " + other
                    + (comparison.equals("||") ? chosen.pick(" (confused)", "（不可比较）") : ""));
        }
        notes.forEach(out()::println);
        if (thermograph) {
            out().println();
            report.printThermograph(out());
        }
        return ExitStatus.ANSWERED;
    }

    private String expression() {
        for (String word : words) {
            if (word.matches("--[a-z]{2}.*")) {
                throw new BadInputException("unexpected " + Text.quote(word) + "; see quiver value --help");
            }
        }
        if (!words.equals(List.of("-"))) {
            return String.join(" ", words);
        }
        return encoding.standardInput(console()).readExactly(NotationParser.LONGEST_TEXT);
    }
}
