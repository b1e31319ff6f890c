package quiver.app.amazons;

import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import quiver.amazons.Engine;
import quiver.amazons.Game;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Subcommand;
import quiver.app.play.History;
import quiver.app.play.PlayCommand;
import quiver.support.Budget;

@Command(
        name = "amazons",
        aliases = {"Amazons", "亚马逊棋"},
        description = "Play Amazons against the engine.",
        footer = {"%nExample:", "  quiver play amazons --size 8 --side black --level 3"})
public final class PlayAmazonsCommand extends Subcommand {
    @ParentCommand
    private PlayCommand play = new PlayCommand();

    @Mixin
    private PositionOptions given = new PositionOptions();

    @Mixin
    private EngineOptions options = new EngineOptions();

    @Option(names = "--time", paramLabel = "T", description = "Time for a hint, or a move at level 5 (default: 2s).")
    private Duration time = Duration.ofSeconds(2);

    @Override
    protected int run() {
        Game start = given.game(console(), play.language());
        History<Game> history = new History<>(start);
        AmazonsPlay.restore(start, history);
        Budget budget = options.applyTo(Budget.standard());
        AmazonsPlay game = new AmazonsPlay(
                new Engine(options.settings()), () -> budget.withTime(time), play.language(), play.random(), console());
        game.offerToResume();
        play.converse(console(), game, history);
        return ExitStatus.ANSWERED;
    }
}
