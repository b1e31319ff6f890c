package quiver.app.play;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import quiver.app.cli.Console;
import quiver.app.cli.Language;
import quiver.app.play.Playable.Ply;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.internal.FileErrors;
import quiver.support.internal.Text;

/** One game in the terminal: it shows the board, reads moves and commands, and lets the computer answer. */
public final class Dialogue<S> {
    public static final int TOP_LEVEL = 5;

    /** Rules that cycle would let the computer play itself for ever. */
    private static final int MOST_UNATTENDED_MOVES = 1000;

    private final Console console;
    private final Language language;
    private final Playable<S> game;
    private final History<S> history;
    private final Set<Integer> humans;
    private int level;

    /** {@code humans} holds the sides that are typed in; the computer plays the others. */
    public Dialogue(
            Console console, Language language, Playable<S> game, History<S> history, Set<Integer> humans, int level) {
        this.console = console;
        this.language = language;
        this.game = game;
        this.history = history;
        this.humans = humans;
        this.level = checked(level);
    }

    private static int checked(int level) {
        if (level < 1 || level > TOP_LEVEL) {
            throw new BadInputException("the level is from 1 (random) to " + TOP_LEVEL + ", not " + level);
        }
        return level;
    }

    public void run() {
        try (Prompt prompt = Prompt.on(console)) {
            if (!humans.isEmpty()) {
                say(language.pick(
                        "Type a move, or: hint, undo, redo, help, quit.", "输入走法，或 hint、undo、redo、help、quit。"));
            }
            show();
            letComputerMove();
            while (!humans.isEmpty()) {
                console.out().flush();
                String line = prompt.ask(game.canMove(history.position()) ? nameOf(toMove()) + "> " : "> ");
                if (line == null || !obey(line.replace('\ufeff', ' ').strip())) {
                    return;
                }
                letComputerMove();
            }
        } catch (IOException e) {
            throw FileErrors.cannot("read", "standard input", e);
        }
    }

    /** Returns false when the player leaves. A line that is refused changes nothing. */
    private boolean obey(String line) {
        String[] words = line.split("[\\s\u3000]+", 2);
        String word = Text.halfWidth(words[0]).toLowerCase(Locale.ROOT);
        String argument = words.length > 1 ? words[1] : "";
        try {
            switch (word) {
                case "" -> {}
                case "quit", "exit", "q", "退出" -> {
                    return false;
                }
                case "help", "?", "帮助" -> say(help());
                case "board", "show", "棋盘" -> show();
                case "hint", "提示" -> say(game.hint(unfinished()));
                case "undo", "悔棋" -> travel(-1, language.pick("There is nothing to undo.", "没有可以悔的棋。"));
                case "redo", "重做" -> travel(1, language.pick("There is nothing to redo.", "没有可以重做的棋。"));
                case "history", "记录" -> listMoves();
                case "level", "难度" -> setLevel(Text.halfWidth(argument));
                default -> commandOrMove(word, argument, line);
            }
        } catch (BadInputException | LimitException e) {
            say(language.explain(e));
        }
        return true;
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
            throw new BadInputException(
                    language.pick("The game is over; type undo or quit.", "对局已经结束；请输入 undo 或 quit。"));
        }
        return history.position();
    }

    private void letComputerMove() {
        for (int moves = 0; !humans.contains(toMove()) && game.canMove(history.position()); moves++) {
            if (moves == MOST_UNATTENDED_MOVES) {
                say(language.pick("Stopped after " + moves + " moves.", "走了 " + moves + " 步，到此为止。"));
                return;
            }
            console.out().flush();
            play(game.choose(history.position(), level));
        }
    }

    private void play(Ply<S> ply) {
        String mover = nameOf(toMove()) + (humans.contains(toMove()) ? "" : language.pick(" (Quiver)", "（Quiver）"));
        say(mover + language.pick(" plays: ", "走：") + Text.printable(ply.text()));
        history.add(ply);
        show();
    }

    /** Goes back or forward to a human's turn, or forward to the last move made. */
    private void travel(int direction, String refusal) {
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
                throw new BadInputException(Text.quote(argument) + " is not a level; type level 1 to " + TOP_LEVEL);
            }
            level = checked(Integer.parseInt(argument));
        }
        say(language.pick("Level ", "难度 ") + level + "/" + TOP_LEVEL);
    }

    private void listMoves() {
        List<Ply<S>> played = history.played();
        for (int i = 0; i < played.size(); i++) {
            say((i + 1) + ". " + nameOf(sideAfter(i)) + ": "
                    + Text.printable(played.get(i).text()));
        }
    }

    private void show() {
        game.changed(history.position());
        say("\n" + game.show(history.position(), console.hasColour()));
        if (!game.canMove(history.position())) {
            String winner = nameOf(game.isMisere() ? toMove() : 1 - toMove());
            say(language.pick(
                    nameOf(toMove()) + " cannot move. " + winner + " wins.",
                    nameOf(toMove()) + "无法行动，" + winner + "获胜。"));
        }
    }

    private String help() {
        return game.help() + "\n" + language.pick("""
                  hint          a good move
                  undo, redo    take back your last move, or play it again
                  board         show the position
                  history       list the moves so far
                  level N       the computer's strength, from 1 (random) to 5
                  quit          leave\
                """, """
                  hint          提示
                  undo, redo    悔棋，重做
                  board         显示局面
                  history       列出已走的棋
                  level N       电脑的难度，从 1（随机）到 5
                  quit          退出\
                """);
    }

    private int toMove() {
        return sideAfter(history.length());
    }

    private int sideAfter(int moves) {
        return (game.openingSide(history.start()) + moves) % 2;
    }

    private String nameOf(int side) {
        return game.sides().get(side);
    }

    private void say(String text) {
        console.out().println(text);
    }
}
