package quiver.app.cli.amazons;

import java.nio.file.Path;
import picocli.CommandLine.Parameters;
import quiver.amazons.internal.verify.Verification;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.ExitStatus;
import quiver.app.report.amazons.VerificationReport;

final class VerifyCommand extends AnswerCommand {
    @Parameters(paramLabel = "FILE")
    private Path file;

    @Override
    protected int run() {
        VerificationReport report =
                VerificationReport.of(Verification.of(file, console().budget()));
        answer(report);
        return report.valid() ? ExitStatus.ANSWERED : ExitStatus.DIFFERENCE_FOUND;
    }
}
