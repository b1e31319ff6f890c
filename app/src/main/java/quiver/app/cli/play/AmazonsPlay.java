package quiver.app.cli.play;

import static quiver.app.cli.play.TerminalGame.PLAY;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import quiver.amazons.Analysis;
import quiver.amazons.Engine;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Ply;
import quiver.amazons.Side;
import quiver.amazons.internal.book.Book;
import quiver.amazons.internal.player.Levels;
import quiver.app.cli.Console;
import quiver.app.report.amazons.AmazonsWords;
import quiver.app.report.amazons.BoardView;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.FileErrors;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;
import quiver.support.internal.Workers;

/** Amazons for {@code quiver play}. */
final class AmazonsPlay implements Playable<Game> {
    private final Engine engine;
    private final Levels levels;
    private final Book book;
    private final EngineClock clock;
    private final boolean ponders;
    private final Console console;
    private final SavedGames saved;
    private final Optional<Game> interrupted;

    AmazonsPlay(
            Engine engine, Book book, EngineClock clock, boolean ponders, SplittableRandom random, Console console) {
        this.engine = engine;
        this.levels = new Levels(engine, random);
        this.book = book;
        this.clock = clock;
        this.ponders = ponders;
        this.console = console;
        saved = new SavedGames(console);
        interrupted = saved.interrupted();
    }

    void offerToResume() {
        interrupted
                .map(game -> game.moves().size())
                .ifPresent(moves -> console.printer().line(PLAY.say("interrupted", moves)));
    }

    /** Makes {@code history} that of {@code game}, so that its moves can be undone. */
    static void restore(Game game, History<Game> history) {
        history.restart(Game.from(game.start()));
        game.moves().forEach(move -> history.add(ply(history.position(), move)));
    }

    @Override
    public void changed(Game game) {
        saved.keep(game);
    }

    @Override
    public boolean command(String word, String argument, History<Game> history) {
        if (TerminalGame.means(word, PLAY.say("typed.save"))) {
            saved.save(history.position(), FileErrors.pathOf(fileName(argument)));
            console.printer().line(PLAY.say("saved", Text.printable(fileName(argument))));
        } else if (TerminalGame.means(word, PLAY.say("typed.load"))) {
            restore(saved.load(fileName(argument)), history);
        } else if (TerminalGame.means(word, PLAY.say("typed.resume"))) {
            restore(interrupted.orElseThrow(() -> PLAY.badInput("no.interrupted")), history);
        } else if (TerminalGame.means(word, PLAY.say("typed.clock"))) {
            if (!argument.isBlank()) {
                clock.set(Text.halfWidth(argument).strip());
            }
            console.printer().line(clock.reading());
        } else if (word.equals("fen")) {
            console.out().println(history.position().position().fen());
        } else {
            return false;
        }
        return true;
    }

    private String fileName(String argument) {
        if (argument.isBlank()) {
            throw PLAY.badInput("name.file");
        }
        return argument.strip().replaceAll("^\"(.*)\"$", "$1");
    }

    @Override
    public List<Message> sides() {
        return List.of(AmazonsWords.name(Side.WHITE), AmazonsWords.name(Side.BLACK));
    }

    @Override
    public int openingSide(Game start) {
        return start.position().sideToMove() == Side.WHITE ? 0 : 1;
    }

    @Override
    public String show(Game game, boolean colour) {
        List<Move> moves = game.moves();
        List<String> lines =
                new BoardView(game.position(), colour, moves.isEmpty() ? null : moves.get(moves.size() - 1)).lines();
        String board =
                String.join("\n", lines.stream().map(String::stripTrailing).toList());
        return clock.isRunning() ? board + "\n" + clock.reading().in(console.locale()) : board;
    }

    @Override
    public boolean canMove(Game game) {
        return game.position().winner().isEmpty();
    }

    @Override
    public Ply<Game> read(Game game, String typed) {
        return ply(game, game.position().parseMove(typed));
    }

    @Override
    public Ply<Game> choose(Game game, int level) {
        long start = System.nanoTime();
        Optional<Move> known = level == Levels.TOP ? book.choice(game.position()) : Optional.empty();
        Move move = known.orElseGet(() -> levels.choose(game.position(), level, clock.allowance(game.position())));
        clock.charge(Duration.ofNanos(System.nanoTime() - start));
        return ply(game, move);
    }

    /** Searches all of the opponent's replies. The engine keeps the part of that tree which the move played leads to. */
    @Override
    public Runnable whileWaiting(Game game, int level) {
        if (!ponders || level < Levels.TOP || !canMove(game)) {
            return () -> {};
        }
        AtomicBoolean stopped = new AtomicBoolean();
        Budget untilStopped = clock.untimed().withCancellation(stopped::get);
        Thread thinker = new Thread(() -> engine.analyse(game.position(), untilStopped), "quiver-ponder");
        thinker.setDaemon(true);
        thinker.start();
        return () -> {
            stopped.set(true);
            Workers.join(thinker);
        };
    }

    private static Ply<Game> ply(Game game, Move move) {
        return new Ply<>(Messages.concat(move), game.play(move));
    }

    @Override
    public Message hint(Game game) {
        Analysis analysis = engine.analyse(game.position(), clock.allowance(game.position()));
        return PLAY.say(
                "hint.amazons",
                analysis.best().orElseThrow(),
                AmazonsWords.outlook(game.position().sideToMove(), analysis));
    }

    @Override
    public Message help() {
        return PLAY.say("help.amazons");
    }
}
