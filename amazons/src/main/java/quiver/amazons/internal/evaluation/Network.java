package quiver.amazons.internal.evaluation;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import quiver.amazons.internal.Structural;
import quiver.support.internal.BinaryFormat;

/**
 * The weights of the learned evaluation. The file's body is three arrays of big-endian shorts: the rows, each phase's
 * output weights, and each phase's weight for the lead in territory.
 */
public final class Network extends Structural {
    public static final int HIDDEN = 64;
    /** Each unit of the first half is multiplied by its partner in the second. */
    public static final int PRODUCTS = HIDDEN / 2;
    /** A hidden unit's full activation. Sums wrap at 16 bits, so training keeps them within eight times this. */
    public static final int ONE = 4096;
    /** What an output weight of 1 is stored as. */
    public static final int OUTPUT_ONE = 512;

    private static final BinaryFormat FORMAT = new BinaryFormat("network", 1);
    private static final Map<String, Network> BUNDLED = new ConcurrentHashMap<>();

    final short[] rows;
    final int[] evenOutputs = new int[Features.PHASES * PRODUCTS / 2];
    final int[] oddOutputs = new int[Features.PHASES * PRODUCTS / 2];
    private final short[] outputs;
    private final short[] leadWeights;

    /** Takes the arrays over. */
    public Network(short[] rows, short[] outputs, short[] leadWeights) {
        this.rows = rows;
        this.outputs = outputs;
        this.leadWeights = leadWeights;
        for (int i = 0; i < outputs.length; i++) {
            (i % 2 == 0 ? evenOutputs : oddOutputs)[i / 2] = outputs[i];
        }
    }

    /** The network that ships with Quiver for boards of all sizes. */
    public static Network bundled() {
        return bundled("default.network");
    }

    /** The same, trained further on games of 8×8 alone. It plays worse on 10×10. */
    public static Network bundledForEightByEight() {
        return bundled("8x8.network");
    }

    private static Network bundled(String name) {
        return BUNDLED.computeIfAbsent(name, absent -> FORMAT.readBundled(Network.class, absent, Network::readBody));
    }

    public static Network read(Path file) {
        return BinaryFormat.meansBundled(file) ? bundled() : FORMAT.read(file, Network::readBody);
    }

    public void write(Path file) {
        FORMAT.write(file, out -> {
            for (short[] part : List.of(rows, outputs, leadWeights)) {
                BinaryFormat.writeShorts(out, part);
            }
        });
    }

    public int rowWeight(int row, int unit) {
        return rows[row * HIDDEN + unit];
    }

    public int outputWeight(int phase, int unit) {
        return outputs[phase * PRODUCTS + unit];
    }

    public int leadWeight(int phase) {
        return leadWeights[phase];
    }

    @Override
    protected List<ShortBuffer> parts() {
        return List.of(ShortBuffer.wrap(rows), ShortBuffer.wrap(outputs), ShortBuffer.wrap(leadWeights));
    }

    private static Network readBody(DataInputStream in, int version) throws IOException {
        return new Network(
                BinaryFormat.readShorts(in, Features.ROWS * HIDDEN),
                BinaryFormat.readShorts(in, Features.PHASES * PRODUCTS),
                BinaryFormat.readShorts(in, Features.PHASES));
    }
}
