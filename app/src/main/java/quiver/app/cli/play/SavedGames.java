package quiver.app.cli.play;

import static quiver.app.cli.play.TerminalGame.PLAY;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import quiver.amazons.Game;
import quiver.amazons.GameRecord;
import quiver.amazons.record.Records;
import quiver.app.cli.Console;
import quiver.app.cli.amazons.RecordFile;
import quiver.support.BadInputException;
import quiver.support.internal.AtomicFiles;

/** The games that {@code play} saves and loads, and the one that it keeps in case it is interrupted. */
final class SavedGames {
    private final Console console;
    private final Path unfinished = stateFolder().resolve("unfinished.sgf");
    private boolean keeping = true;

    SavedGames(Console console) {
        this.console = console;
    }

    private static Path stateFolder() {
        String chosen = System.getProperty("quiver.state");
        if (chosen != null) {
            return Path.of(chosen);
        }
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        return Path.of(System.getenv().getOrDefault("XDG_STATE_HOME", home + "/.local/state"), "quiver");
    }

    void save(Game game, Path file) {
        AtomicFiles.writeString(file, Records.write(GameRecord.of(game, Map.of()), "sgf"));
    }

    Game load(String name) {
        return new RecordFile(name.equals("-") ? "./-" : name, null, null, null, console)
                .game(1)
                .game();
    }

    Optional<Game> interrupted() {
        try {
            return Files.exists(unfinished) ? Optional.of(load(unfinished.toString())) : Optional.empty();
        } catch (BadInputException e) {
            console.warn(PLAY.say("cannot.resume", e.reason()));
            return Optional.empty();
        }
    }

    /** Keeps a game in progress, and forgets it once it is over. Play goes on if the folder cannot be written. */
    void keep(Game game) {
        try {
            if (keeping && game.position().winner().isPresent()) {
                Files.deleteIfExists(unfinished);
            } else if (keeping && game.canUndo()) {
                Files.createDirectories(stateFolder());
                save(game, unfinished);
            }
        } catch (IOException | BadInputException e) {
            keeping = false;
            console.printer().line(PLAY.say("cannot.keep", stateFolder()));
        }
    }
}
