package quiver.app.cli.impartial;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.app.cli.EncodingOption;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Subcommand;
import quiver.app.cli.workbench.GameCatalog;
import quiver.app.report.Language;
import quiver.app.report.impartial.MarkedTable;
import quiver.app.report.impartial.TablePlot;
import quiver.app.report.impartial.TableReport;
import quiver.app.report.impartial.TableSummary;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.internal.AtomicFiles;
import quiver.support.internal.Text;
import quiver.support.internal.WholeNumbers;
import quiver.theory.impartial.Grid;
import quiver.theory.impartial.Tabulated;
import quiver.theory.impartial.heap.HeapSequence;
import quiver.theory.impartial.heap.RareHeaps;

@Command(
        description = {
            "Tabulate a game's nim values, with its losing positions, largest value and rare heaps.",
            "Formats: text, csv, json, bfile (for the OEIS)."
        },
        footer = {
            "%nExamples:",
            "  quiver table kayles --to 99",
            "  quiver table wythoff --to 100 --svg wythoff.svg --last 1",
            "  quiver table grundy --to 2^22 --format bfile -o b002188.txt --checkpoint grundy.values"
        })
public final class TableCommand extends Subcommand {

    @Parameters(paramLabel = "GAME", description = "A heap game, wythoff, fibonacci, or a file of rules.")
    private String game;

    @Option(names = "--to", paramLabel = "N", required = true, description = "Each free parameter runs from 0 to N.")
    private String to = "";

    @Option(names = "--last", paramLabel = "K", description = "Show only the last K values, or rows.")
    private @Nullable String last;

    @Option(names = "--set", paramLabel = "NAME=N", description = "Fix a parameter.")
    private List<String> settings = new ArrayList<>();

    @Option(names = "--misere", description = "Misère nim values, which are 0 where the player to move loses.")
    private boolean misere;

    @Option(names = "--bfile", description = "The same as --format bfile.")
    private boolean bfile;

    @Option(
            names = {"--svg", "--plot"},
            paramLabel = "FILE",
            description = "Also draw a scatter plot, or a heat map.")
    private @Nullable Path svg;

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Mixin
    private LongRunOptions options = new LongRunOptions();

    /** Reads arguments such as {@code k=3} or {@code l=2,r=5}. */
    public static Map<String, Long> parseSettings(List<String> arguments) {
        Map<String, Long> parsed = new LinkedHashMap<>();
        for (String argument : arguments) {
            for (String setting : Text.halfWidth(argument).split(",")) {
                String[] sides = setting.split("=", 2);
                if (sides.length < 2) {
                    throw new BadInputException("--set takes NAME=N, as in k=3, not " + Text.quote(setting));
                }
                parsed.put(sides[0].strip(), WholeNumbers.parseLong(sides[1]));
            }
        }
        return parsed;
    }

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    @Override
    protected int run() {
        String form = output.format("bfile", bfile);
        Language chosen = Language.of(console().locale());
        output.checkFolder();
        OutputOptions.checkFolderOf(svg);
        if (!(GameCatalog.resolve(game, encoding.get()) instanceof Tabulated<?> rules)) {
            throw new BadInputException(Text.quote(game) + " has no table: its positions are not one or two numbers");
        }
        Map<String, Long> fixed = parseSettings(settings);
        Grid grid = Grid.of(rules.parameters(), fixed, WholeNumbers.parseLong(to));
        long shown = last == null ? Long.MAX_VALUE : WholeNumbers.parseLong(last);
        if (shown < 1) {
            throw new BadInputException("--last must be at least 1");
        }
        Budget budget = options.budget(console());
        MarkedTable table = compute(rules, grid, budget);
        int listed = form.equals("json") ? TableReport.MOST_LISTED_IN_JSON : TableReport.MOST_LISTED_AS_TEXT;
        Supplier<TableSummary> ofValid =
                () -> TableSummary.ofValid(table, listed, rareHeaps(rules, grid, listed, budget));
        // Scripts get a summary that matches the values, which JSON gives for invalid positions too.
        Supplier<TableSummary> summary = form.equals("json")
                ? () -> TableSummary.of(table.values(), listed, rareHeaps(rules, grid, listed, budget))
                : ofValid;
        String title = TableReport.title(game, misere || rules.isMisere(), fixed, chosen);
        if (svg != null) {
            AtomicFiles.writeString(svg, new TablePlot(title, table, ofValid.get(), chosen).svg(TablePlot.USUAL_WIDTH));
        }
        int from = (int) Math.max(0, grid.last() + 1 - shown);
        output.write(console(), out -> print(new TableReport(title, table, from, chosen, out), form, summary));
        return ExitStatus.ANSWERED;
    }

    private MarkedTable compute(Tabulated<?> rules, Grid grid, Budget budget) {
        if (misere && options.hasCheckpoint()) {
            throw new BadInputException("--checkpoint holds values of normal play, so it does not go with --misere");
        }
        options.resume(rules);
        try {
            return MarkedTable.of(rules, grid, misere, budget);
        } catch (LimitException e) {
            long computed = HeapSequence.of(rules).map(HeapSequence::computed).orElse(0L);
            if (computed == 0 || !budget.isSpent()) {
                throw e;
            }
            throw new LimitException((budget.isCancelled() ? "stopped" : "the time ran out") + " after heap "
                    + Text.grouped(computed - 1) + "; " + options.howToContinue(Language.EN));
        }
    }

    private Optional<RareHeaps> rareHeaps(Tabulated<?> rules, Grid grid, int listed, Budget budget) {
        return misere
                ? Optional.empty()
                : HeapSequence.of(rules).flatMap(values -> values.rareHeaps(grid.last(), listed, budget));
    }

    private static void print(TableReport report, String form, Supplier<TableSummary> summary) {
        switch (form) {
            case "csv" -> report.printCsv();
            case "bfile" -> report.printBFile();
            case "json" -> report.printJson(summary.get());
            default -> report.printText(summary.get());
        }
    }
}
