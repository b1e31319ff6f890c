package quiver.amazons.internal.proof;

import static quiver.amazons.internal.AmazonsMessages.PROOFS;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.exact.Answer;
import quiver.amazons.internal.exact.CertificateWriter;
import quiver.amazons.internal.exact.ProverPool;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.amazons.internal.search.Settings;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.Message;

/** The proof of one position's winner, from its checkpoint to its certificate. */
public final class LongProof {
    private static final long NANOS_BETWEEN_SAVES = 2_000_000_000L;

    private final String fen;
    private final ProverPool provers;
    private final ProofTree tree;
    private final @Nullable ProofFile checkpoint;
    private long savedAt;

    /**
     * Goes on from {@code checkpoint} if that exists. The {@code settings} are those of the engine that advises.
     *
     * @throws LimitException if the position is too open
     */
    public LongProof(
            String fen,
            ForecastNetwork network,
            List<String> settings,
            boolean easiestFirst,
            @Nullable Path checkpoint,
            Budget budget) {
        this.fen = fen;
        provers = new ProverPool(network);
        tree = new ProofTree(Board.of(fen), provers, Settings.standard().with(settings), easiestFirst);
        this.checkpoint = checkpoint == null ? null : new ProofFile(checkpoint, fen);
        if (this.checkpoint != null && Files.exists(this.checkpoint.file())) {
            this.checkpoint.load(tree, budget);
        }
    }

    /**
     * Works on this machine, unless a {@code crew} is given. Returns the mover's winning move, if the mover wins.
     *
     * @throws LimitException if the budget ends first; it says what is settled
     */
    public Optional<String> finish(@Nullable Crew crew, Budget budget) {
        if (tree.answer() == Answer.OPEN) {
            // A file that cannot be written is found out before any work is done.
            save();
            try {
                tree.grow(crew == null ? Crew.of(provers) : crew, this::saveNowAndThen, budget);
            } finally {
                save();
            }
        }
        if (tree.answer() == Answer.OPEN) {
            try {
                budget.check();
            } catch (LimitException e) {
                Message next = checkpoint == null
                        ? PROOFS.say("stopped.unsaved")
                        : PROOFS.say("stopped.saved", checkpoint.file());
                throw new LimitException(
                        PROOFS.say("stopped", e.reason(), tree.standing().words(), next));
            }
        }
        return tree.answer() == Answer.YES ? Optional.of(Moves.text(tree.winningMove())) : Optional.empty();
    }

    /** After {@link #finish}. Whatever this machine's table does not hold is proved again. */
    public void certify(Path file, int width, Budget budget) {
        CertificateWriter.write(file, fen, width, tree.answer() == Answer.YES, tree.work(), provers, budget);
    }

    private void saveNowAndThen() {
        if (System.nanoTime() - savedAt > NANOS_BETWEEN_SAVES) {
            save();
        }
    }

    private void save() {
        savedAt = System.nanoTime();
        if (checkpoint != null) {
            checkpoint.save(tree);
        }
    }
}
