package quiver.app.cli.play;

import static quiver.app.cli.play.TerminalGame.PLAY;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.player.Levels;
import quiver.app.cli.Console;
import quiver.app.cli.Prompt;
import quiver.app.cli.play.Playable.Ply;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.Message;
import quiver.support.internal.Bundle;
import quiver.support.internal.FileErrors;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;

/** One game in the terminal: it shows the board, reads moves and commands, and lets the computer answer. */
public final class TerminalGame<S> {
    static final Bundle PLAY = new Bundle("quiver.app.messages.play");
    static final int TOP_LEVEL = Levels.TOP;

    private enum Command {
        QUIT,
        HELP,
        BOARD,
        HINT,
        UNDO,
        REDO,
        HISTORY,
        LEVEL
    }

    /** Rules that cycle would let the computer play itself for ever. */
    private static final int MOST_UNATTENDED_MOVES = 1000;

    private final Console console;

    private final Playable<S> game;
    private final History<S> history;
    private final Set<Integer> humans;
    private int level;

    /** {@code humans} holds the sides that are typed in; the computer plays the others. */
    public TerminalGame(Console console, Playable<S> game, History<S> history, Set<Integer> humans, int level) {
        this.console = console;

        this.game = game;
        this.history = history;
        this.humans = humans;
        this.level = checked(level);
    }

    private static int checked(int level) {
        if (level < 1 || level > TOP_LEVEL) {
            throw PLAY.badInput("level.range", TOP_LEVEL, level);
        }
        return level;
    }

    /** For games that can be solved: the top level is perfect, and each below it plays at random more often. */
    static boolean playsAtRandom(int level, RandomGenerator random) {
        return random.nextInt(TOP_LEVEL - 1) >= level - 1;
    }

    public void run() {
        try (Prompt prompt = Prompt.on(console)) {
            if (!humans.isEmpty()) {
                say(PLAY.say("welcome"));
            }
            show();
            letComputerMove();
            while (!humans.isEmpty()) {
                console.out().flush();
                String line = ask(prompt);
                if (line == null || !obey(line.replace('\ufeff', ' ').strip())) {
                    return;
                }
                letComputerMove();
            }
        } catch (IOException e) {
            throw FileErrors.cannot("read", Messages.STANDARD_INPUT, e);
        }
    }

    private @Nullable String ask(Prompt prompt) throws IOException {
        Runnable stop = game.whileWaiting(history.position(), level);
        try {
            return prompt.ask(
                    game.canMove(history.position()) ? nameOf(toMove()).in(console.locale()) + "> " : "> ");
        } finally {
            stop.run();
        }
    }

    /** Returns false when the player leaves. A line that is refused changes nothing. */
    private boolean obey(String line) {
        String[] words = line.split("[\\s\u3000]+", 2);
        String word = Text.halfWidth(words[0]).toLowerCase(Locale.ROOT);
        String argument = words.length > 1 ? words[1] : "";
        Command command = Arrays.stream(Command.values())
                .filter(each -> means(word, PLAY.say("typed." + each.name().toLowerCase(Locale.ROOT))))
                .findFirst()
                .orElse(null);
        try {
            if (command != null) {
                obey(command, argument);
            } else if (!word.isEmpty()) {
                commandOrMove(word, argument, line);
            }
        } catch (BadInputException | LimitException e) {
            say(Messages.reasonOf(e));
        }
        return command != Command.QUIT;
    }

    static boolean means(String word, Message spellings) {
        return Messages.spellings(spellings).contains(word);
    }

    private void obey(Command command, String argument) {
        switch (command) {
            case QUIT -> {}
            case HELP -> say(game.help(), "\n", PLAY.say("help"));
            case BOARD -> show();
            case HINT -> say(game.hint(unfinished()));
            case UNDO -> travel(-1, PLAY.say("no.undo"));
            case REDO -> travel(1, PLAY.say("no.redo"));
            case HISTORY -> listMoves();
            case LEVEL -> setLevel(Text.halfWidth(argument));
        }
    }

    private void commandOrMove(String word, String argument, String line) {
        S before = history.position();
        if (!game.command(word, argument, history)) {
            play(game.read(unfinished(), line));
        } else if (!history.position().equals(before)) {
            show();
        }
    }

    private S unfinished() {
        if (!game.canMove(history.position())) {
            throw PLAY.badInput("over");
        }
        return history.position();
    }

    private void letComputerMove() {
        for (int moves = 0; !humans.contains(toMove()) && game.canMove(history.position()); moves++) {
            if (moves == MOST_UNATTENDED_MOVES) {
                say(PLAY.say("stopped", moves));
                return;
            }
            console.out().flush();
            play(game.choose(history.position(), level));
        }
    }

    private void play(Ply<S> ply) {
        say(
                humans.contains(toMove())
                        ? PLAY.say("plays", nameOf(toMove()), shown(ply))
                        : PLAY.say("plays.computer", nameOf(toMove()), shown(ply)));
        history.add(ply);
        show();
    }

    /** Goes back or forward to a human's turn, or forward to the last move made. */
    private void travel(int direction, Message refusal) {
        int length = history.length() + direction;
        while (history.canGoTo(length)
                && !humans.contains(sideAfter(length))
                && (direction < 0 || history.canGoTo(length + 1))) {
            length += direction;
        }
        if (!history.canGoTo(length)) {
            throw new BadInputException(refusal);
        }
        history.goTo(length);
        show();
    }

    private void setLevel(String argument) {
        if (!argument.isEmpty()) {
            if (!argument.matches("\\d{1,9}")) {
                throw PLAY.badInput("level.word", Text.quote(argument), TOP_LEVEL);
            }
            level = checked(Integer.parseInt(argument));
        }
        say(PLAY.say("level", level, TOP_LEVEL));
    }

    private void listMoves() {
        List<Ply<S>> played = history.played();
        for (int i = 0; i < played.size(); i++) {
            say(i + 1, ". ", nameOf(sideAfter(i)), ": ", shown(played.get(i)));
        }
    }

    private void show() {
        game.changed(history.position());
        say("\n" + game.show(history.position(), console.hasColour()));
        if (!game.canMove(history.position())) {
            say(game.result(history.position(), toMove()));
        }
    }

    private String shown(Ply<S> ply) {
        return Text.printable(ply.text().in(console.locale()));
    }

    private int toMove() {
        return sideAfter(history.length());
    }

    private int sideAfter(int moves) {
        return (game.openingSide(history.start()) + moves) % 2;
    }

    private Message nameOf(int side) {
        return game.sides().get(side);
    }

    private void say(Object... parts) {
        console.printer().line(parts);
    }
}
