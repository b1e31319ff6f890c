package quiver.amazons.internal.evaluation;

/** The {@code learned} evaluation: {@link Features} through a {@link Network}, all in integers. */
public final class LearnedEvaluator extends Evaluator {
    private final Network network;
    private final Kernel kernel;
    private final Features features;
    private final int[] totals = new int[Kernel.LANES];

    public LearnedEvaluator(Network network, Kernel kernel) {
        this.network = network;
        this.kernel = kernel;
        this.features = new Features(kernel);
    }

    @Override
    void estimate(Batch batch, float[] out) {
        features.extract(batch);
        kernel.infer(network, features, batch.size, totals);
        for (int lane = 0; lane < batch.size; lane++) {
            long territory = (long) features.lead(lane) * network.leadWeight(features.phase(lane)) * Network.ONE;
            out[lane] = (totals[lane] + territory) * (1f / Network.ONE / Network.OUTPUT_ONE);
        }
    }
}
