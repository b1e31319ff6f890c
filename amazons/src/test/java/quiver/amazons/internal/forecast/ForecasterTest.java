package quiver.amazons.internal.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import quiver.amazons.Plain;
import quiver.amazons.Position;
import quiver.amazons.Square;

class ForecasterTest {
    private static final ForecastNetwork NETWORK = ForecastNetwork.bundled();

    private static List<Float> numbers(Forecaster forecaster, Position position, int target) {
        Forecast forecast = forecaster.forecast(Plain.board(position), target, new Forecast());
        return List.of(forecast.odds, forecast.win, forecast.loss);
    }

    @Test
    void vectorsGiveExactlyTheScalarResults() {
        assertThat(Layers.fastest()).isInstanceOf(VectorLayers.class);
        Forecaster scalar = new Forecaster(NETWORK, new Layers());
        Forecaster vector = new Forecaster(NETWORK);
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 300; i++) {
            Position position = Plain.randomPosition(random);
            int target = random.nextInt(-60, 60);
            assertThat(numbers(vector, position, target)).isEqualTo(numbers(scalar, position, target));
        }
    }

    /** Turning a board moves its squares across the seam between the halves, and between one long and two. */
    @Test
    void aTurnedBoardGetsTheSameForecast() {
        Forecaster forecaster = new Forecaster(NETWORK);
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < 300; i++) {
            Position position = Plain.randomPosition(random);
            Position turned =
                    Position.empty(position.height(), position.width()).withSideToMove(position.sideToMove());
            for (Square square : position.squares()) {
                turned = turned.with(
                        new Square(position.height() - 1 - square.rank(), square.file()), position.at(square));
            }
            assertThat(numbers(forecaster, turned, 1)).as(position.fen()).isEqualTo(numbers(forecaster, position, 1));
        }
    }

    @Test
    void quickPowersAndLogarithmsAreNearTheRealOnes() {
        for (float exponent = -40; exponent < 40; exponent += 0.07f) {
            assertThat(Log2.power(exponent) / Math.pow(2, exponent)).isCloseTo(1, within(0.062));
            assertThat(Log2.of((float) Math.pow(2, exponent))).isCloseTo(exponent, within(0.09f));
        }
    }
}
