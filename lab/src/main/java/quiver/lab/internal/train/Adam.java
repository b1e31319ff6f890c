package quiver.lab.internal.train;

/** The Adam optimiser's memory of one array of weights. */
final class Adam {
    private static final float MOMENTUM = 0.9f;
    private static final float MEMORY = 0.999f;

    final float[] meanGradient;
    final float[] meanSquare;

    Adam(int size) {
        meanGradient = new float[size];
        meanSquare = new float[size];
    }

    /** Moves the weights against a gradient that was summed over a batch. Steps count from 1. */
    void descend(float[] weights, float[] gradient, float rate, int step) {
        float corrected =
                (float) (rate * Math.sqrt(1 - StrictMath.pow(MEMORY, step)) / (1 - StrictMath.pow(MOMENTUM, step)));
        // The small constants keep the averages of unseen rows out of the slow, denormal range.
        for (int i = 0; i < gradient.length; i++) {
            meanGradient[i] = MOMENTUM * meanGradient[i] + (1 - MOMENTUM) * gradient[i] + 1e-20f;
        }
        for (int i = 0; i < gradient.length; i++) {
            meanSquare[i] = MEMORY * meanSquare[i] + (1 - MEMORY) * gradient[i] * gradient[i] + 1e-20f;
        }
        for (int i = 0; i < gradient.length; i++) {
            weights[i] -= corrected * meanGradient[i] / ((float) Math.sqrt(meanSquare[i]) + 0.1f);
        }
    }
}
