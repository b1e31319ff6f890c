package quiver.support.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;

class GroupedCountTest {
    @Test
    void countsOfEveryLengthAreGroupedAsAFormatterWould() {
        for (int shift = 0; shift < Long.SIZE; shift++) {
            for (long count : new long[] {Long.MAX_VALUE >> shift, Long.MIN_VALUE >> shift}) {
                assertThat(Text.grouped(count)).isEqualTo(String.format(Locale.ROOT, "%,d", count));
            }
        }
    }
}
