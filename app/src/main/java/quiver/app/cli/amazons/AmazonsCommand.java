package quiver.app.cli.amazons;

import java.util.List;
import quiver.app.cli.CommandGroup;
import quiver.app.cli.Subcommand;

public final class AmazonsCommand extends CommandGroup {
    @Override
    protected List<Class<? extends Subcommand>> members() {
        return List.of(
                AnalyseCommand.class,
                AmazonsSolveCommand.class,
                EstimateCommand.class,
                VerifyCommand.class,
                AmazonsValueCommand.class,
                ConvertCommand.class,
                ReviewCommand.class,
                BookCommand.class,
                MovesCommand.class,
                PerftCommand.class,
                BenchCommand.class,
                EngineCommand.class,
                MatchCommand.class,
                TournamentCommand.class,
                OpeningsCommand.class,
                SuiteCommand.class,
                TuneCommand.class,
                SelfplayCommand.class,
                ExportCommand.class,
                TrainCommand.class,
                TrainPolicyCommand.class,
                TrainProverCommand.class);
    }
}
