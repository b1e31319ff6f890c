package quiver.amazons.internal.evaluation;

import static quiver.amazons.internal.evaluation.Batch.count;
import static quiver.amazons.internal.evaluation.Kernel.LANES;

import java.util.function.ToDoubleFunction;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.evaluation.ClassicTerm.Phase;
import quiver.amazons.internal.evaluation.Survey.Army;

/** The {@code classic} evaluation: a weighted sum of {@link ClassicTerm}s. */
public final class ClassicEvaluator extends Evaluator {
    private static final int TERMS = ClassicTerm.values().length;
    /** The number of contested squares at which each phase's weights hold alone. */
    private static final int[] CONTESTED_AT = {90, 55, 20, 0};

    private final Survey survey;
    private final float[][] weightsByContested = new float[101][TERMS];
    private final float[] terms = new float[TERMS];

    /** {@code weights} gives the weight for each {@link ClassicTerm#key}. */
    public ClassicEvaluator(ToDoubleFunction<String> weights, Kernel kernel) {
        survey = new Survey(kernel);
        for (Phase phase : Phase.values()) {
            for (ClassicTerm term : ClassicTerm.values()) {
                double weight = weights.applyAsDouble(term.key(phase));
                for (int contested = 0; contested < weightsByContested.length; contested++) {
                    weightsByContested[contested][term.ordinal()] += (float) (weight * share(phase, contested));
                }
            }
        }
    }

    /** How much a phase's weights count. The shares of all phases add up to 1. */
    public static double share(Phase phase, int contested) {
        int here = CONTESTED_AT[phase.ordinal()];
        if (contested >= here && phase == Phase.OPENING || contested == here) {
            return 1;
        }
        int neighbour = CONTESTED_AT[phase.ordinal() + (contested > here ? -1 : 1)];
        return Math.max(0, (double) (contested - neighbour) / (here - neighbour));
    }

    @Override
    void estimate(Batch batch, float[] out) {
        survey.take(batch);
        for (int lane = 0; lane < LANES; lane++) {
            measure(survey, batch, lane, terms);
            float[] weights = weightsByContested[survey.contested(lane)];
            float sum = 0;
            for (int term = 0; term < TERMS; term++) {
                sum += weights[term] * terms[term];
            }
            out[lane] = sum;
        }
    }

    /** Sets {@code terms} to the amount of each term in one lane of a surveyed batch. */
    public static void measure(Survey survey, Batch batch, int lane, float[] terms) {
        Army mover = survey.mover;
        Army opponent = survey.opponent;
        long[] empty = batch.empty;
        int ours = count(mover.queenLead, empty, lane);
        int theirs = count(opponent.queenLead, empty, lane);
        int reachable = count(mover.ever, empty, lane) + count(opponent.ever, empty, lane) - survey.contested(lane);
        terms[ClassicTerm.QUEEN_TERRITORY.ordinal()] = ours - theirs;
        terms[ClassicTerm.QUEEN_TIES.ordinal()] = reachable - ours - theirs;
        terms[ClassicTerm.QUEEN_SAFE.ordinal()] = lead(mover.queenSafe, opponent.queenSafe, empty, lane);
        terms[ClassicTerm.KING_TERRITORY.ordinal()] = lead(mover.kingLead, opponent.kingLead, empty, lane);
        terms[ClassicTerm.KING_SAFE.ordinal()] = lead(mover.kingSafe, opponent.kingSafe, empty, lane);
        terms[ClassicTerm.MOBILITY.ordinal()] = lead(mover.byQueen[0], opponent.byQueen[0], empty, lane);
        terms[ClassicTerm.SPREAD.ordinal()] = lead(mover.byKing[1], opponent.byKing[1], empty, lane);
        terms[ClassicTerm.TEMPO.ordinal()] = 1;
        terms[ClassicTerm.CRAMPED.ordinal()] = 0;
        terms[ClassicTerm.DIAGONALS.ordinal()] = 0;
        terms[ClassicTerm.RETREAT.ordinal()] = 0;
        measureAmazons(mover, opponent, empty, lane, 1, terms);
        measureAmazons(opponent, mover, empty, lane, -1, terms);
    }

    private static int lead(long[] ours, long[] theirs, long[] empty, int lane) {
        return count(ours, empty, lane) - count(theirs, empty, lane);
    }

    private static void measureAmazons(Army own, Army other, long[] empty, int lane, int sign, float[] terms) {
        double cramped = 0;
        int diagonals = 0;
        int retreats = 0;
        for (int amazon = 0; amazon < own.amazonCount; amazon++) {
            long low = own.amazons[amazon][lane];
            long high = own.amazons[amazon][lane + LANES];
            if ((low | high) != 0) {
                int cell = Cells.first(low, high);
                long[] moves = own.moves[amazon];
                cramped += 1f / (1 + count(moves, empty, lane));
                diagonals += Neighbourhoods.count(Neighbourhoods.DIAGONALS, cell, moves, lane);
                long safeLow = Cells.besideLow(cell) & empty[lane] & ~other.byQueen[0][lane];
                long safeHigh = Cells.besideHigh(cell) & empty[lane + LANES] & ~other.byQueen[0][lane + LANES];
                retreats += Long.signum(safeLow | safeHigh);
            }
        }
        terms[ClassicTerm.CRAMPED.ordinal()] += (float) (sign * cramped);
        terms[ClassicTerm.DIAGONALS.ordinal()] += sign * diagonals;
        terms[ClassicTerm.RETREAT.ordinal()] += sign * retreats;
    }
}
