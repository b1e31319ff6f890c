package quiver.lab.internal.job;

import java.util.concurrent.atomic.AtomicInteger;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.Progress;
import quiver.support.internal.Workers;

/** Plays one game on each of the budget's threads. */
public final class LocalRunner implements Runner {
    @Override
    public void run(GameJob job, int[] games, Budget budget, Results results) {
        if (games.length == 0) {
            return;
        }
        int tables = Math.min(budget.threads(), games.length);
        AtomicInteger next = new AtomicInteger();
        Workers.run(budget.withThreads(tables), (worker, share) -> {
            // The job counts games; the players' own counts would crowd that line out.
            Budget perTable = share.withThreads(1)
                    .withMemory(budget.memoryBytes() / tables)
                    .withProgress(Progress.NONE);
            try (GameJob.Table table = job.openTable()) {
                for (int i = next.getAndIncrement(); i < games.length && !share.isSpent(); i = next.getAndIncrement()) {
                    byte[] result = table.play(games[i], perTable);
                    synchronized (next) {
                        results.accept(games[i], result);
                    }
                }
            } catch (LimitException e) {
                if (!share.isSpent()) {
                    throw e;
                }
            }
        });
    }
}
