package quiver.amazons.internal.search;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.List;
import quiver.amazons.internal.Structural;
import quiver.support.internal.BinaryFormat;

/** A weight for each of the {@link Traits}. Their sum over a step or an arrow guesses its {@link #merit}. */
public final class Policy extends Structural {
    /** What a weight of 1 is stored as. */
    public static final int ONE = 4096;

    private static final BinaryFormat FORMAT = new BinaryFormat("policy", 1);
    private static final float SMALL_LOSS = 0.15f;
    private static final float HOPELESS_LOSS = 4;

    private final short[] weights;

    /** Takes the array over. */
    public Policy(short[] weights) {
        this.weights = weights;
    }

    public static Policy bundled() {
        return FORMAT.readBundled(Policy.class, "default.policy", Policy::readBody);
    }

    public static Policy read(Path file) {
        return FORMAT.read(file, Policy::readBody);
    }

    public void write(Path file) {
        FORMAT.write(file, out -> BinaryFormat.writeShorts(out, weights));
    }

    /** From the log-odds by which a move falls short of the best. It tells good moves apart more than bad ones. */
    public static float merit(float loss) {
        return -Odds.roughLog(Math.min(loss, HOPELESS_LOSS) + SMALL_LOSS);
    }

    /** Only the differences between the moves of one position mean anything. */
    public float guess(int[] traits) {
        int sum = 0;
        for (int i = 0; i < Traits.COUNT; i++) {
            sum += weights[traits[i]];
        }
        return sum * (1f / ONE);
    }

    @Override
    protected List<ShortBuffer> parts() {
        return List.of(ShortBuffer.wrap(weights));
    }

    private static Policy readBody(DataInputStream in, int version) throws IOException {
        return new Policy(BinaryFormat.readShorts(in, Traits.WEIGHTS));
    }
}
