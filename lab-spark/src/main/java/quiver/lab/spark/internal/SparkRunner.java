package quiver.lab.spark.internal;

import static quiver.lab.internal.LabMessages.LAB;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.locks.LockSupport;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import quiver.lab.internal.job.GameJob;
import quiver.lab.internal.job.Runner;
import quiver.support.BadInputException;
import quiver.support.Budget;

/**
 * Runs each few games as a Spark job of its own, so that they reach the journal as they finish. Spark plays the games of
 * a lost worker again, and delivers only one result for each job.
 */
record SparkRunner(JavaSparkContext spark) implements Runner {
    private static final Duration POLL = Duration.ofMillis(20);
    /** An executor's tasks share its heap, which is 1 GB unless set. */
    private static final long BYTES_A_TABLE = 64L << 20;

    private record Pending(int[] games, JavaFutureAction<List<List<byte[]>>> results) {}

    @Override
    public void run(GameJob job, int[] games, Budget budget, Results results) {
        List<Pending> pending = new ArrayList<>();
        int atOnce = job.gamesAtOnce();
        int next = 0;
        try {
            while ((next < games.length || !pending.isEmpty()) && !budget.isSpent()) {
                for (; next < games.length && pending.size() < 2 * spark.defaultParallelism(); next += atOnce) {
                    int[] share = Arrays.copyOfRange(games, next, Math.min(games.length, next + atOnce));
                    var played = spark.parallelize(List.of(share), 1).map(numbers -> play(job, numbers));
                    pending.add(new Pending(share, played.collectAsync()));
                }
                LockSupport.parkNanos(POLL.toNanos());
                for (Pending share : List.copyOf(pending)) {
                    if (share.results().isDone()) {
                        pending.remove(share);
                        deliver(share, budget, results);
                    }
                }
            }
        } finally {
            pending.forEach(share -> share.results().cancel(true));
        }
    }

    private static List<byte[]> play(GameJob job, int[] games) {
        Budget budget = Budget.standard()
                .withThreads(1)
                .withMemory(BYTES_A_TABLE)
                .withCancellation(Thread.currentThread()::isInterrupted);
        try (GameJob.Table table = job.openTable()) {
            return Arrays.stream(games)
                    .mapToObj(game -> table.play(game, budget))
                    .toList();
        }
    }

    private static void deliver(Pending finished, Budget budget, Results results) {
        try {
            List<byte[]> played = finished.results().get().get(0);
            for (int i = 0; i < played.size(); i++) {
                results.accept(finished.games()[i], played.get(i));
            }
        } catch (ExecutionException e) {
            // Ctrl-C stops Spark too, which fails every job.
            if (!budget.isSpent()) {
                Throwable cause = e;
                while (cause.getCause() != null) {
                    cause = cause.getCause();
                }
                // A worker's exception arrives without its reason, as text.
                String why = String.valueOf(cause.getMessage()).split("\\R", 2)[0];
                throw new BadInputException(LAB.say("spark.failed", why), e);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
