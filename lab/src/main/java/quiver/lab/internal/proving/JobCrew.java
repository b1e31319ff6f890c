package quiver.lab.internal.proving;

import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import quiver.amazons.internal.exact.ProofAttempt;
import quiver.amazons.internal.proof.Crew;
import quiver.amazons.internal.proof.Task;
import quiver.lab.internal.job.Runner;
import quiver.support.Budget;

/** Hands each round of a proof's tasks to a runner, as one job. */
public record JobCrew(Runner runner) implements Crew {
    /** Enough for a few hundred cores to stay busy until a round's last tasks. */
    private static final int TASKS_A_ROUND = 1024;

    @Override
    public int appetite() {
        return TASKS_A_ROUND;
    }

    @Override
    public void attempt(List<Task> tasks, ObjIntConsumer<ProofAttempt> results, Budget budget) {
        runner.run(
                new ProofJob(tasks),
                IntStream.range(0, tasks.size()).toArray(),
                budget,
                (index, result) -> results.accept(ProofJob.decode(result), index));
    }
}
