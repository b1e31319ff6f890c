package quiver.support.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;

/** Runs one job on each of a budget's threads. */
public final class Workers {
    /** One thread's share. Its budget is also spent as soon as another thread fails. */
    @FunctionalInterface
    public interface Job {
        void run(int worker, Budget budget);
    }

    private Workers() {}

    /** Worker 0 is the calling thread. Returns when all have ended, and rethrows the first failure. */
    public static void run(Budget budget, Job job) {
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        Budget shared = budget.withCancellation(() -> failure.get() != null);
        List<Thread> threads = new ArrayList<>();
        for (int worker = 1; worker < budget.threads(); worker++) {
            int index = worker;
            Thread thread = new Thread(() -> attempt(job, index, shared, failure), "quiver-worker-" + worker);
            thread.setDaemon(true);
            thread.start();
            threads.add(thread);
        }
        attempt(job, 0, shared, failure);
        threads.forEach(Workers::join);
        if (failure.get() instanceof RuntimeException exception) {
            throw exception;
        }
        if (failure.get() instanceof Error error) {
            throw error;
        }
    }

    /** Waits for a thread to end, keeping any interrupt for later. */
    public static void join(Thread thread) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static void attempt(Job job, int worker, Budget budget, AtomicReference<@Nullable Throwable> failure) {
        try {
            job.run(worker, budget);
        } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
        }
    }
}
