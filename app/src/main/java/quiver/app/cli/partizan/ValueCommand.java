package quiver.app.cli.partizan;

import static quiver.app.cli.CliMessages.CLI;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.EncodingOption;
import quiver.app.cli.ExitStatus;
import quiver.app.report.partizan.ExpressionReport;
import quiver.app.report.partizan.ValueReport;
import quiver.support.internal.AtomicFiles;
import quiver.support.internal.Text;
import quiver.theory.partizan.internal.NotationParser;
import quiver.theory.partizan.internal.ThermographPlot;

public final class ValueCommand extends AnswerCommand {
    @Parameters(arity = "1..*", paramLabel = "EXPRESSION")
    private List<String> words;

    @Option(names = "--compare", paramLabel = "OTHER")
    private @Nullable String other;

    @Option(names = "--thermograph")
    private boolean thermograph;

    @Option(names = "--svg", paramLabel = "FILE")
    private @Nullable Path svg;

    @Option(names = "--time", paramLabel = "T")
    private Duration time = Duration.ofMinutes(1);

    /** An expression may start with a minus sign. */
    @Spec
    void acceptNegativeGames(CommandSpec command) {
        command.parser().unmatchedOptionsArePositionalParams(true);
    }

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    @Override
    protected int run() {
        String expression = expression();
        ExpressionReport report =
                ExpressionReport.of(expression, other, console().budget().withTime(time));
        if (svg != null) {
            AtomicFiles.writeString(
                    svg,
                    ValueReport.plot(
                            report.value(),
                            Text.quote(expression),
                            ThermographPlot.USUAL_WIDTH,
                            console().locale()));
        }
        console().print(report, json);
        if (thermograph && !json) {
            report.measures().printThermograph(console().printer());
        }
        return ExitStatus.ANSWERED;
    }

    private String expression() {
        for (String word : words) {
            if (word.matches("--[a-z]{2}.*")) {
                throw CLI.badInput("unexpected", Text.quote(word), CLI.say("see.help", "quiver value"));
            }
        }
        if (!words.equals(List.of("-"))) {
            return String.join(" ", words);
        }
        return encoding.standardInput(console()).readExactly(NotationParser.LONGEST_TEXT);
    }
}
