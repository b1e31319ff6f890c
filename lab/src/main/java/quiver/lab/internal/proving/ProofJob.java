package quiver.lab.internal.proving;

import java.nio.ByteBuffer;
import java.util.List;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.exact.Answer;
import quiver.amazons.internal.exact.ProofAttempt;
import quiver.amazons.internal.exact.ProverPool;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.amazons.internal.proof.Task;
import quiver.lab.internal.job.GameJob;

/** Tasks of a proof in the place of games. Its results go to the proof's checkpoint, and never to a journal. */
final class ProofJob implements GameJob {
    private static final long serialVersionUID = 1;
    private static final int WORDS_A_TASK = Board.WORDS + 1;

    private final long[] words;

    ProofJob(List<Task> tasks) {
        words = new long[WORDS_A_TASK * tasks.size()];
        for (int i = 0; i < tasks.size(); i++) {
            tasks.get(i).board().store(words, WORDS_A_TASK * i);
            words[WORDS_A_TASK * i + Board.WORDS] = tasks.get(i).mostWork();
        }
    }

    @Override
    public String description() {
        return "tasks of a proof";
    }

    /** A task may take most of a minute. */
    @Override
    public int gamesAtOnce() {
        return 1;
    }

    @Override
    public Table openTable() {
        ProverPool provers = new ProverPool(ForecastNetwork.bundled());
        return (index, budget) -> {
            int at = WORDS_A_TASK * index;
            ProofAttempt attempt = new Task(Board.load(words, at), words[at + Board.WORDS]).attempt(provers, budget);
            if (attempt.answer() == Answer.OPEN) {
                budget.check();
            }
            return ByteBuffer.allocate(1 + Integer.BYTES + Long.BYTES)
                    .put((byte) (attempt.answer() == Answer.YES ? 1 : attempt.answer() == Answer.NO ? -1 : 0))
                    .putInt(attempt.move())
                    .putLong(attempt.work())
                    .array();
        };
    }

    static ProofAttempt decode(byte[] result) {
        ByteBuffer fields = ByteBuffer.wrap(result);
        int sign = fields.get();
        return new ProofAttempt(
                sign > 0 ? Answer.YES : sign < 0 ? Answer.NO : Answer.OPEN, fields.getInt(), fields.getLong());
    }
}
