package quiver.workbench.internal.expr;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FunctionsTest {
    @Test
    void numberTheoryAgreesWithTrialDivision() {
        for (long n = 0; n < 3000; n++) {
            long number = n;
            long[] divisors =
                    LongStream.rangeClosed(1, n).filter(d -> number % d == 0).toArray();
            assertThat(Functions.divisors(n)).isEqualTo(divisors);
            assertThat(Functions.isprime(n)).isEqualTo(divisors.length == 2 ? 1 : 0);
            assertThat(Functions.leastfactor(n)).isEqualTo(n < 2 ? n : divisors[1]);
            assertThat(Functions.primecount(n) - Functions.primecount(n - 1)).isEqualTo(Functions.isprime(n));
            assertThat(Functions.distinctfactors(n))
                    .isEqualTo(Arrays.stream(divisors).map(Functions::isprime).sum());
        }
    }

    @Test
    void staysExactOnLargeNumbers() {
        SplittableRandom random = new SplittableRandom(1);
        LongStream hard = LongStream.of(3215031751L, 3825123056546413051L, 999999937L * 999999937L, Long.MAX_VALUE);
        LongStream.concat(hard, random.longs(100, 1, Long.MAX_VALUE)).forEach(n -> {
            BigInteger big = BigInteger.valueOf(n);
            long[] factors = Functions.factors(n);
            assertThat(Arrays.stream(factors).reduce(1, Math::multiplyExact)).isEqualTo(n);
            assertThat(Arrays.stream(factors))
                    .isSorted()
                    .allMatch(p -> BigInteger.valueOf(p).isProbablePrime(50));
            long root = big.sqrt().longValueExact();
            assertThat(Functions.isqrt(n)).isEqualTo(root);
            assertThat(Functions.isqrt(root * root - 1)).isEqualTo(root - 1);
            assertThat(Functions.gcd(n, -root))
                    .isEqualTo(big.gcd(BigInteger.valueOf(root)).longValueExact());
            assertThat(Functions.log(n, 10)).isEqualTo(big.toString().length() - 1);
        });
    }

    @Test
    void findsTheLeastZeckendorfTerm() {
        assertThat(LongStream.rangeClosed(0, 13).map(Functions::lowfib))
                .containsExactly(0L, 1L, 2L, 3L, 1L, 5L, 1L, 2L, 8L, 1L, 2L, 3L, 1L, 13L);
    }
}
