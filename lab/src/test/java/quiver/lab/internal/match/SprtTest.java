package quiver.lab.internal.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SprtTest {
    @Test
    void theRatioIsThatOfTwoBinomials() {
        double expected = new BinomialDistribution(100, 10.0 / 11).logProbability(70)
                - new BinomialDistribution(100, 0.5).logProbability(70);
        assertThat(new Sprt(0, 400).logLikelihoodRatio(new Score(70, 30))).isCloseTo(expected, within(1e-9));
    }

    /** Under these hypotheses a win multiplies the odds by 20/11, and a loss by 2/11. */
    @ParameterizedTest
    @CsvSource({"0, 0, undecided", "4, 0, undecided", "5, 0, H1", "0, 1, undecided", "0, 2, H0", "1, 2, undecided"})
    void decidesAtOddsOfNineteenToOne(int wins, int losses, String verdict) {
        assertThat(new Sprt(0, 400).verdict(new Score(wins, losses))).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({"0.5, H1", "0.557312, H0"})
    void errsOnceInTwentyUnderEachHypothesis(double share, String wrong) {
        Sprt test = new Sprt(0, 40);
        SplittableRandom random = new SplittableRandom(1);
        int matches = 4000;
        double errors = 0;
        for (int match = 0; match < matches; match++) {
            Score score = new Score(0, 0);
            while (!test.isDecided(score)) {
                int won = random.nextDouble() < share ? 1 : 0;
                score = new Score(score.wins() + won, score.losses() + 1 - won);
            }
            errors += test.verdict(score).equals(wrong) ? 1 : 0;
        }
        assertThat(errors / matches).isBetween(0.035, 0.06);
    }
}
