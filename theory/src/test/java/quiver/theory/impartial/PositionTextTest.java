package quiver.theory.impartial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.support.BadInputException;
import quiver.support.LimitException;

class PositionTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NIM 3,4, 5                      | nim 3 4 5
            ｎｉｍ　３，４、５              | nim 3 4 5
            nim 3+Bash:3 10＋kayles 2       | nim 3 + bash:3 10 + kayles 2
            nim 1e3 10^3 2**10-1 1e+3 1_000 | nim 1000 1000 1023 1000 1000
            nim 1e9+7 2.5e3                 | nim 1000000007 2500
            nim 1e3+nim 2                   | nim 1000 + nim 2
            subtraction:4, 1, 3 10          | subtraction:1,3,4 10
            威佐夫博弈 3 5 + 巴什：3 7      | wythoff 3 5 + bash:3 7
            ring 5 + fibonacci 10           | ring:2 5 + fibonacci 10 9
            .1370 5 + octal:4 2             | octal:0.137 5 + octal:4.0 2
            coloring hth tth                | colouring HTH/TTH
            """)
    void readsPositionsAsPeopleTypeThem(String typed, String meant) {
        assertThat(Position.parse(typed)).hasToString(meant).isEqualTo(Position.parse(meant));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wytoff 3 5       | did you mean wythoff?
            nim 3 x          | nim: number 2: 'x' is not a whole number
            nim -3           | is negative
            nim 1,000,000    | commas separate numbers
            nim              | expected one or more heap sizes
            nim 3 +          | a game on each side of +
            3 4 5            | a game's name before 3
            wythoff 1 2 3    | expected two heap sizes
            bash 10          | as in bash:3
            bash:0 10        | at least 1
            octal:0.8 3      | not a digit from 0 to 7
            colouring HT/H   | row 2 has 1 coins
            nim "3           | never closed
            """)
    void namesWhatIsWrong(String typed, String message) {
        assertThatThrownBy(() -> Position.parse(typed))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesANumberThatWouldFillTheMemory() {
        assertThatThrownBy(() -> Position.parse("nim 9^999999999999")).isInstanceOf(LimitException.class);
    }

    @Test
    void readsNumbersFromTheInputAndNamesTheirLine() {
        assertThat(Position.parse("nim - + kayles 2", Games::named, () -> "1\r\n2,3\n"))
                .hasToString("nim 1 2 3 + kayles 2");
        assertThatThrownBy(() -> Position.parse("nim -", Games::named, () -> "1\n2\noops\n"))
                .hasMessageContaining("line 3");
    }
}
