package quiver.amazons.internal.evaluation;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * Calls the {@link VectorLoops} through handles, which the JIT compiler cannot see through. Two of them inlined into one
 * caller pass the compiler's size limit, and what is left over then runs slowly and allocates. Not for sharing between
 * threads.
 */
final class VectorKernel implements Kernel {
    private static final MethodType ON_PLANES = methodType(void.class, long[].class, long[].class, long[].class);
    private static final MethodType ON_LISTS = methodType(void.class, long[][].class, int.class, long[].class);
    private static final MethodType ON_ROWS =
            methodType(void.class, short[].class, int.class, int.class, short[].class);

    // Not final, or the compiler would treat them as constants and inline their targets.
    private static MethodHandle alongRanks = find("alongRanks", ON_PLANES);
    private static MethodHandle acrossRanks = find("acrossRanks", ON_PLANES);
    private static MethodHandle spreadKings = find("spreadKings", ON_PLANES);
    private static MethodHandle addDifference = find("addDifference", ON_PLANES);
    private static MethodHandle exceeds =
            find("exceeds", ON_PLANES.appendParameterTypes(long[].class).changeReturnType(boolean.class));
    private static MethodHandle keepSole = find("keepSole", ON_LISTS);
    private static MethodHandle count = find("count", ON_LISTS);
    private static MethodHandle gradePairs =
            find("gradePairs", methodType(void.class, long[].class, int.class, int.class));
    private static MethodHandle repeatCounts = find("repeatCounts", methodType(void.class, long[].class, long[].class));
    private static MethodHandle sumCounts = find("sumCounts", ON_ROWS.insertParameterTypes(1, long[].class));
    private static MethodHandle addRows = find("addRows", ON_ROWS.insertParameterTypes(1, Features.class));
    private static MethodHandle weigh =
            find("weigh", methodType(int.class, Network.class, int.class, int.class, short[].class));

    private final long[] earlier = Kernel.newPlane();
    private final short[] sums = new short[LANES * Network.HIDDEN];
    private final long[] repeated = new long[Features.COUNTS * LANES];

    static Kernel orScalar() {
        return VectorLoops.WIDTH >= 2 && VectorLoops.WIDTH <= LANES ? new VectorKernel() : new ScalarKernel();
    }

    @Override
    public String name() {
        return "vector-" + VectorLoops.WIDTH * Long.SIZE;
    }

    @Override
    public void spreadQueens(long[] from, long[] empty, long[] out) {
        call(alongRanks, from, empty, out);
        call(acrossRanks, from, empty, out);
    }

    @Override
    public void spreadKings(long[] from, long[] empty, long[] out) {
        call(spreadKings, from, empty, out);
    }

    @Override
    public void addDifference(long[] a, long[] b, long[] out) {
        call(addDifference, a, b, out);
    }

    @Override
    public boolean exceeds(long[] a, long[] b, long[] oldA, long[] oldB) {
        try {
            return (boolean) exceeds.invokeExact(a, b, oldA, oldB);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    @Override
    public void infer(Network network, Features features, int lanes, int[] out) {
        try {
            repeatCounts.invokeExact(features.counts(), repeated);
            for (int lane = 0; lane < lanes; lane += 4) {
                for (int unit = 0; unit < Network.HIDDEN; unit += 2 * VectorLoops.UNITS) {
                    sumCounts.invokeExact(network.rows, repeated, lane, unit, sums);
                }
            }
            for (int lane = 0; lane < lanes; lane++) {
                for (int unit = 0; unit < Network.HIDDEN; unit += VectorLoops.UNITS_AT_ONCE) {
                    addRows.invokeExact(network.rows, features, lane, unit, sums);
                }
            }
            for (int lane = 0; lane < lanes; lane++) {
                out[lane] = (int) weigh.invokeExact(network, features.phase(lane), lane, sums);
            }
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    @Override
    public void flood(long[] from, long[] open, long[] out) {
        spreadKings(from, open, out);
        do {
            spreadKings(out, open, earlier);
            spreadKings(earlier, open, out);
        } while (exceeds(out, out, earlier, earlier));
    }

    @Override
    public void keepSole(long[][] planes, int count, long[] out) {
        call(keepSole, planes, count, out);
    }

    @Override
    public void count(long[][] planes, int pairs, long[] out) {
        call(count, planes, pairs, out);
    }

    @Override
    public void gradePairs(long[] counts, int first, int end) {
        try {
            gradePairs.invokeExact(counts, first, end);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    private static void call(MethodHandle loop, long[][] planes, int count, long[] out) {
        try {
            loop.invokeExact(planes, count, out);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    private static void call(MethodHandle loop, long[] a, long[] b, long[] out) {
        try {
            loop.invokeExact(a, b, out);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    private static RuntimeException unchecked(Throwable e) {
        if (e instanceof Error error) {
            throw error;
        }
        return new IllegalStateException(e);
    }

    private static MethodHandle find(String method, MethodType type) {
        try {
            return MethodHandles.lookup().findStatic(VectorLoops.class, method, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(method, e);
        }
    }
}
