package quiver.lab.internal.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.amazons.internal.forecast.Forecast;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.amazons.internal.forecast.Forecaster;
import quiver.lab.internal.train.ForecastLessons.Sample;
import quiver.support.Budget;

class ForecastTrainerTest {
    private static final ForecastNetwork BUNDLED = ForecastNetwork.bundled();
    private static final List<Sample> SAMPLES = new ForecastLessons(null, new SplittableRandom(1)).draw(BUNDLED, 500);

    private static double meanMiss(ForecastModel model) {
        return SAMPLES.stream()
                .mapToDouble(sample -> model.learn(
                        sample.board(), sample.target(), sample.lesson().label()))
                .average()
                .orElseThrow();
    }

    @Test
    void theModelInFloatsIsTheNetworkInIntegers() {
        ForecastModel model = ForecastModel.of(BUNDLED);
        Forecaster forecaster = new Forecaster(model.toNetwork());
        for (Sample sample : SAMPLES) {
            Forecast forecast = forecaster.forecast(sample.board(), sample.target(), new Forecast());
            assertThat(model.forecast(sample.board(), sample.target()))
                    .containsExactly(new float[] {forecast.odds, forecast.win, forecast.loss}, within(0.05f));
        }
    }

    @Test
    void aShortTrainingLearnsMuchOfWhatTheBundledNetworkKnows(@TempDir Path folder) {
        Path file = folder.resolve("trained");
        new ForecastTrainer(null, null, 1)
                .train(24_000, 0.01, file, Budget.standard().withThreads(2));
        assertThat(meanMiss(ForecastModel.of(ForecastNetwork.read(file))))
                .isLessThan(0.8 * meanMiss(ForecastModel.random(new SplittableRandom(1))));
    }
}
