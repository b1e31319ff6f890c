package quiver.theory.impartial.internal.classic;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import quiver.support.Budget;

class ZeckendorfTest {
    @Test
    void agreesWithTakingTheLargestTermEachTime() {
        List<BigInteger> fibonacci = new ArrayList<>(List.of(BigInteger.ONE, BigInteger.TWO));
        while (fibonacci.size() < 14_000) {
            fibonacci.add(fibonacci.get(fibonacci.size() - 1).add(fibonacci.get(fibonacci.size() - 2)));
        }
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            BigInteger term = fibonacci.get(random.nextInt(2000, fibonacci.size() - 1));
            BigInteger number = switch (round % 3) {
                case 0 -> new BigInteger(term.bitLength(), random);
                case 1 -> term.add(BigInteger.valueOf(random.nextInt(-1, 2)));
                default -> term.subtract(fibonacci.get(random.nextInt(2000)));
            };
            ArrayDeque<BigInteger> expected = new ArrayDeque<>();
            BigInteger rest = number;
            for (int i = fibonacci.size() - 1; i >= 0; i--) {
                if (fibonacci.get(i).compareTo(rest) <= 0) {
                    expected.push(fibonacci.get(i));
                    rest = rest.subtract(fibonacci.get(i));
                }
            }
            List<BigInteger> terms = new ArrayList<>();
            Zeckendorf.of(number, Budget.standard()).terms(Budget.standard()).forEach(terms::add);
            assertThat(terms.equals(List.copyOf(expected))).as("round " + round).isTrue();
        }
    }
}
