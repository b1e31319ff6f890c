package quiver.amazons.internal.forecast;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import quiver.support.internal.BinaryFormat;

/**
 * The weights of a {@link Forecaster}. The file's body is one array of big-endian shorts: the rows, then for each phase
 * and each of the three outputs its weights and its bias, then the weights of {@link MoveTraits}.
 */
public final class ForecastNetwork {
    public static final int HIDDEN = 192;
    /** Each unit of the first half is multiplied by its partner in the second. */
    public static final int PRODUCTS = HIDDEN / 2;
    /** The log-odds of a win, and the logarithms of the work to prove a win and a loss. */
    public static final int OUTPUTS = 3;
    /** What a weight of 1 is stored as. */
    public static final int ONE = 256;
    /** Hidden units are held between 0 and this. */
    public static final int CLIP = 2 * ONE;

    public static final int FIRST_OUTPUT = ForecastInputs.ROWS * HIDDEN;
    public static final int FIRST_TRAIT = FIRST_OUTPUT + ForecastInputs.PHASES * OUTPUTS * (PRODUCTS + 1);
    public static final int SIZE = FIRST_TRAIT + MoveTraits.ROWS;

    private static final BinaryFormat FORMAT = new BinaryFormat("forecast", 1);

    final short[] weights;
    /** The outputs' weights without their biases, each output's even units before its odd ones. */
    final int[] outputs = new int[ForecastInputs.PHASES * OUTPUTS * PRODUCTS];

    /** Takes the array over. */
    public ForecastNetwork(short[] weights) {
        this.weights = weights;
        for (int i = 0; i < outputs.length; i++) {
            int unit = i % PRODUCTS;
            outputs[i - unit + unit / 2 + unit % 2 * PRODUCTS / 2] = weights[FIRST_OUTPUT + i + i / PRODUCTS];
        }
    }

    /** The network that ships with Quiver. */
    public static ForecastNetwork bundled() {
        return FORMAT.readBundled(ForecastNetwork.class, "default.forecast", ForecastNetwork::readBody);
    }

    public static ForecastNetwork read(Path file) {
        return BinaryFormat.meansBundled(file) ? bundled() : FORMAT.read(file, ForecastNetwork::readBody);
    }

    public void write(Path file) {
        FORMAT.write(file, out -> BinaryFormat.writeShorts(out, weights));
    }

    public int weight(int index) {
        return weights[index];
    }

    /** Where the weights of one output start. Its bias follows them. */
    public static int firstOf(int phase, int output) {
        return FIRST_OUTPUT + (phase * OUTPUTS + output) * (PRODUCTS + 1);
    }

    private static ForecastNetwork readBody(DataInputStream in, int version) throws IOException {
        return new ForecastNetwork(BinaryFormat.readShorts(in, SIZE));
    }
}
