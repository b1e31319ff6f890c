package quiver.amazons.internal.forecast;

import static quiver.amazons.internal.forecast.ForecastNetwork.ONE;
import static quiver.amazons.internal.forecast.ForecastNetwork.OUTPUTS;
import static quiver.amazons.internal.forecast.ForecastNetwork.PRODUCTS;

import quiver.amazons.internal.board.Board;

/** Runs a {@link ForecastNetwork} on one position at a time. Each thread needs its own. */
public final class Forecaster {
    /** Describes the moves of the position last seen. */
    public final MoveTraits traits;

    private final ForecastInputs inputs = new ForecastInputs();
    private final ForecastNetwork network;
    private final Layers layers;

    public Forecaster(ForecastNetwork network) {
        this(network, Layers.fastest());
    }

    Forecaster(ForecastNetwork network, Layers layers) {
        this.network = network;
        this.layers = layers;
        traits = new MoveTraits(inputs, network.weights);
    }

    /** Sets {@code out} for the question whether the board's margin reaches the target, and returns it. */
    public Forecast forecast(Board board, int target, Forecast out) {
        inputs.read(board, target);
        layers.activate(network.weights, inputs.rows, inputs.count);
        out.odds = output(0);
        out.win = output(1);
        out.loss = output(2);
        return out;
    }

    private float output(int which) {
        int sum = layers.weigh(network.outputs, (inputs.phase * OUTPUTS + which) * PRODUCTS);
        int bias = network.weights[ForecastNetwork.firstOf(inputs.phase, which) + PRODUCTS];
        return sum * ((float) (1 << Layers.DROPPED_BITS) / ONE / ONE / ONE) + bias * (1f / ONE);
    }
}
