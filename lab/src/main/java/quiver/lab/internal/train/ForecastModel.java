package quiver.lab.internal.train;

import static quiver.amazons.internal.forecast.ForecastNetwork.FIRST_OUTPUT;
import static quiver.amazons.internal.forecast.ForecastNetwork.FIRST_TRAIT;
import static quiver.amazons.internal.forecast.ForecastNetwork.HIDDEN;
import static quiver.amazons.internal.forecast.ForecastNetwork.ONE;
import static quiver.amazons.internal.forecast.ForecastNetwork.OUTPUTS;
import static quiver.amazons.internal.forecast.ForecastNetwork.PRODUCTS;
import static quiver.amazons.internal.forecast.ForecastNetwork.SIZE;

import java.util.Arrays;
import java.util.SplittableRandom;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.exact.Rehearsal.Option;
import quiver.amazons.internal.forecast.Forecast;
import quiver.amazons.internal.forecast.ForecastInputs;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.amazons.internal.forecast.Log2;

/** A {@link ForecastNetwork} in floats, and its gradient. */
final class ForecastModel {
    private static final float CLIP = (float) ForecastNetwork.CLIP / ONE;
    /** A forecast that is too low by more doublings than this pulls no harder. */
    private static final float LARGEST_MISS = 2;

    private static final float ODDS_WEIGHT = 3;
    private static final float SHARPNESS = 1.5f;
    /** Turns a ramp into a step, since a loop with a branch is not vectorised. */
    private static final float STEEP = 1e9f;

    final float[] weights = new float[SIZE];
    final float[] gradient = new float[FIRST_TRAIT];

    private final RowMath math = RowMath.fastest(HIDDEN);
    private final ForecastInputs inputs = new ForecastInputs();
    private final float[] ones = new float[ForecastInputs.MOST_ROWS];
    private final float[] hidden = new float[HIDDEN];
    private final float[] clipped = new float[HIDDEN];
    private final float[] slopes = new float[HIDDEN];
    private final float[] outputs = new float[OUTPUTS];
    private final float[] errors = new float[OUTPUTS];

    private ForecastModel() {
        Arrays.fill(ones, 1);
    }

    static ForecastModel random(SplittableRandom random) {
        ForecastModel model = new ForecastModel();
        for (int i = 0; i < FIRST_TRAIT; i++) {
            model.weights[i] =
                    (float) (i < FIRST_OUTPUT ? random.nextDouble(-0.02, 0.04) : random.nextDouble(-0.5, 0.5));
        }
        for (int phase = 0; phase < ForecastInputs.PHASES; phase++) {
            model.weights[ForecastNetwork.firstOf(phase, 1) + PRODUCTS] = 4 + phase;
            model.weights[ForecastNetwork.firstOf(phase, 2) + PRODUCTS] = 4 + phase;
        }
        return model;
    }

    static ForecastModel of(ForecastNetwork network) {
        ForecastModel model = new ForecastModel();
        for (int i = 0; i < SIZE; i++) {
            model.weights[i] = (float) network.weight(i) / ONE;
        }
        return model;
    }

    ForecastNetwork toNetwork() {
        short[] rounded = new short[SIZE];
        for (int i = 0; i < SIZE; i++) {
            rounded[i] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(weights[i] * ONE)));
        }
        return new ForecastNetwork(rounded);
    }

    /** The three outputs; the next call overwrites them. */
    float[] forecast(Board board, int target) {
        inputs.read(board, target);
        Arrays.fill(hidden, 0);
        math.gather(weights, inputs.rows, ones, inputs.count, hidden);
        for (int unit = 0; unit < HIDDEN; unit++) {
            clipped[unit] = Math.min(Math.max(hidden[unit], 0), CLIP);
        }
        for (int output = 0; output < OUTPUTS; output++) {
            int first = ForecastNetwork.firstOf(inputs.phase, output);
            float sum = weights[first + PRODUCTS];
            for (int unit = 0; unit < PRODUCTS; unit++) {
                sum += clipped[unit] * clipped[unit + PRODUCTS] * weights[first + unit];
            }
            outputs[output] = sum;
        }
        return outputs;
    }

    /** Adds one sample's gradient, and returns by how many doublings its work was misjudged. */
    float learn(Board board, int target, Forecast label) {
        forecast(board, target);
        float chance = chanceOf(label.odds);
        errors[0] = ODDS_WEIGHT * (chanceOf(outputs[0]) - chance);
        // These slopes vanish at the mean of the work, not of its logarithm, and proofs add up their work.
        errors[1] = chance * slopeOf(label.win - outputs[1]);
        errors[2] = (1 - chance) * slopeOf(label.loss - outputs[2]);
        Arrays.fill(slopes, 0);
        for (int output = 0; output < OUTPUTS; output++) {
            int first = ForecastNetwork.firstOf(inputs.phase, output);
            float error = errors[output];
            gradient[first + PRODUCTS] += error;
            for (int unit = 0; unit < PRODUCTS; unit++) {
                gradient[first + unit] += error * clipped[unit] * clipped[unit + PRODUCTS];
                slopes[unit] += error * weights[first + unit] * clipped[unit + PRODUCTS];
                slopes[unit + PRODUCTS] += error * weights[first + unit] * clipped[unit];
            }
        }
        for (int unit = 0; unit < HIDDEN; unit++) {
            slopes[unit] *= Math.max(0, 1 - STEEP * Math.abs(hidden[unit] - clipped[unit]));
        }
        math.scatter(gradient, inputs.rows, ones, inputs.count, slopes);
        return chance * Math.abs(label.win - outputs[1]) + (1 - chance) * Math.abs(label.loss - outputs[2]);
    }

    private static float chanceOf(float odds) {
        return 1 - 1 / (1 + Log2.power(odds));
    }

    private static float slopeOf(float miss) {
        return 1 - Log2.power(Math.min(miss, LARGEST_MISS));
    }

    /** One step of the moves' traits towards an order by the options' forecasts. */
    void learnOrder(Option[] options, float rate) {
        float[] said = new float[options.length];
        float[] wanted = new float[options.length];
        for (int i = 0; i < options.length; i++) {
            for (int trait : options[i].traits()) {
                said[i] += weights[trait];
            }
            wanted[i] = -SHARPNESS * options[i].cost();
        }
        toShares(said);
        toShares(wanted);
        for (int i = 0; i < options.length; i++) {
            float change = rate * (wanted[i] - said[i]);
            for (int trait : options[i].traits()) {
                weights[trait] += change;
            }
        }
    }

    private static void toShares(float[] exponents) {
        float most = Float.NEGATIVE_INFINITY;
        for (float exponent : exponents) {
            most = exponent > most ? exponent : most;
        }
        float sum = 0;
        for (int i = 0; i < exponents.length; i++) {
            exponents[i] = Log2.power(exponents[i] - most);
            sum += exponents[i];
        }
        for (int i = 0; i < exponents.length; i++) {
            exponents[i] /= sum;
        }
    }
}
