package quiver.workbench.internal.expr;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class PrimesTest {
    @Test
    void modularProductsAndFactorsAgreeWithBigIntegers() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 20_000; round++) {
            long n = Math.max(2, (Long.MAX_VALUE - random.nextLong(1L << random.nextInt(62))) >> round % 60);
            long a = round % 7 == 0 ? n - 1 : random.nextLong(n);
            long b = round % 5 == 0 ? n - 1 : random.nextLong(n);
            BigInteger product = BigInteger.valueOf(a).multiply(BigInteger.valueOf(b));
            assertThat(Primes.multiplyMod(a, b, n))
                    .isEqualTo(product.mod(BigInteger.valueOf(n)).longValue());
            if (round < 300) {
                long[] factors = Functions.factors(n);
                assertThat(Arrays.stream(factors).reduce(1, Math::multiplyExact))
                        .isEqualTo(n);
                assertThat(Arrays.stream(factors))
                        .allMatch(factor -> BigInteger.valueOf(factor).isProbablePrime(40));
            }
        }
    }
}
