package quiver.amazons.internal.search;

/**
 * What the evaluation misses of a move, in log-odds. Where a search has shown a move to be better or worse than it looked,
 * the same move starts out so elsewhere in the tree, and on later turns.
 */
final class Corrections {
    private static final float RATE = 0.5f;
    private static final float RATE_OF_THE_MEAN = 0.01f;

    private final MoveHistory history = new MoveHistory();
    /** The error that all moves of a kind share. It is learned only so that no single move is blamed for it. */
    private final float[] means = new float[Situation.KINDS];

    private final float share;
    private final Uncertainty uncertainty;
    private Situation situation = new Situation();

    Corrections(float share, Uncertainty uncertainty) {
        this.share = share;
        this.uncertainty = uncertainty;
    }

    void lookAt(Situation next) {
        situation = next;
        history.lookAt(next);
    }

    float of(int move) {
        return share * history.get(move) + (situation.choosesArrow() ? uncertainty.arrowBonus() : 0);
    }

    /** {@code gain} is the search's value of the move, less its evaluation without any correction. */
    void learn(int move, float gain) {
        float error = Math.max(-1, Math.min(1, gain - history.get(move) - means[situation.kind()]));
        means[situation.kind()] += RATE_OF_THE_MEAN * error;
        history.learn(move, RATE * error);
        uncertainty.learn(error);
    }
}
