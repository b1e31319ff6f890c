package quiver.amazons.internal.player;

import static quiver.amazons.internal.AmazonsMessages.PLAYERS;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.book.BookFile;
import quiver.amazons.internal.search.Settings;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;

/** Players by name: {@code NAME}, {@code NAME:SETTING=VALUE,...} or {@code PROTOCOL[@LIMITS]:COMMAND}. */
public final class Players {
    private static final List<String> NAMES =
            List.of("random", "greedy", "flat", "alphabeta", "mcts", "classic", "learned", "uci", "botzone", "sau");
    private static final String THREADS = "threads=";
    private static final String BOOK = "book=";

    private Players() {}

    /** Checks the description. Nothing is started before {@link Player#newGame}. */
    public static Player of(String description) {
        String[] parts = description.split(":", 2);
        String name = parts[0].strip().toLowerCase(Locale.ROOT);
        String details = parts.length == 2 ? parts[1].strip() : "";
        String[] kind = name.split("@", 2);
        Player player = named(kind[0].strip(), details);
        if (kind.length == 1) {
            return player;
        }
        if (player instanceof ExternalPlayer program) {
            return new LimitedPlayer(program, Limits.parse(kind[1]));
        }
        throw PLAYERS.badInput("limits.built.in", kind[0]);
    }

    /** Whether a fault loses the player its game, as it does on the platform whose limits it is under. */
    public static boolean forfeits(String description) {
        return description.split(":", 2)[0].contains("@");
    }

    private static Player named(String name, String details) {
        return switch (name) {
            case "random" ->
                new TextbookPlayer() {
                    @Override
                    int choose(Board board, Budget budget, long nodes, SplittableRandom random) {
                        int[] moves = board.legalMoves();
                        return moves[random.nextInt(moves.length)];
                    }
                };
            case "flat" -> new FlatMonteCarlo();
            case "greedy" -> alphaBeta(details, 1);
            case "alphabeta" -> alphaBeta(details, Integer.MAX_VALUE);
            case "mcts" -> engine(details);
            case "classic", "learned" -> engine("evaluation=" + name + "," + details);
            case "uci" -> new UciProgram(command(name, details));
            case "sau" -> new SauProgram(command(name, details));
            case "botzone", "botzone-json", "botzone-keep", "botzone-json-keep" ->
                new BotzoneProgram(command(name, details), name.contains("json"), name.endsWith("keep"));
            default -> throw unknown(name);
        };
    }

    /** The threads that a player thinks on. */
    public static int threadsOf(String description) {
        List<String> settings = settings(description.substring(description.indexOf(':') + 1));
        settings.removeIf(setting -> !setting.startsWith(THREADS));
        String count = settings.isEmpty() ? "1" : settings.get(0).substring(THREADS.length());
        if (!count.matches("[1-9]\\d{0,2}")) {
            throw PLAYERS.badInput("threads", Text.quote(count));
        }
        return Integer.parseInt(count);
    }

    private static BadInputException unknown(String name) {
        Message hint =
                Text.nearest(name, NAMES).isPresent() ? Messages.suggestion(name, NAMES) : PLAYERS.say("choices");
        return PLAYERS.badInput("unknown", Text.quote(name), hint);
    }

    private static Player alphaBeta(String details, int deepest) {
        return new AlphaBeta(
                Settings.standard().with(settings(details)).evaluators().get(), deepest);
    }

    private static Player engine(String details) {
        List<String> settings = settings(details);
        String book = settings.stream()
                .filter(setting -> setting.startsWith(BOOK))
                .findFirst()
                .orElse(BOOK);
        settings.removeIf(setting -> setting.startsWith(THREADS) || setting.startsWith(BOOK));
        return new EnginePlayer(settings, BookFile.named(book.substring(BOOK.length())), threadsOf(":" + details));
    }

    private static List<String> settings(String details) {
        List<String> settings = new ArrayList<>(List.of(details.split(",")));
        settings.replaceAll(String::strip);
        settings.removeIf(String::isEmpty);
        return settings;
    }

    private static String command(String protocol, String details) {
        if (details.isEmpty()) {
            throw PLAYERS.badInput("no.command", protocol);
        }
        return details;
    }
}
