package quiver.app.cli.play;

import static quiver.app.cli.play.TerminalGame.PLAY;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;
import quiver.amazons.Engine;
import quiver.amazons.Game;
import quiver.amazons.internal.book.BookFile;
import quiver.amazons.internal.player.Pace;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Subcommand;
import quiver.app.cli.amazons.EngineOptions;
import quiver.app.cli.amazons.PositionOptions;
import quiver.support.Budget;
import quiver.support.internal.Messages;

@Command(name = "amazons")
public final class PlayAmazonsCommand extends Subcommand {
    @ParentCommand
    private PlayCommand play = new PlayCommand();

    @Mixin
    private PositionOptions given = new PositionOptions();

    @Mixin
    private EngineOptions options = new EngineOptions();

    @Option(names = "--time", paramLabel = "T")
    private @Nullable Duration time;

    @Option(names = "--clock", paramLabel = "T[+T]")
    private @Nullable String clock;

    @Option(names = "--book", paramLabel = "FILE")
    private String bookName = "";

    @Option(names = "--ponder")
    private boolean ponders;

    @Spec
    void addAliases(CommandSpec command) {
        command.aliases(Messages.spellings(PLAY.say("typed.amazons")).toArray(String[]::new));
    }

    @Override
    protected int run() {
        Game start = given.record(console()).game();
        History<Game> history = new History<>(start);
        AmazonsPlay.restore(start, history);
        EngineClock timer = new EngineClock(
                options.applyTo(Budget.standard()), time, clock == null ? null : Pace.parseClock(clock));
        AmazonsPlay game = new AmazonsPlay(
                new Engine(options.settings()), BookFile.named(bookName), timer, ponders, play.random(), console());
        game.offerToResume();
        play.converse(console(), game, history);
        return ExitStatus.ANSWERED;
    }
}
