package quiver.amazons.internal.proof;

import java.util.List;
import java.util.function.ObjIntConsumer;
import quiver.amazons.internal.exact.ProofAttempt;
import quiver.amazons.internal.exact.ProverPool;
import quiver.support.Budget;

/** Whoever works on a proof's tasks: this machine's provers, or a cluster. */
public interface Crew {
    /** How many tasks are worth handing over at once. */
    int appetite();

    /** Works until all are done or the budget is spent. {@code results} gets one at a time, with its index. */
    void attempt(List<Task> tasks, ObjIntConsumer<ProofAttempt> results, Budget budget);

    /** All the threads take one task together. */
    static Crew of(ProverPool provers) {
        return new Crew() {
            @Override
            public int appetite() {
                return 1;
            }

            @Override
            public void attempt(List<Task> tasks, ObjIntConsumer<ProofAttempt> results, Budget budget) {
                for (int i = 0; i < tasks.size(); i++) {
                    results.accept(tasks.get(i).attempt(provers, budget), i);
                }
            }
        };
    }
}
