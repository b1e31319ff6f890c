package quiver.app.amazons;

import java.util.List;
import picocli.CommandLine.Command;
import quiver.app.amazons.lab.MatchCommand;
import quiver.app.amazons.lab.SelfplayCommand;
import quiver.app.amazons.lab.TrainCommand;
import quiver.app.amazons.lab.TuneCommand;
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
                SolveCommand.class,
                ValueCommand.class,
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
