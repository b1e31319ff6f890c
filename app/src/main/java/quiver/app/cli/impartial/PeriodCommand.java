package quiver.app.cli.impartial;

import static quiver.app.report.impartial.ImpartialWords.TABLE;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.EncodingOption;
import quiver.app.cli.GameNames;
import quiver.app.report.impartial.PeriodReport;
import quiver.support.Budget;
import quiver.support.internal.Text;
import quiver.support.internal.WholeNumbers;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.heap.HeapSequence;
import quiver.theory.impartial.heap.Period;
import quiver.workbench.internal.catalog.GameCatalog;

public final class PeriodCommand extends AnswerCommand {
    private static final Duration USUAL_TIME = Duration.ofSeconds(30);

    @Parameters(paramLabel = "GAME", completionCandidates = GameNames.class)
    private String game;

    @Option(names = "--to", paramLabel = "N")
    private @Nullable String to;

    @Mixin
    private LongRunOptions options = new LongRunOptions();

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    @Override
    protected int run() {

        Ruleset<?> rules = GameCatalog.resolve(game, encoding.get());
        HeapSequence sequence =
                HeapSequence.of(rules).orElseThrow(() -> TABLE.badInput("period.games", Text.quote(game)));
        long last = to != null ? WholeNumbers.parseLong(to) : sequence.hasPeriodTheorem() ? Long.MAX_VALUE : 0;
        options.resume(rules);
        Budget budget = options.budget(console());
        Optional<Period> period =
                sequence.findPeriod(last, to == null && !options.hasTimeLimit() ? budget.withTime(USUAL_TIME) : budget);
        return answer(PeriodReport.of(
                sequence, period, options.howToContinue(), console().locale()));
    }
}
