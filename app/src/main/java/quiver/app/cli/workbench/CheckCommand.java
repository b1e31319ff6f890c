package quiver.app.cli.workbench;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.app.cli.EncodingOption;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Subcommand;
import quiver.app.report.Json;
import quiver.app.report.Language;
import quiver.app.report.workbench.CheckedLengths;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.internal.Text;
import quiver.support.internal.WholeNumbers;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Tabulated;
import quiver.workbench.internal.catalog.GameCatalog;
import quiver.workbench.internal.check.Check;
import quiver.workbench.internal.check.Counterexample;
import quiver.workbench.internal.judge.JudgeFormat;
import quiver.workbench.internal.law.Law;

@Command(
        description = "Run your program on small, boundary and large cases, and shrink a disagreement.",
        footer = {
            "%nFor a game, the program reads one position's numbers a line until the input",
            "ends, and prints First or Second for each. The exit status is 1 if it fails.",
            "%nExamples:",
            "  quiver check examples/euclid.game --against ./solution --max 2^31-1",
            "  quiver check poj-1067 --against 'python3 wythoff.py'"
        })
public final class CheckCommand extends Subcommand {
    private static final int MOST_HEAPS = 1000;
    private static final int LINES_SHOWN = 30;
    private static final int COLUMNS_SHOWN = 400;
    private static final String INDENT = " ".repeat(10);

    @Parameters(paramLabel = "GAME", description = "FILE.game, FILE.java, a built-in game, or a judge format.")
    private String game;

    @Option(
            names = "--against",
            required = true,
            paramLabel = "COMMAND",
            description = "Your program, as a shell command.")
    private String command = "";

    @Mixin
    private SubjectOptions variant = new SubjectOptions();

    @Option(names = "--min", paramLabel = "N", description = "The least number in a case (default 0).")
    private String least = "0";

    @Option(names = "--max", paramLabel = "N", description = "The greatest number in a case (default 10^18).")
    private String most = "10^18";

    @Option(
            names = "--heaps",
            paramLabel = "N",
            description = "Put up to N heaps on a line, where a game has a list of them.")
    private int heaps;

    @Option(
            names = {"--time", "--timeout"},
            paramLabel = "T",
            description = "The limit for one run of the program (default 5s).")
    private Duration time = Duration.ofSeconds(5);

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    @Override
    protected int run() {
        if (command.isBlank()) {
            throw new BadInputException("--against needs a command, as in --against ./solution");
        }
        Language chosen = Language.of(console().locale());
        Check.Result result = check(console().budget()).against(command, time, chosen.locale());
        Counterexample found = result.counterexample().orElse(null);
        CheckedLengths lengths = new CheckedLengths(result.lengths(), chosen);
        if (json) {
            console()
                    .printJson(Json.object(
                            "agrees",
                            found == null,
                            "counterexample",
                            found == null ? null : json(found),
                            "cases",
                            result.cases(),
                            "largest",
                            isJudgeFormat() ? null : Long.toString(result.largestNumber()),
                            "lengths",
                            lengths.json(),
                            "caveat",
                            result.caveat().isEmpty() ? null : result.caveat()));
        } else if (found == null) {
            String largest = Text.grouped(result.largestNumber());
            String range = isJudgeFormat()
                    ? chosen.pick("within the problem's limits", "都在题目的限制之内")
                    : chosen.pick("with numbers up to " + largest, "其中最大的数是 " + largest);
            String cases = Text.grouped(result.cases());
            out().println(chosen.pick(
                    "The program agrees on " + cases + " cases, " + range + ".",
                    "程序在 " + cases + " 个用例上全部正确，" + range + "。"));
            lengths.print(out());
            result.caveat().lines().forEach(out()::println);
        } else {
            print(found, result, chosen);
        }
        return found == null ? ExitStatus.ANSWERED : ExitStatus.DIFFERENCE_FOUND;
    }

    private boolean isJudgeFormat() {
        return Text.halfWidth(game).matches("(?i)(luogu|hdu|poj|洛谷|p(?=\\d))[-_ ]?p?\\d*");
    }

    private Check check(Budget budget) {
        Check.Limits limits = new Check.Limits(WholeNumbers.parseLong(least), WholeNumbers.parseLong(most), heaps);
        if (limits.least() > limits.most() || limits.most() > Law.LARGEST_INPUT || heaps < 0 || heaps > MOST_HEAPS) {
            throw new BadInputException("expected --min <= --max <= 10^18, and --heaps from 1 to " + MOST_HEAPS);
        }
        if (isJudgeFormat()) {
            if (variant.isMisere() || variant.fixesParameters()) {
                throw new BadInputException("a judge format has its own rules, so --misere and --set do not apply");
            }
            return Check.of(JudgeFormat.named(game), limits, budget);
        }
        Ruleset<?> rules = GameCatalog.resolve(game, encoding.get());
        return rules instanceof Tabulated || variant.fixesParameters()
                ? Check.of(variant.subject(game, rules), limits, budget)
                : Check.ofLists(game, rules, variant.isMisere(), limits, budget);
    }

    private static Map<String, @Nullable Object> json(Counterexample found) {
        return Json.object(
                "input", found.input(),
                "expected", found.expected(),
                "actual", found.actual(),
                "problem", found.problem().name().toLowerCase(Locale.ROOT).replace('_', ' '),
                "detail", found.detail(),
                "stderr", found.errors(),
                "reason", found.reason());
    }

    private void print(Counterexample found, Check.Result result, Language chosen) {
        boolean asks = Text.halfWidth(found.detail()).endsWith("?");
        out().println(chosen.pick("The program fails: ", "程序有误：")
                + found.detail()
                + (asks ? "" : chosen.pick(".", "。")));
        section(chosen.pick("Input:    ", "输入：    "), found.input());
        section(chosen.pick("Expected: ", "期望输出："), found.expected());
        section(
                chosen.pick("Printed:  ", "实际输出："),
                found.actual().isEmpty() ? chosen.pick("(nothing)", "（无）") : found.actual());
        section(chosen.pick("Stderr:   ", "标准错误："), found.errors());
        section(chosen.pick("Why:      ", "理由：    "), found.reason());
        if (result.cases() > 0) {
            String cases = Text.grouped(result.cases());
            out().println(chosen.pick(
                    "It agreed on " + cases + " cases before. If the problem has no input this large, set --max.",
                    "此前的 " + cases + " 个用例都正确。如果题目没有这么大的输入，请设置 --max。"));
        }
    }

    /** {@code title} is as wide on the screen as the indent. */
    private void section(String title, String text) {
        List<String> lines = text.lines().toList();
        for (int i = 0; i < Math.min(lines.size(), LINES_SHOWN); i++) {
            String line = Text.printable(lines.get(i));
            out().println((i == 0 ? title : INDENT)
                    + (line.length() > COLUMNS_SHOWN ? line.substring(0, COLUMNS_SHOWN) + "..." : line));
        }
        if (lines.size() > LINES_SHOWN) {
            int more = lines.size() - LINES_SHOWN;
            out().println(INDENT
                    + Language.of(console().locale())
                            .pick(
                                    "... and " + more + " more lines, which --json shows",
                                    "……还有 " + more + " 行，用 --json 可以看到"));
        }
    }
}
