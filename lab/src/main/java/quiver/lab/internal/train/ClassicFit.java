package quiver.lab.internal.train;

import static quiver.amazons.internal.evaluation.Kernel.LANES;

import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealVector;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.evaluation.Batch;
import quiver.amazons.internal.evaluation.ClassicEvaluator;
import quiver.amazons.internal.evaluation.ClassicTerm;
import quiver.amazons.internal.evaluation.ClassicTerm.Phase;
import quiver.amazons.internal.evaluation.Kernel;
import quiver.amazons.internal.evaluation.Survey;
import quiver.amazons.internal.search.Odds;
import quiver.amazons.internal.search.Parameter;
import quiver.amazons.internal.search.Settings;
import quiver.lab.internal.selfplay.Samples;
import quiver.support.Budget;

/** Fits the classic weights by logistic regression, with Newton's method. */
public final class ClassicFit {
    private static final int ROUNDS = 9;
    private static final int MOST_SAMPLES = 1_000_000;
    private static final double RIDGE = 1;
    private static final Phase[] PHASES = Phase.values();
    private static final int SIZE = Parameter.CLASSIC.size();

    private final Survey survey = new Survey(Kernel.fastest());
    private final Batch batch = new Batch();
    private final float[] terms = new float[ClassicTerm.values().length];
    private final double[] inputs = new double[SIZE];
    private final double[] weights = new double[SIZE];

    private ClassicFit() {}

    public static Settings fit(Samples samples, Budget budget) {
        ClassicFit fit = new ClassicFit();
        for (int round = 0; round < ROUNDS; round++) {
            budget.check();
            budget.progress().report("rounds of fitting", round, ROUNDS);
            fit.improve(samples);
        }
        Settings settings = Settings.standard().with("evaluation", "classic");
        for (int i = 0; i < SIZE; i++) {
            Parameter weight = Parameter.CLASSIC.get(i);
            settings = settings.with(weight, weight.clamp(fit.weights[i]));
        }
        return settings;
    }

    private void improve(Samples samples) {
        double[][] curvature = new double[SIZE][SIZE];
        double[] slope = new double[SIZE];
        for (int i = 0; i < SIZE; i++) {
            curvature[i][i] = RIDGE;
            slope[i] = RIDGE * weights[i];
        }

        float[] labels = new float[LANES];
        int stride = LANES * (1 + samples.size() / MOST_SAMPLES);
        for (int first = 0; first + LANES <= samples.size(); first += stride) {
            for (int lane = 0; lane < LANES; lane++) {
                labels[lane] = samples.load(first + lane, batch, lane);
            }
            survey.take(batch);
            for (int lane = 0; lane < LANES; lane++) {
                if (batch.shooter[lane] == Cells.NONE) {
                    add(lane, labels[lane], slope, curvature);
                }
            }
        }
        RealVector change = new LUDecomposition(MatrixUtils.createRealMatrix(curvature))
                .getSolver()
                .solve(new ArrayRealVector(slope));
        for (int i = 0; i < SIZE; i++) {
            weights[i] -= change.getEntry(i);
        }
    }

    private void add(int lane, float label, double[] slope, double[][] curvature) {
        ClassicEvaluator.measure(survey, batch, lane, terms);
        int contested = survey.contested(lane);
        double logOdds = 0;
        for (int i = 0; i < SIZE; i++) {
            inputs[i] = terms[i / PHASES.length] * ClassicEvaluator.share(PHASES[i % PHASES.length], contested);
            logOdds += inputs[i] * weights[i];
        }
        double chance = Odds.chanceOf(logOdds);
        for (int i = 0; i < SIZE; i++) {
            slope[i] += (chance - label) * inputs[i];
            double scale = chance * (1 - chance) * inputs[i];
            for (int j = 0; scale != 0 && j < SIZE; j++) {
                curvature[i][j] += scale * inputs[j];
            }
        }
    }
}
