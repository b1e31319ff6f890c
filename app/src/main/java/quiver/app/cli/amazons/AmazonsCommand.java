package quiver.app.cli.amazons;

import java.util.List;
import picocli.CommandLine.Command;
import quiver.app.cli.CommandGroup;
import quiver.app.cli.Subcommand;

@Command(
        description = "The Game of the Amazons.",
        footer = {"%nExample:", "  quiver amazons analyse --time 2s"})
public final class AmazonsCommand extends CommandGroup {
    @Override
    protected List<Class<? extends Subcommand>> members() {
        return List.of(
                AnalyseCommand.class,
                AmazonsSolveCommand.class,
                AmazonsValueCommand.class,
                ConvertCommand.class,
                ReviewCommand.class,
                PerftCommand.class,
                BenchCommand.class,
                EngineCommand.class,
                MatchCommand.class,
                TuneCommand.class,
                SelfplayCommand.class,
                TrainCommand.class);
    }
}
