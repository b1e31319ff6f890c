package quiver.theory.impartial.internal.lists;

import java.math.BigInteger;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sequences that compute each element when it is asked for. A stream's iterator would buffer a whole flatMap. */
public final class Lazy {
    /** Gives the next element, or null from the end on. */
    @FunctionalInterface
    public interface Source<T> {
        @Nullable
        T next();
    }

    private Lazy() {}

    /** A sequence that starts a new source for each pass. */
    public static <T> Iterable<T> from(Supplier<Source<T>> sources) {
        return () -> new Iterator<>() {
            private final Source<T> source = sources.get();
            private @Nullable T ahead;

            @Override
            public boolean hasNext() {
                if (ahead == null) {
                    ahead = source.next();
                }
                return ahead != null;
            }

            @Override
            public T next() {
                T item = ahead == null ? source.next() : ahead;
                if (item == null) {
                    throw new NoSuchElementException();
                }
                ahead = null;
                return item;
            }
        };
    }

    /** From {@code first} to {@code last}, both included. */
    public static Iterable<BigInteger> range(BigInteger first, BigInteger last) {
        return from(() -> new Source<>() {
            private BigInteger current = first.subtract(BigInteger.ONE);

            @Override
            public @Nullable BigInteger next() {
                current = current.add(BigInteger.ONE);
                return current.compareTo(last) <= 0 ? current : null;
            }
        });
    }

    /** From {@code first} up to, but without, {@code end}. */
    public static Iterable<Integer> indices(int first, int end) {
        return from(() -> new Source<>() {
            private int current = first;

            @Override
            public @Nullable Integer next() {
                return current < end ? current++ : null;
            }
        });
    }

    public static <A, B> Iterable<B> map(Iterable<A> items, Function<A, B> change) {
        return from(() -> {
            Iterator<A> rest = items.iterator();
            return () -> rest.hasNext() ? change.apply(rest.next()) : null;
        });
    }

    public static <T> Iterable<T> filter(Iterable<T> items, Predicate<T> wanted) {
        return from(() -> {
            Iterator<T> rest = items.iterator();
            return () -> {
                while (rest.hasNext()) {
                    T item = rest.next();
                    if (wanted.test(item)) {
                        return item;
                    }
                }
                return null;
            };
        });
    }

    public static <T> Iterable<T> distinct(Iterable<T> items) {
        return () -> filter(items, new HashSet<T>()::add).iterator();
    }

    public static <A, B> Iterable<B> flatMap(Iterable<A> items, Function<A, Iterable<B>> expand) {
        return from(() -> new Source<>() {
            private final Iterator<A> outer = items.iterator();
            private Iterator<B> inner = Collections.emptyIterator();

            @Override
            public @Nullable B next() {
                while (!inner.hasNext() && outer.hasNext()) {
                    inner = expand.apply(outer.next()).iterator();
                }
                return inner.hasNext() ? inner.next() : null;
            }
        });
    }

    public static <T> Iterable<T> concat(Iterable<T> first, Iterable<T> second) {
        return flatMap(List.of(first, second), items -> items);
    }
}
