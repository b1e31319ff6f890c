package quiver.amazons.internal.proof;

final class Tune {
    static float of(String n, double d) {
        return Float.parseFloat(System.getProperty(n, "" + d));
    }
}
