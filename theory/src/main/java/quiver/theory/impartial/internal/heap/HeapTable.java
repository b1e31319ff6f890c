package quiver.theory.impartial.internal.heap;

import static quiver.theory.internal.TheoryMessages.POSITIONS;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.Message;
import quiver.support.Progress;
import quiver.support.internal.BinaryFormat;
import quiver.support.internal.Text;
import quiver.theory.impartial.internal.text.Brief;

/** One heap game's table of values. It grows on demand, and stops growing once its period is proved. */
public final class HeapTable {
    private static final BinaryFormat CHECKPOINT = new BinaryFormat("nim-values", 1);
    private static final int FIRST_SIZE = 128;

    /** Saving takes at most about this share of the time, however large the file. */
    private static final int WORK_PER_SAVE = 20;

    private final String game;
    private final Recurrence recurrence;
    private Values values = new Values();
    private volatile @Nullable TablePeriod period;
    private int nextProofAt = FIRST_SIZE;
    private @Nullable Path checkpoint;
    private Duration saveInterval = Duration.ZERO;
    private int saved;

    /** {@code game} identifies the rules in checkpoints and messages. */
    HeapTable(String game, Recurrence recurrence) {
        this.game = game;
        this.recurrence = recurrence;
    }

    /** Continues from {@code file} if it exists, and from now on saves to it this often and whenever work stops. */
    public synchronized void useCheckpoint(Path file, Duration interval) {
        if (Files.exists(file)) {
            Values stored = CHECKPOINT.read(file, (in, version) -> {
                String storedGame = in.readUTF();
                if (!storedGame.equals(game)) {
                    throw POSITIONS.badInput("checkpoint.other", file, Text.quote(storedGame), Brief.of(game));
                }
                return Values.readFrom(in);
            });
            values = stored.size() > values.size() ? stored : values;
            saved = stored.size();
            period = recurrence.provePeriod(values).orElse(null);
        } else {
            // Fail now, and not after hours, if the file cannot be written.
            save(file);
        }
        checkpoint = file;
        saveInterval = interval;
    }

    /** How many values, from heap 0 on, have been computed. */
    public synchronized int size() {
        return values.size();
    }

    public Optional<TablePeriod> period() {
        return Optional.ofNullable(period);
    }

    public boolean hasPeriodTheorem() {
        return recurrence.hasPeriodTheorem();
    }

    /** Works until heap {@code last} is known, a period is proved or the budget is spent. Tells if it is known. */
    public boolean reach(long last, Budget budget) {
        return reach(last, budget, () -> false);
    }

    private synchronized boolean reach(long last, Budget budget, BooleanSupplier isHopeless) {
        int count = (int) Math.min(last, Values.MOST_HEAPS - 1) + 1;
        try {
            Budget untilSave = untilSave(budget, saveInterval);
            while (period == null && values.size() < count && !budget.isSpent() && !isHopeless.getAsBoolean()) {
                grow(count, untilSave);
                if (untilSave.isSpent()) {
                    long start = System.nanoTime();
                    save();
                    Duration rest = Duration.ofNanos(WORK_PER_SAVE * (System.nanoTime() - start));
                    untilSave = untilSave(budget, rest.compareTo(saveInterval) > 0 ? rest : saveInterval);
                }
            }
        } finally {
            save();
        }
        return period != null || values.size() > last;
    }

    /** Tries for a proof with the values so far, which {@link #reach} only does from time to time. */
    public synchronized Optional<TablePeriod> provePeriod() {
        if (period == null) {
            period = recurrence.provePeriod(values).orElse(null);
        }
        return period();
    }

    private Budget untilSave(Budget budget, Duration time) {
        return checkpoint == null ? budget : budget.withTime(time);
    }

    private void grow(int count, Budget budget) {
        int size = values.size();
        nextProofAt = Math.max(nextProofAt, size + 1);
        int end = Math.min(count, hasPeriodTheorem() ? nextProofAt : Integer.MAX_VALUE);
        values.reserve(end, budget);
        long total = count == Values.MOST_HEAPS ? 0 : count;
        Progress overall = (activity, done, ignored) -> budget.progress().report(activity, done, total);
        recurrence.extend(values, end, budget.withProgress(overall));
        if (hasPeriodTheorem() && values.size() == nextProofAt) {
            long promising = recurrence.sizeWorthProving(values);
            if (promising <= values.size()) {
                provePeriod();
            }
            long latest = Math.min(Values.MOST_HEAPS, nextProofAt * 3L / 2);
            nextProofAt = (int) (promising > nextProofAt ? Math.min(latest, promising) : latest);
        }
    }

    private void save() {
        if (checkpoint != null && values.size() > saved) {
            save(checkpoint);
        }
    }

    private void save(Path file) {
        CHECKPOINT.write(file, out -> {
            out.writeUTF(game);
            values.writeTo(out);
        });
        saved = values.size();
    }

    /** Makes the heap's value known, or throws {@link LimitException}. */
    synchronized void require(BigInteger heap, Budget budget) {
        long last = heap.bitLength() < Long.SIZE ? heap.longValue() : Long.MAX_VALUE;
        if (period != null || last < values.size()) {
            return;
        }
        Prospects prospects = new Prospects(recurrence, values, last, budget);
        // Values that are saved are of use even if this question gets no answer.
        if (!reach(last, budget, () -> checkpoint == null && prospects.areHopeless())
                && provePeriod().isEmpty()) {
            try {
                budget.check();
            } catch (LimitException e) {
                throw notReached(heap, POSITIONS.say("heap.because", e.reason()));
            }
            throw notReached(heap, POSITIONS.say(values.size() == Values.MOST_HEAPS ? "heap.limit" : "heap.hopeless"));
        }
    }

    private LimitException notReached(BigInteger heap, Message cause) {
        String reached = Text.grouped(Math.max(0, values.size() - 1));
        return POSITIONS.pastLimit(
                hasPeriodTheorem() ? "heap.no.period" : "heap.unknown", Brief.of(heap), Brief.of(game), reached, cause);
    }

    /** The value of a heap that is known. */
    int get(BigInteger heap) {
        TablePeriod proved = period;
        return values.get(proved == null ? heap.intValueExact() : proved.reduce(heap));
    }

    /** The value of a heap that is known. */
    public int get(long heap) {
        TablePeriod proved = period;
        return values.get(proved == null ? (int) heap : proved.reduce(heap));
    }

    /** A power of two above every value. */
    synchronized int bound() {
        return values.bound();
    }
}
