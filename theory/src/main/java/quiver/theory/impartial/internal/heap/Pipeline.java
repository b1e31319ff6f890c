package quiver.theory.impartial.internal.heap;

import static quiver.theory.impartial.internal.heap.Sieve.BLOCK;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import quiver.support.Budget;
import quiver.support.internal.Workers;

/**
 * Computes a stretch of heaps block by block. The calling thread solves the blocks in order; any thread, that one too
 * when it would otherwise wait, sifts the far splits of the blocks ahead.
 */
final class Pipeline {
    /** A block's far probes read nothing from this many blocks, counting its own. */
    private static final int BLOCKS_AHEAD = Sieve.FAR / BLOCK;

    private static final int SPINS_BEFORE_SLEEPING = 2000;

    private final BlockSolver solver;
    private final int start;
    private final int end;
    private final int blocks;
    private final byte[][] seen = new byte[BLOCKS_AHEAD][];
    private final AtomicInteger claimed = new AtomicInteger();

    /** For each buffer of {@link #seen}, one more than the number of the block that is ready in it. */
    private final AtomicIntegerArray sifted = new AtomicIntegerArray(BLOCKS_AHEAD);

    private volatile int solved;
    private volatile boolean finished;

    Pipeline(BlockSolver solver, int start, int end) {
        this.solver = solver;
        this.start = start;
        this.end = end;
        blocks = (end - start + BLOCK - 1) / BLOCK;
        for (int i = 0; i < BLOCKS_AHEAD; i++) {
            seen[i] = solver.sieve.newBlock();
        }
    }

    /** Stops early if the budget is spent or the solver's plan is stale. */
    void run(Budget budget) {
        Workers.run(budget.withThreads(Math.min(budget.threads(), BLOCKS_AHEAD)), (worker, shared) -> {
            try {
                if (worker == 0) {
                    solveAll(shared);
                }
                for (int idle = 0; worker > 0 && !finished; ) {
                    idle = siftOrWait(idle);
                }
            } finally {
                finished = true;
            }
        });
    }

    private void solveAll(Budget budget) {
        for (int block = 0; block < blocks && !solver.isStale() && !budget.isSpent(); solved = ++block) {
            for (int idle = 0; sifted.get(block % BLOCKS_AHEAD) != block + 1; idle = siftOrWait(idle)) {
                if (finished) {
                    return;
                }
            }
            budget.progress().report("values", start + (long) block * BLOCK, 0);
            solver.solve(seen[block % BLOCKS_AHEAD], Math.min(BLOCK, end - start - block * BLOCK));
        }
    }

    /** Returns how many times in a row there has been nothing to do. */
    private int siftOrWait(int idle) {
        int block = claimed.get();
        if (block < Math.min(blocks, solved + BLOCKS_AHEAD) && claimed.compareAndSet(block, block + 1)) {
            solver.sieve.siftFar(start + block * BLOCK, seen[block % BLOCKS_AHEAD]);
            sifted.set(block % BLOCKS_AHEAD, block + 1);
            return 0;
        }
        if (idle < SPINS_BEFORE_SLEEPING) {
            Thread.onSpinWait();
            return idle + 1;
        }
        LockSupport.parkNanos(1);
        return idle;
    }
}
