package quiver.theory.impartial.internal.heap;

import static quiver.theory.impartial.internal.heap.OctalCode.LEAVES_NOTHING;
import static quiver.theory.impartial.internal.heap.OctalCode.LEAVES_ONE;
import static quiver.theory.impartial.internal.heap.OctalCode.LEAVES_TWO;
import static quiver.theory.internal.TheoryMessages.MOVES;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.internal.lists.Lazy;

/** A take-and-break game given by an {@link OctalCode}. */
public final class OctalGame extends TabledGame {
    private final OctalCode code;

    private OctalGame(String name, OctalCode code) {
        super(name, new HeapTable(code.toString(), new OctalRecurrence(code)));
        this.code = code;
    }

    public static OctalGame of(String code) {
        OctalCode parsed = OctalCode.parse(code);
        return new OctalGame(parsed.toString(), parsed);
    }

    public static OctalGame named(String name, String code) {
        return new OctalGame(name, OctalCode.parse(code));
    }

    public static OctalGame grundy() {
        return new OctalGame("grundy", OctalCode.GRUNDY);
    }

    @Override
    public Iterable<List<BigInteger>> options(BigInteger heap) {
        return options(heap, rest -> Lazy.range(BigInteger.ONE, lastSplit(rest)));
    }

    /** The options, with only those splits of the stones left whose smaller heap is among {@code smallerHeaps}. */
    private Iterable<List<BigInteger>> options(
            BigInteger heap, Function<BigInteger, Iterable<BigInteger>> smallerHeaps) {
        int longest = heap.min(BigInteger.valueOf(code.longestTake())).intValue();
        return Lazy.flatMap(Lazy.indices(0, longest + 1), take -> {
            BigInteger rest = heap.subtract(BigInteger.valueOf(take));
            Iterable<List<BigInteger>> whole = code.allows(take, rest.signum() == 0 ? LEAVES_NOTHING : LEAVES_ONE)
                    ? List.of(List.of(rest))
                    : List.of();
            return code.allows(take, LEAVES_TWO)
                    ? Lazy.concat(whole, Lazy.map(smallerHeaps.apply(rest), left -> List.of(left, rest.subtract(left))))
                    : whole;
        });
    }

    private BigInteger lastSplit(BigInteger stones) {
        return (code.unequalOnly() ? stones.subtract(BigInteger.ONE) : stones).shiftRight(1);
    }

    @Override
    public Optional<Iterable<List<BigInteger>>> optionsOfValue(BigInteger heap, NimValue value, Budget budget) {
        values().require(heap, budget);
        int wanted = value.asInt();
        return Optional.of(Lazy.filter(
                options(heap, rest -> Lazy.from(() -> new SplitsOfValue(rest, wanted))),
                option -> option.size() == 2 || values().get(option.get(0)) == wanted));
    }

    /** The smaller heaps of the splits that have one value. With a period, it gives up after a whole fruitless one. */
    private final class SplitsOfValue implements Lazy.Source<BigInteger> {
        private final int wanted;
        private final long last;
        private final long stones;
        private final @Nullable TablePeriod period = values().period().orElse(null);
        private long left;

        SplitsOfValue(BigInteger stones, int wanted) {
            this.wanted = wanted;
            // A pile past 2^62 is replaced by a smaller one that the period cannot tell from it.
            this.stones = period == null || stones.bitLength() < Long.SIZE - 1
                    ? stones.longValueExact()
                    : period.reduce(stones) + Long.MAX_VALUE / 2 / period.length() * period.length();
            this.last = lastSplit(BigInteger.valueOf(this.stones)).longValue();
        }

        @Override
        public @Nullable BigInteger next() {
            long end = period == null ? last : Math.min(last, Math.max(left, period.start()) + period.length());
            while (left < end) {
                left++;
                if ((values().get(left) ^ values().get(stones - left)) == wanted) {
                    return BigInteger.valueOf(left);
                }
            }
            left = last;
            return null;
        }
    }

    @Override
    public Message rule() {
        if (name().equals("kayles")) {
            return MOVES.say("adjacent", 2);
        }
        return code.unequalOnly()
                ? MOVES.say("grundy")
                : MOVES.say("octal", takes(LEAVES_NOTHING), takes(LEAVES_ONE), takes(LEAVES_TWO));
    }

    private Object takes(int outcome) {
        List<String> takes =
                IntStream.of(code.takes(outcome)).mapToObj(Integer::toString).toList();
        int last = takes.size() - 1;
        if (last < 1) {
            return last < 0 ? MOVES.say("no.amount") : takes.get(0);
        }
        return MOVES.say("either", String.join(", ", takes.subList(0, last)), takes.get(last));
    }

    @Override
    protected boolean allows(BigInteger taken, List<BigInteger> left) {
        return left.size() <= 2
                && taken.bitLength() < Integer.SIZE
                && code.allows(taken.intValue(), 1 << left.size())
                && !(code.unequalOnly() && left.get(0).equals(left.get(1)));
    }

    @Override
    public Optional<SparseSpace> sparseSpace(int last, Budget budget) {
        values().require(BigInteger.valueOf(last), budget);
        return code.takes(LEAVES_TWO).length == 0
                ? Optional.empty()
                : Optional.of(SparseSpace.best(code, values()::get, last, values().bound()));
    }
}
