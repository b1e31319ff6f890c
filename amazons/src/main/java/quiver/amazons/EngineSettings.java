package quiver.amazons;

import java.nio.file.Path;
import java.util.List;
import quiver.amazons.internal.Structural;
import quiver.amazons.internal.evaluation.Network;
import quiver.amazons.internal.search.Settings;

/** How an {@link Engine} evaluates and searches. Immutable, and equal by structure. */
public final class EngineSettings extends Structural {
    /** A network, or a weighted sum of territory and mobility. */
    public enum Evaluation {
        LEARNED,
        CLASSIC
    }

    final Settings settings;

    private EngineSettings(Settings settings) {
        this.settings = settings;
    }

    public static EngineSettings standard() {
        return new EngineSettings(Settings.standard());
    }

    public EngineSettings withEvaluation(Evaluation evaluation) {
        return new EngineSettings(settings.with("evaluation", evaluation.name()));
    }

    /**
     * The learned evaluation, with a network that {@code quiver amazons train} saved.
     *
     * @throws quiver.support.BadInputException if the file cannot be read as one
     */
    public EngineSettings withNetwork(Path file) {
        return new EngineSettings(settings.with(Network.read(file)));
    }

    /**
     * Sets one number.
     *
     * @throws quiver.support.BadInputException unless the name is a parameter's, such as {@code minimax}, and the value in range
     */
    public EngineSettings with(String parameter, double value) {
        return new EngineSettings(settings.with(Settings.parameter(parameter), value));
    }

    /**
     * Applies settings in the form that the command line takes.
     *
     * @throws quiver.support.BadInputException unless each is a valid {@code NAME=VALUE}, such as {@code evaluation=classic}
     */
    public EngineSettings with(List<String> assignments) {
        return new EngineSettings(settings.with(assignments));
    }

    @Override
    protected List<?> parts() {
        return List.of(settings);
    }
}
