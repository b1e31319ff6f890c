package quiver.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.app.Run;

class ValueCommandTest {
    @Test
    void givesTheMeasuresAsJson() {
        assertThat(Run.of("value", "{2|{1|0}}", "--json").json())
                .containsEntry("value", "{2||1|0}")
                .containsEntry("outcome", "L")
                .containsEntry("leftStop", "2")
                .containsEntry("rightStop", "1")
                .containsEntry("mean", "5/4")
                .containsEntry("temperature", "3/4");
    }

    @Test
    void takesNegativeGamesAndStandardInput() {
        assertThat(Run.of("value", "-{1|0}", "--json").json()).containsEntry("value", "{0|-1}");
        assertThat(Run.of("value", "-1*", "--compare", "-1", "--json").json()).containsEntry("comparison", "||");
        assertThat(Run.withInput("^ +\r\n^\r\n", "value", "-").answer()).contains("^^", "Left wins");
        assertThat(Run.of("value", "1", "--jsn").refusal(2)).contains("--jsn");
    }

    @Test
    void showsTheThermograph(@TempDir Path folder) {
        Path picture = folder.resolve("hot.svg");
        assertThat(Run.of("value", "{2||1|0}", "--thermograph", "--svg", picture.toString())
                        .answer())
                .containsPattern("1/2 +3/2 +1\\R");
        assertThat(picture).content().contains("mean 5/4");
    }
}
