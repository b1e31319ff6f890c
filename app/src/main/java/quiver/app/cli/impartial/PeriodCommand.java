package quiver.app.cli.impartial;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.app.cli.EncodingOption;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Subcommand;
import quiver.app.cli.workbench.GameCatalog;
import quiver.app.report.Json;
import quiver.app.report.Language;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.internal.Text;
import quiver.support.internal.WholeNumbers;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.heap.HeapSequence;
import quiver.theory.impartial.heap.Period;

@Command(
        description = {
            "Prove the least period of a heap game's nim values, or say how far it looked.",
            "Without --to or --time, it looks for 30s."
        },
        footer = {
            "%nExamples:",
            "  quiver period octal:0.16",
            "  quiver period subtraction:2,5,7 --json",
            "  quiver period octal:0.104 --time 1h --checkpoint 104.values"
        })
public final class PeriodCommand extends Subcommand {
    private static final Duration USUAL_TIME = Duration.ofSeconds(30);

    @Parameters(paramLabel = "GAME", description = "An octal or subtraction game, bash, row or ring.")
    private String game;

    @Option(names = "--to", paramLabel = "N", description = "Compute no heap beyond N.")
    private @Nullable String to;

    @Mixin
    private LongRunOptions options = new LongRunOptions();

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    @Override
    protected int run() {
        Language chosen = Language.of(console().locale());
        Ruleset<?> rules = GameCatalog.resolve(game, encoding.get());
        HeapSequence sequence = HeapSequence.of(rules)
                .orElseThrow(
                        () -> new BadInputException("period is for octal and subtraction games, bash, row and ring;"
                                + " for " + Text.quote(game) + ", try table or guess"));
        long last = to != null ? WholeNumbers.parseLong(to) : sequence.hasPeriodTheorem() ? Long.MAX_VALUE : 0;
        options.resume(rules);
        Budget budget = options.budget(console());
        Optional<Period> period =
                sequence.findPeriod(last, to == null && !options.hasTimeLimit() ? budget.withTime(USUAL_TIME) : budget);
        if (json) {
            Map<String, @Nullable Object> object = Json.object("proved", period.isPresent());
            period.ifPresent(proved -> object.putAll(Json.object(
                    "period",
                    proved.length().toString(),
                    "preperiod",
                    proved.preperiod().toString())));
            object.put("computed", sequence.computed());
            object.put("reason", reason(sequence, period.isPresent(), chosen));
            console().printJson(object);
        } else {
            period.ifPresent(proved -> out().println(chosen.pick(
                    "Period " + proved.length() + ", from heap " + proved.preperiod() + " on.",
                    "从堆大小 " + proved.preperiod() + " 起，周期为 " + proved.length() + "。")));
            out().println(reason(sequence, period.isPresent(), chosen));
        }
        return ExitStatus.ANSWERED;
    }

    private String reason(HeapSequence sequence, boolean proved, Language chosen) {
        String last = Text.grouped(Math.max(0, sequence.computed() - 1));
        String heaps = chosen.pick("heaps 0 to " + last, "大小从 0 到 " + last + " 的堆");
        if (!sequence.hasPeriodTheorem()) {
            return chosen.pick(
                            "No period is proved: the Guy-Smith theorem does not cover Grundy's game. ",
                            "没有证明出周期：Guy-Smith 定理不适用于 Grundy 游戏。")
                    + (sequence.computed() > 1
                            ? chosen.pick("It computed " + heaps + ".", "已算出" + heaps + "。")
                            : chosen.pick("table gives its values.", "用 table 可以算出它的值。"));
        }
        if (!proved) {
            String next = options.howToContinue(chosen);
            return chosen.pick(
                    "No period is proved by " + heaps + ". --to or --time looks further; " + next + ".",
                    heaps + "不足以证明周期。用 --to 或 --time 可以算得更远；" + next + "。");
        }
        String theorem = sequence.theorem(chosen.locale());
        return sequence.computed() == 0
                ? chosen.pick("Proved by " + theorem + ".", "证明依据：" + theorem + "。")
                : chosen.pick(
                        "Proved by " + theorem + ", from " + heaps + ".", "证明依据：" + theorem + "，用到" + heaps + "。");
    }
}
