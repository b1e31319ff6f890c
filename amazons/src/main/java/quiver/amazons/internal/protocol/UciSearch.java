package quiver.amazons.internal.protocol;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import quiver.amazons.Analysis;
import quiver.amazons.Engine;
import quiver.amazons.Line;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.notation.MoveText;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.internal.Workers;

/** One {@code go}, on a thread of its own, so that {@code stop} and {@code isready} are heard meanwhile. */
final class UciSearch {
    private static final Duration BETWEEN_REPORTS = Duration.ofSeconds(1);

    /** What the {@code info} lines hold: how many variations, and whether their wins, draws and losses. */
    record Shown(int lines, boolean wdl) {}

    final UciGo go;
    private final Engine engine;
    private final Position position;

    private final Shown shown;
    private final Consumer<String> say;
    private final long startNanos = System.nanoTime();
    private final CountDownLatch stopped = new CountDownLatch(1);
    private final Thread thread;
    private volatile boolean silent;

    /** Starts at once. */
    UciSearch(Engine engine, Position position, UciGo go, Budget budget, Shown shown, Consumer<String> say) {
        this.engine = engine;
        this.position = position;
        this.go = go;
        this.shown = shown;
        this.say = say;
        Budget stoppable = budget.withCancellation(() -> stopped.getCount() == 0);
        Budget limited = go.limit(stoppable, position);
        thread = new Thread(go.has("perft") ? () -> perft(stoppable) : () -> think(limited), "quiver-search");
        thread.setDaemon(true);
        thread.start();
    }

    /** Makes it answer now, and waits for that. */
    void stop() {
        stopped.countDown();
        Workers.join(thread);
    }

    /** Ends it without an answer. */
    void abandon() {
        silent = true;
        stop();
    }

    /** Lets a search that will end by itself do so, and stops any other. */
    void finish() {
        if (go.isOpenEnded()) {
            stopped.countDown();
        }
        Workers.join(thread);
    }

    private void perft(Budget budget) {
        try {
            say.accept("Nodes searched: " + position.perft(go.perftDepth(), budget));
        } catch (BadInputException | LimitException e) {
            say.accept("info string error: " + e.getMessage());
        }
    }

    private void think(Budget budget) {
        long nodes = 0;
        Analysis analysis;
        if (go.isOpenEnded()) {
            do {
                Budget spell = budget.withTime(BETWEEN_REPORTS);
                analysis = engine.analyse(position, go.nodeLimit() - nodes, shown.lines(), spell);
                nodes += analysis.simulations();
                report(analysis, nodes);
            } while (!budget.isSpent() && !analysis.isProved() && nodes < go.nodeLimit());
            awaitStop();
        } else {
            analysis = engine.analyse(position, go.nodeLimit(), shown.lines(), budget);
            report(analysis, analysis.simulations());
        }
        List<Move> line =
                analysis.lines().isEmpty() ? List.of() : analysis.lines().get(0).moves();
        if (!silent) {
            say.accept("bestmove " + (line.isEmpty() ? "(none)" : MoveText.uci(line.get(0)))
                    + (line.size() > 1 ? " ponder " + MoveText.uci(line.get(1)) : ""));
        }
    }

    private void awaitStop() {
        try {
            stopped.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Never 0, which match scripts take for a draw. */
    private static long centipawns(double winChance) {
        long score = Math.round(100 * Math.max(-30, Math.min(30, Math.log(winChance / (1 - winChance)))));
        return score != 0 ? score : winChance < 0.5 ? -1 : 1;
    }

    private void report(Analysis analysis, long nodes) {
        long millis = (System.nanoTime() - startNanos) / 1_000_000;
        if (position.winner().isPresent()) {
            say.accept("info depth 0 score mate 0");
        } else if (analysis.isProved() && !analysis.lines().isEmpty()) {
            say.accept("info string proved margin " + analysis.margin().getAsInt());
        }
        int number = 0;
        for (Line line : analysis.lines()) {
            long wins = Math.round(1000 * line.winChance());
            say.accept("info depth " + line.moves().size() + " multipv " + ++number + " score cp "
                    + centipawns(line.winChance())
                    + (shown.wdl() ? " wdl " + wins + " 0 " + (1000 - wins) : "")
                    + " nodes " + nodes + " nps " + nodes * 1000 / Math.max(1, millis) + " time " + millis
                    + " pv " + line.moves().stream().map(MoveText::uci).collect(Collectors.joining(" ")));
        }
    }
}
