package quiver.amazons.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.api.Test;

class UncertaintyTest {
    private final Uncertainty uncertainty =
            new Uncertainty(Settings.standard().with(List.of("exploration=0.4", "caution=1")));

    private void learn(float error) {
        for (int i = 0; i < 4000; i++) {
            uncertainty.learn(i % 2 == 0 ? error : -error);
        }
    }

    @Test
    void settingsCountAsGivenAtFirst() {
        assertThat(uncertainty.exploration(false)).isEqualTo(0.4f);
        assertThat(uncertainty.caution()).isEqualTo(1);
    }

    @Test
    void theyFollowTheLatestErrorsOfEitherSign() {
        learn(0.15f / 16);
        assertThat(uncertainty.exploration(false)).isCloseTo(0.05f, withinPercentage(1));
        assertThat(uncertainty.caution()).isCloseTo(0.25f, withinPercentage(1));
        learn(0.6f);
        assertThat(uncertainty.caution()).isCloseTo(2, withinPercentage(1));
    }
}
