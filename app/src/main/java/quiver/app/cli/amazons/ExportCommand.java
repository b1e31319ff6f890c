package quiver.app.cli.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.app.cli.AnswerCommand;
import quiver.app.report.lab.ExportReport;
import quiver.lab.internal.selfplay.NumpyExport;

final class ExportCommand extends AnswerCommand {
    @Parameters(paramLabel = "FILE", arity = "1..*")
    private List<Path> files;

    @Option(names = "--out", paramLabel = "FILE")
    private Path output = Path.of("samples.npz");

    @Override
    protected int run() {
        // The ending keeps a slip from writing over the positions themselves.
        if (!output.toString().toLowerCase(Locale.ROOT).endsWith(".npz")) {
            throw AMAZONS.badInput("export.ending", output);
        }
        return answer(
                new ExportReport(NumpyExport.write(files, output, console().interruptibleBudget()), output));
    }
}
