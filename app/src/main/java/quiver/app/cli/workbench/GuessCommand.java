package quiver.app.cli.workbench;

import static quiver.app.report.workbench.GuessReport.GUESS_REPORTS;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.EncodingOption;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.GameNames;
import quiver.app.report.workbench.GuessReport;
import quiver.support.internal.WholeNumbers;
import quiver.theory.impartial.Ruleset;
import quiver.workbench.internal.catalog.GameCatalog;
import quiver.workbench.internal.emit.TargetLanguage;
import quiver.workbench.internal.guess.Finding;
import quiver.workbench.internal.guess.Guess;
import quiver.workbench.internal.rules.GameVariant;

public final class GuessCommand extends AnswerCommand {
    @Parameters(paramLabel = "GAME", completionCandidates = GameNames.class)
    private String game;

    @Mixin
    private VariantOptions variant = new VariantOptions();

    @Option(names = "--emit", paramLabel = "cpp|java|python")
    private @Nullable String emitted;

    @Option(names = "--to", paramLabel = "N")
    private @Nullable String to;

    @Option(names = "--time", paramLabel = "T")
    private Duration time = Guess.USUAL_TIME;

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    @Override
    protected int run() {
        if (json && emitted != null) {
            throw GUESS_REPORTS.badInput("emit.json");
        }
        Ruleset<?> rules = GameCatalog.resolve(game, encoding.get());
        GameVariant chosen = new GameVariant(game, rules, variant.fixed(), variant.isMisere());
        // An unknown language is refused before any time is spent on guessing.
        TargetLanguage language = emitted == null ? null : TargetLanguage.named(emitted);
        long largestHeap = to == null ? Long.MAX_VALUE : WholeNumbers.parseLong(to);
        Guess guess = Guess.of(chosen, largestHeap, time, console().budget());
        if (language == null) {
            return answer(GuessReport.of(guess));
        }
        Finding quickest =
                guess.quickest().orElseThrow(() -> GUESS_REPORTS.pastLimit("emit.nothing", GuessReport.noLaw(guess)));
        if (quickest.pace() == Finding.Pace.SLOW) {
            console().warn(GUESS_REPORTS.say("emit.slow"));
        }
        out().print(language.solutionFrom(guess));
        return ExitStatus.ANSWERED;
    }
}
