package quiver.amazons.internal.protocol;

import static quiver.amazons.internal.AmazonsMessages.PLAYERS;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Engine;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.book.Book;
import quiver.amazons.internal.book.BookFile;
import quiver.amazons.internal.notation.MoveText;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.internal.Text;

/** The engine behind UCI, in Fairy-Stockfish's dialect. */
public final class UciServer {
    private static final int MOST_LINES = 100;
    private static final Set<String> COMMANDS =
            Set.of("uci", "debug", "isready", "setoption", "ucinewgame", "position", "go", "stop", "ponderhit", "quit");

    private final Consumer<String> say;
    private List<String> settings;
    private Engine engine;
    private Book book;
    private Budget budget;
    private int lines = 1;
    private boolean showWdl;
    private boolean warm;
    /** Null after a bad {@code position} line: a move for the position before it would be wrong. */
    private @Nullable Position position = Position.start();

    private @Nullable UciSearch search;

    /** {@code say} sends one line, and may be called from two threads. */
    public UciServer(List<String> settings, Book book, Budget budget, Consumer<String> say) {
        this.settings = List.copyOf(settings);
        this.budget = budget;
        this.say = say;
        engine = new Engine(settings);
        this.book = book;
    }

    /** Answers until {@code quit} or the end of the input. */
    public void serve(BufferedReader in) throws IOException {
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            List<String> words = fromCommand(line);
            if (words.get(0).equals("quit")) {
                obey("stop", List.of());
                return;
            }
            try {
                obey(words.get(0), words.subList(1, words.size()));
            } catch (BadInputException e) {
                say.accept("info string error: " + e.reason().in(Locale.ENGLISH));
                if (words.get(0).equals("go")) {
                    say.accept("bestmove (none)");
                }
            }
        }
        finishSearch();
    }

    /** The line's words from its first command on, since the protocol skips unknown ones; all of them if it has none. */
    private static List<String> fromCommand(String line) {
        List<String> words = List.of(line.replace("\ufeff", "").strip().split("\\s+"));
        List<String> known =
                words.stream().dropWhile(word -> !COMMANDS.contains(word)).toList();
        return known.isEmpty() ? words : known;
    }

    private void obey(String command, List<String> arguments) {
        switch (command) {
            case "uci" -> introduce();
            case "isready" -> sayWhenWarm("readyok");
            case "setoption" -> setOption(arguments);
            case "ucinewgame" -> {
                finishSearch();
                engine.newGame(0);
            }
            case "position" -> {
                position = null;
                position = parsePosition(arguments);
            }
            case "go" -> go(UciGo.parse(arguments, words -> say.accept("info string go skips " + Text.quote(words))));
            case "ponderhit" -> {
                if (search != null && search.go.has("ponder")) {
                    search.abandon();
                    go(search.go.withoutPondering());
                }
            }
            case "stop" -> {
                if (search != null && !search.go.has("perft")) {
                    search.stop();
                }
                finishSearch();
            }
            case "", "debug" -> {}
            default -> throw PLAYERS.badInput("uci.unknown", Text.quote(command));
        }
    }

    private void introduce() {
        say.accept("id name Quiver");
        say.accept("id author The Quiver authors");
        say.accept("option name Threads type spin default " + budget.threads() + " min 1 max 1024");
        say.accept(
                "option name Hash type spin default " + (budget.memoryBytes() >> 20) + " min 1 max " + mostMegabytes());
        say.accept("option name MultiPV type spin default 1 min 1 max " + MOST_LINES);
        say.accept("option name Ponder type check default false");
        say.accept("option name Evaluation type combo default learned var learned var classic");
        say.accept("option name Network type string default <empty>");
        say.accept("option name Book type string default <empty>");
        say.accept("option name UCI_ShowWDL type check default false");
        say.accept("option name UCI_Variant type combo default amazons var amazons");
        sayWhenWarm("uciok");
    }

    private void sayWhenWarm(String reply) {
        if (!warm && search == null) {
            engine.warmUp(budget);
            warm = true;
        }
        say.accept(reply);
    }

    private void setOption(List<String> words) {
        int split = words.indexOf("value");
        if (split < 2 || !words.get(0).equals("name")) {
            throw PLAYERS.badInput("uci.setoption");
        }
        String name = String.join(" ", words.subList(1, split)).toLowerCase(Locale.ROOT);
        String value = String.join(" ", words.subList(split + 1, words.size()));
        finishSearch();
        switch (name) {
            case "threads" -> budget = budget.withThreads(number(name, value, 1024));
            case "hash" -> budget = budget.withMemory((long) number(name, value, mostMegabytes()) << 20);
            case "multipv" -> lines = number(name, value, MOST_LINES);
            case "book" -> book = BookFile.named(value.equals("<empty>") ? "" : value);
            case "ponder" -> {}
            case "uci_showwdl" -> showWdl = isTrue(name, value);
            case "uci_variant" -> {
                if (!value.equalsIgnoreCase("amazons")) {
                    throw PLAYERS.badInput("uci.variant", Text.quote(value));
                }
            }
            default -> changeSetting(name, value);
        }
    }

    private void changeSetting(String name, String value) {
        List<String> changed = new ArrayList<>(settings);
        changed.removeIf(setting -> setting.startsWith(name + "="));
        if (!value.isEmpty() && !value.equals("<empty>")) {
            changed.add(name + "=" + value);
        }
        engine = new Engine(changed);
        settings = changed;
        warm = false;
    }

    private static int mostMegabytes() {
        return (int) (Budget.standard().memoryBytes() >> 20);
    }

    private static int number(String name, String value, int most) {
        int number = value.matches("\\d{1,9}") ? Integer.parseInt(value) : 0;
        if (number < 1 || number > most) {
            throw PLAYERS.badInput("uci.range", name, most, Text.quote(value));
        }
        return number;
    }

    private static boolean isTrue(String name, String value) {
        if (!value.matches("(?i)true|false")) {
            throw PLAYERS.badInput("uci.flag", name, Text.quote(value));
        }
        return Boolean.parseBoolean(value);
    }

    private static Position parsePosition(List<String> words) {
        int split = words.contains("moves") ? words.indexOf("moves") : words.size();
        boolean isStart = split == 1 && words.get(0).equals("startpos");
        if (!isStart && (split < 2 || !words.get(0).equals("fen"))) {
            throw PLAYERS.badInput("uci.position");
        }
        Position position = isStart ? Position.start() : Position.fromFen(String.join(" ", words.subList(1, split)));
        List<String> moves = words.subList(Math.min(split + 1, words.size()), words.size());
        return MoveText.play(position, moves, (number, why) -> PLAYERS.say("uci.move", number, why))
                .position();
    }

    private void go(UciGo go) {
        finishSearch();
        if (position == null) {
            throw PLAYERS.badInput("uci.no.position");
        }
        Optional<Move> known =
                go.isOpenEnded() || go.has("perft") || lines > 1 ? Optional.empty() : book.choice(position);
        if (known.isPresent()) {
            say.accept("info string book move");
            say.accept("bestmove " + MoveText.uci(known.get()));
            return;
        }
        search = new UciSearch(engine, position, go, budget, new UciSearch.Shown(lines, showWdl), say);
    }

    private void finishSearch() {
        if (search != null) {
            search.finish();
            search = null;
        }
    }
}
