package quiver.theory.impartial.internal.lists;

import java.math.BigInteger;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;

/** An immutable list of whole numbers that keeps the small ones unboxed, since a position may hold millions. */
public final class Numbers extends AbstractList<BigInteger> implements RandomAccess {
    /** A number itself, or the complement of its index in {@link #huge}. */
    private final long[] entries;

    private final List<HugeNumber> huge;

    private Numbers(long[] entries, List<HugeNumber> huge) {
        this.entries = entries;
        this.huge = huge;
    }

    /** Asks {@code small} for each number; where that is negative, looks at its word, or else asks {@code any}. */
    public static Numbers of(
            int size, IntToLongFunction small, IntFunction<String> words, IntFunction<BigInteger> any) {
        long[] entries = new long[size];
        List<HugeNumber> huge = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            long number = small.applyAsLong(i);
            Optional<HugeNumber> unread = number >= 0 ? Optional.empty() : HugeNumber.ofDigits(words.apply(i));
            if (unread.isPresent()) {
                huge.add(unread.get());
                entries[i] = -huge.size();
            } else {
                entries[i] = number >= 0 ? number : entryFor(any.apply(i), huge);
            }
        }
        return new Numbers(entries, huge);
    }

    private static long entryFor(BigInteger number, List<HugeNumber> huge) {
        if (number.bitLength() < Long.SIZE) {
            return number.longValue();
        }
        huge.add(HugeNumber.of(number));
        return -huge.size();
    }

    @Override
    public int size() {
        return entries.length;
    }

    @Override
    public BigInteger get(int index) {
        long entry = entries[index];
        return entry >= 0 ? BigInteger.valueOf(entry) : huge.get((int) ~entry).value();
    }

    /** A copy with one number replaced by several. */
    private Numbers replace(int index, List<?> numbers) {
        long[] changed = new long[entries.length - 1 + numbers.size()];
        List<HugeNumber> changedHuge = new ArrayList<>(huge);
        System.arraycopy(entries, 0, changed, 0, index);
        for (int i = 0; i < numbers.size(); i++) {
            changed[index + i] = entryFor((BigInteger) numbers.get(i), changedHuge);
        }
        System.arraycopy(entries, index + 1, changed, index + numbers.size(), entries.length - index - 1);
        return new Numbers(changed, changedHuge);
    }

    /** The numbers with spaces between them. */
    public static String join(List<BigInteger> numbers) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < numbers.size(); i++) {
            if (i > 0) {
                text.append(' ');
            }
            if (numbers instanceof Numbers packed && packed.entries[i] >= 0) {
                text.append(packed.entries[i]);
            } else if (numbers instanceof Numbers packed) {
                text.append(packed.huge.get((int) ~packed.entries[i]));
            } else {
                text.append(numbers.get(i));
            }
        }
        return text.toString();
    }

    /** A copy in which one number has grown by {@code change}. */
    public static List<BigInteger> add(List<BigInteger> numbers, int index, BigInteger change) {
        return splice(numbers, index, List.of(numbers.get(index).add(change)));
    }

    /** The first index at which two lists of one length differ, or that length. */
    public static int firstDifference(List<BigInteger> some, List<BigInteger> others) {
        int index = 0;
        while (index < some.size() && some.get(index).equals(others.get(index))) {
            index++;
        }
        return index;
    }

    /** A copy of any list with one element replaced by several. */
    @SuppressWarnings("unchecked") // A Numbers is only ever a List<BigInteger>.
    public static <T> List<T> splice(List<T> list, int index, List<T> replacement) {
        if (list instanceof Numbers numbers) {
            return (List<T>) numbers.replace(index, replacement);
        }
        List<T> changed = new ArrayList<>(list.subList(0, index));
        changed.addAll(replacement);
        changed.addAll(list.subList(index + 1, list.size()));
        return List.copyOf(changed);
    }
}
