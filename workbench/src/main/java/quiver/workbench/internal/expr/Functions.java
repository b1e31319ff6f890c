package quiver.workbench.internal.expr;

import static quiver.workbench.internal.expr.Undefined.ARITHMETIC;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import quiver.support.Message;
import quiver.support.internal.Text;

/**
 * What each {@link Op} does that {@link Math} lacks, under its name in camel case; compiled rules call these. Every method gives the exact
 * result, or throws an {@link ArithmeticException}: on overflow a plain one, and else {@link Undefined}.
 */
public final class Functions {
    public static final int LONGEST_LIST = 1_000_000;

    /** Primes are listed and counted only below this. */
    public static final int SIEVED = 1 << 22;

    private static final Message BY_ZERO = ARITHMETIC.say("by.zero");
    private static final Message NEGATIVE_SHIFT = ARITHMETIC.say("negative.shift");
    private static final Message NEGATIVE_ROOT = ARITHMETIC.say("negative.root");
    private static final Message NEGATIVE_EXPONENT = ARITHMETIC.say("negative.exponent");
    private static final Message BAD_LOG = ARITHMETIC.say("bad.log");
    private static final Message BAD_BASE = ARITHMETIC.say("bad.base");

    private Functions() {}

    public static long divide(long a, long b) {
        require(b != 0, BY_ZERO);
        return b == -1 ? Math.negateExact(a) : Math.floorDiv(a, b);
    }

    public static long remainder(long a, long b) {
        require(b != 0, BY_ZERO);
        return Math.floorMod(a, b);
    }

    public static long shiftLeft(long a, long count) {
        require(count >= 0, NEGATIVE_SHIFT);
        if (a != 0 && (count >= Long.SIZE || a << count >> count != a)) {
            throw new ArithmeticException("overflow");
        }
        return a << count;
    }

    public static long shiftRight(long a, long count) {
        require(count >= 0, NEGATIVE_SHIFT);
        return a >> Math.min(count, Long.SIZE - 1);
    }

    public static long gcd(long a, long b) {
        if (a <= 0 || b <= 0) {
            return a == 0 || b == 0 ? Math.absExact(a + b) : gcd(Math.absExact(a), Math.absExact(b));
        }
        int twos = Long.numberOfTrailingZeros(a | b);
        long low = a >> Long.numberOfTrailingZeros(a);
        for (long high = b; high != 0; ) {
            high >>= Long.numberOfTrailingZeros(high);
            long difference = Math.abs(high - low);
            low = Math.min(low, high);
            high = difference;
        }
        return low << twos;
    }

    public static long isqrt(long a) {
        require(a >= 0, NEGATIVE_ROOT);
        long root = (long) Math.sqrt((double) a);
        return root * root > a ? root - 1 : root;
    }

    public static long pow(long base, long exponent) {
        require(exponent >= 0, NEGATIVE_EXPONENT);
        if (base >= -1 && base <= 1) {
            return exponent == 0 ? 1 : exponent % 2 == 0 ? base * base : base;
        }
        long power = 1;
        for (long i = 0; i < exponent; i++) {
            power = Math.multiplyExact(power, base);
        }
        return power;
    }

    public static long log(long a, long base) {
        require(a >= 1 && base >= 2, BAD_LOG);
        return powers(base, a).length - 1L;
    }

    public static long popcount(long a) {
        return Long.bitCount(Math.absExact(a));
    }

    public static long ctz(long a) {
        return a == 0 ? 0 : Long.numberOfTrailingZeros(a);
    }

    public static long lowbit(long a) {
        return Long.lowestOneBit(Math.absExact(a));
    }

    public static long highbit(long a) {
        return Long.highestOneBit(Math.absExact(a));
    }

    public static long bitlength(long a) {
        return (long) Long.SIZE - Long.numberOfLeadingZeros(Math.absExact(a));
    }

    public static long digitsum(long a) {
        return sum(digits(a));
    }

    public static long lowfib(long a) {
        long rest = Math.absExact(a);
        long low = 1;
        long high = 1;
        while (low <= rest - high) {
            high += low;
            low = high - low;
        }
        while (rest > 0 && rest != high) {
            rest -= high < rest ? high : 0;
            low = high - low;
            high -= low;
        }
        return rest;
    }

    public static long isprime(long a) {
        return Primes.isPrime(a) ? 1 : 0;
    }

    public static long leastfactor(long a) {
        return a < 2 ? a : Primes.factors(a)[0];
    }

    public static long primecount(long a) {
        return Primes.countUpTo(a);
    }

    public static long factorcount(long a) {
        return factors(a).length;
    }

    public static long distinctfactors(long a) {
        long[] factors = factors(a);
        int count = 0;
        for (int i = 0; i < factors.length; i++) {
            count += i == 0 || factors[i] != factors[i - 1] ? 1 : 0;
        }
        return count;
    }

    public static long[] factors(long a) {
        return Primes.factors(a);
    }

    public static long[] divisors(long a) {
        LongArrayList divisors = a < 1 ? new LongArrayList() : LongArrayList.of(1);
        long[] factors = factors(a);
        int from = 0;
        for (int i = 0; i < factors.length; i++) {
            // A repeated prime only multiplies the divisors that its previous copy made.
            from = i > 0 && factors[i] == factors[i - 1] ? from : 0;
            for (int end = divisors.size(); from < end; from++) {
                divisors.add(divisors.getLong(from) * factors[i]);
            }
        }
        return sorted(divisors.toLongArray());
    }

    public static long[] primes(long most) {
        return Primes.upTo(most);
    }

    public static long[] powers(long base, long most) {
        require(base >= 1, BAD_BASE);
        LongArrayList powers = new LongArrayList();
        for (long power = 1; power <= most; power *= base) {
            powers.add(power);
            if (base == 1 || Math.multiplyHigh(power, base) != 0 || power * base < 0) {
                break;
            }
        }
        return powers.toLongArray();
    }

    public static long[] digits(long a) {
        LongArrayList digits = new LongArrayList();
        for (long rest = Math.absExact(a); rest > 0; rest /= 10) {
            digits.add(rest % 10);
        }
        return digits.toLongArray();
    }

    public static long[] range(long first, long last) {
        long[] range = new long[first > last ? 0 : checkedLength(Math.addExact(Math.subtractExact(last, first), 1))];
        Arrays.setAll(range, i -> first + i);
        return range;
    }

    public static long[] join(long[] front, long[] back) {
        long[] joined = Arrays.copyOf(front, checkedLength((long) front.length + back.length));
        System.arraycopy(back, 0, joined, front.length, back.length);
        return joined;
    }

    public static long contained(long a, long[] list) {
        for (long element : list) {
            if (element == a) {
                return 1;
            }
        }
        return 0;
    }

    public static long element(long[] list, long index) {
        return list[checkedIndex(list, index)];
    }

    public static long len(long[] list) {
        return list.length;
    }

    public static long sum(long[] list) {
        long sum = 0;
        for (long element : list) {
            sum = Math.addExact(sum, element);
        }
        return sum;
    }

    public static long least(long[] list) {
        return Arrays.stream(list).min().orElseThrow(() -> new Undefined(ARITHMETIC.say("empty.list", "min")));
    }

    public static long greatest(long[] list) {
        return Arrays.stream(list).max().orElseThrow(() -> new Undefined(ARITHMETIC.say("empty.list", "max")));
    }

    public static long[] sorted(long[] list) {
        long[] sorted = list.clone();
        Arrays.sort(sorted);
        return sorted;
    }

    public static long[] replace(long[] list, long index, long value) {
        long[] changed = list.clone();
        changed[checkedIndex(list, index)] = value;
        return changed;
    }

    /** Extends the list that a comprehension is building. */
    public static void append(LongArrayList list, long element) {
        checkedLength(list.size() + 1L);
        list.add(element);
    }

    private static int checkedIndex(long[] list, long index) {
        if (index < 0 || index >= list.length) {
            throw new Undefined(ARITHMETIC.say("bad.index", index, list.length));
        }
        return (int) index;
    }

    private static int checkedLength(long length) {
        if (length > LONGEST_LIST) {
            throw ARITHMETIC.pastLimit("long.list", Text.grouped(LONGEST_LIST));
        }
        return (int) length;
    }

    private static void require(boolean holds, Message otherwise) {
        if (!holds) {
            throw new Undefined(otherwise);
        }
    }
}
