package quiver.lab.internal.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class RatingTest {
    @Test
    void twoSeatsAreAsFarApartAsTheirMatchSays() {
        List<Rating> ratings = Rating.fit(new int[][] {{0, 3000}, {1000, 0}});
        Score score = new Score(3000, 1000);
        assertThat(2 * ratings.get(0).elo()).isCloseTo(score.elo(), within(0.1));
        assertThat(4 * ratings.get(1).margin()).isCloseTo(score.highElo() - score.lowElo(), within(0.1));
    }

    @Test
    void aCleanSweepAndASeatWithoutGamesStayFinite() {
        List<Rating> ratings = Rating.fit(new int[][] {{0, 5000, 0}, {0, 0, 0}, {0, 0, 0}});
        assertThat(ratings.get(0).elo()).isBetween(500.0, 1500.0);
        assertThat(ratings.get(2).elo()).isCloseTo(0, within(0.001));
        assertThat(ratings.get(2).margin()).isGreaterThan(1000);
    }

    @Test
    void intervalsHoldTheTrueRatingNineteenTimesInTwenty() {
        double[] truth = {-180, -40, 70, 150};
        SplittableRandom random = new SplittableRandom(1);
        int held = 0;
        for (int trial = 0; trial < 500; trial++) {
            int[][] wins = new int[4][4];
            for (int game = 0; game < 400; game++) {
                int a = game % 4;
                int b = (a + 1 + game / 4 % 3) % 4;
                boolean won = random.nextDouble() < Score.shareOf(truth[a] - truth[b]);
                wins[won ? a : b][won ? b : a]++;
            }
            Rating rating = Rating.fit(wins).get(trial % 4);
            held += Math.abs(rating.elo() - truth[trial % 4]) <= rating.margin() ? 1 : 0;
        }
        assertThat(held).isBetween(460, 490);
    }
}
