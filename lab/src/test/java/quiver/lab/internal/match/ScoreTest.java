package quiver.lab.internal.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.apache.commons.math3.stat.interval.ConfidenceInterval;
import org.apache.commons.math3.stat.interval.WilsonScoreInterval;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTest {
    @ParameterizedTest
    @CsvSource({"50, 50, 0", "10, 1, 400", "1, 100, -800", "75, 25, 190.85", "64, 36, 99.95"})
    void oddsOfTenToOneAreFourHundredPoints(int wins, int losses, double elo) {
        assertThat(new Score(wins, losses).elo()).isCloseTo(elo, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "3, 17", "81, 182", "600, 400", "99999, 1"})
    void theIntervalIsWilsons(int wins, int losses) {
        ConfidenceInterval shares = new WilsonScoreInterval().createInterval(wins + losses, wins, 0.95);
        Score score = new Score(wins, losses);
        assertThat(Score.shareOf(score.lowElo())).isCloseTo(shares.getLowerBound(), within(1e-5));
        assertThat(Score.shareOf(score.highElo())).isCloseTo(shares.getUpperBound(), within(1e-5));
    }

    @Test
    void aCleanSweepIsBoundedOnOneSide() {
        // With no losses, the odds at the lower end are the games over 1.96 squared.
        assertThat(new Score(20, 0).lowElo()).isCloseTo(286.6, within(0.1));
        assertThat(new Score(20, 0).highElo()).isEqualTo(Double.POSITIVE_INFINITY);
        assertThat(new Score(0, 20).lowElo()).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThat(new Score(0, 20).highElo()).isCloseTo(-286.6, within(0.1));
        assertThat(new Score(0, 0).elo()).isNaN();
    }
}
