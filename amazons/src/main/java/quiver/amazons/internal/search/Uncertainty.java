package quiver.amazons.internal.search;

/**
 * The settings that allow for the evaluation's errors, scaled to the errors that one thread's search has lately found. Those
 * are ten times as large in a fight at the end as in the opening, so no fixed amount suits a whole game.
 */
final class Uncertainty {
    /** The mean error, in log-odds, at which each setting counts as given. */
    private static final float USUAL_ERROR = 0.15f;
    /** The usual error is believed as much as so many lessons. */
    private static final int LESSONS_AT_FIRST = 8;

    private static final int LESSONS_REMEMBERED = 250;
    private static final int LESSONS_BETWEEN_SCALINGS = 8;

    private record Amounts(
            double exploration, double arrowExploration, double surprise, double arrowBonus, double caution) {}

    private final Amounts given;
    private float error = USUAL_ERROR;
    private long lessons = LESSONS_AT_FIRST;
    private float exploration;
    private float arrowExploration;
    private float surprise;
    private float arrowBonus;
    private float caution;

    Uncertainty(Settings settings) {
        given = new Amounts(
                settings.get(Parameter.EXPLORATION),
                settings.get(Parameter.ARROW_EXPLORATION),
                settings.get(Parameter.SURPRISE),
                settings.get(Parameter.ARROW_BONUS),
                settings.get(Parameter.CAUTION));
        scale();
    }

    void learn(float latestError) {
        lessons++;
        error += (Math.abs(latestError) - error) / Math.min(lessons, LESSONS_REMEMBERED);
        if (lessons % LESSONS_BETWEEN_SCALINGS == 0) {
            scale();
        }
    }

    float exploration(boolean ofArrows) {
        return ofArrows ? arrowExploration : exploration;
    }

    float surprise() {
        return surprise;
    }

    float arrowBonus() {
        return arrowBonus;
    }

    float caution() {
        return caution;
    }

    /** The powers were tuned in games. Square roots are exact, so every processor plays the same. */
    private void scale() {
        double root = Math.sqrt(error / USUAL_ERROR);
        double threeQuarters = root * Math.sqrt(root);
        exploration = (float) (given.exploration * threeQuarters);
        arrowExploration = (float) (given.arrowExploration * threeQuarters);
        surprise = (float) (given.surprise * root);
        arrowBonus = (float) (given.arrowBonus * root);
        caution = (float) (given.caution * root);
    }
}
