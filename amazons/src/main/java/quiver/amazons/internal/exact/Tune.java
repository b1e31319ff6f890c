package quiver.amazons.internal.exact;

final class Tune {
    static float of(String n, double d) {
        return Float.parseFloat(System.getProperty(n, "" + d));
    }

    static final long[] S = new long[32];
}
