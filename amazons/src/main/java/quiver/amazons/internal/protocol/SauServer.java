package quiver.amazons.internal.protocol;

import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import quiver.amazons.Engine;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Piece;
import quiver.amazons.Position;
import quiver.amazons.internal.book.Book;
import quiver.amazons.internal.notation.MoveText;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Messages;

/** The engine on the SAU Game Platform, where Black is the first mover. */
public final class SauServer {

    private static final int SPARE_MOVES = 50;

    private final Engine engine;
    private final Book book;
    private final Budget budget;
    private final Duration time;
    private final Consumer<String> say;
    private final Consumer<Message> warn;
    private final Deque<Move> alternatives = new ArrayDeque<>();
    private Game game = Game.from(Position.start());

    public SauServer(
            Engine engine, Book book, Budget budget, Duration time, Consumer<String> say, Consumer<Message> warn) {
        this.engine = engine;
        this.book = book;
        this.budget = budget;
        this.time = time;
        this.say = say;
        this.warn = warn;
    }

    public void serve(BufferedReader in) throws IOException {
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            // Older platforms send a NUL after each line.
            String command = line.replace("\ufeff", "").replace('\0', ' ').strip();
            String[] words = command.toLowerCase(Locale.ROOT).split("\\s+");
            String argument = words[words.length - 1];
            switch (words[0]) {
                case "name?" -> {
                    engine.warmUp(budget);
                    say.accept("name Quiver");
                }
                case "new" -> begin(argument.equals("black"));
                case "move" -> reply(argument);
                case "error" -> retry();
                case "quit" -> {
                    return;
                }
                default -> alternatives.clear();
            }
        }
    }

    private void begin(boolean movesFirst) {
        game = Game.from(Position.start());
        alternatives.clear();
        engine.newGame(0);
        if (movesFirst) {
            think();
        }
    }

    private void reply(String letters) {
        try {
            game = game.play(MoveText.parseLetters(letters, Position.LARGEST_SIDE));
        } catch (BadInputException e) {
            // The platform reads standard error too, and would obey these words anywhere in a line.
            String english = e.reason().toString();
            warn.accept(Messages.concat(english.replace("move", "play").replace("name", "title")));
            return;
        }
        think();
    }

    private void think() {
        Position position = game.position();
        List<Move> ranked = book.choice(position)
                .map(List::of)
                .orElseGet(() ->
                        engine.analyse(position, Long.MAX_VALUE, SPARE_MOVES, budget.withTime(time)).lines().stream()
                                .map(line -> line.moves().get(0))
                                .toList());
        alternatives.clear();
        if (!ranked.isEmpty()) {
            // An old referee rejects an arrow to or across the square just left, so the spares without one come first.
            Stream.concat(ranked.stream(), position.legalMoves().stream())
                    .distinct()
                    .skip(1)
                    .sorted(Comparator.comparing(move -> shootsBack(position, move)))
                    .forEach(alternatives::add);
            send(ranked.get(0));
        }
    }

    private static boolean shootsBack(Position position, Move move) {
        Position standing =
                position.with(move.to(), position.sideToMove().amazon()).with(move.from(), Piece.ARROW);
        return standing.faultOf(new Move(move.to(), move.arrow(), move.to())).isPresent();
    }

    private void retry() {
        if (!alternatives.isEmpty()) {
            game = game.undo();
            send(alternatives.remove());
        }
    }

    private void send(Move move) {
        game = game.play(move);
        say.accept("move " + MoveText.letters(move, Position.LARGEST_SIDE));
    }
}
