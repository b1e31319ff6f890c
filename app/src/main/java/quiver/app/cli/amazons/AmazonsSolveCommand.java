package quiver.app.cli.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.Position;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.amazons.internal.proof.Crew;
import quiver.amazons.internal.proof.LongProof;
import quiver.app.cli.AnswerCommand;
import quiver.app.report.amazons.ProofReport;
import quiver.lab.internal.job.Cluster;
import quiver.lab.internal.proving.JobCrew;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.internal.AtomicFiles;

final class AmazonsSolveCommand extends AnswerCommand {
    @Mixin
    private PositionOptions given = new PositionOptions();

    @Mixin
    private EngineOptions options = new EngineOptions();

    @Option(names = "--time", paramLabel = "T")
    private @Nullable Duration time;

    @Option(names = "--checkpoint", paramLabel = "FILE")
    private @Nullable Path checkpoint;

    @Option(names = "--certificate", paramLabel = "FILE")
    private @Nullable Path certificate;

    @Option(names = "--easiest-first")
    private boolean easiestFirst;

    @Option(names = "--forecast", paramLabel = "FILE")
    private @Nullable Path forecast;

    @Option(names = "--spark", paramLabel = "MASTER")
    private @Nullable String master;

    @Override
    protected int run() {
        Position position = given.position(console());
        if (certificate != null) {
            if (checkpoint != null
                    && certificate
                            .toAbsolutePath()
                            .normalize()
                            .equals(checkpoint.toAbsolutePath().normalize())) {
                throw AMAZONS.badInput("solve.same.file");
            }
            AtomicFiles.requireWritable(certificate);
        }
        Budget whole = options.applyTo(console().interruptibleBudget(), Long.MAX_VALUE);
        Budget budget = time == null ? whole : whole.withTime(time);
        ForecastNetwork network = forecast == null ? ForecastNetwork.bundled() : ForecastNetwork.read(forecast);
        LongProof proof = new LongProof(position.fen(), network, options.settings(), easiestFirst, checkpoint, budget);
        Crew crew = master == null ? null : new JobCrew(Cluster.installed().runnerFor(master));
        ProofReport report = ProofReport.of(position, proof.finish(crew, budget));
        if (certificate != null) {
            try {
                proof.certify(certificate, position.width(), budget);
            } catch (LimitException e) {
                answer(report);
                throw new LimitException(AMAZONS.say("solve.uncertified", e.reason()));
            }
        }
        return answer(report);
    }
}
