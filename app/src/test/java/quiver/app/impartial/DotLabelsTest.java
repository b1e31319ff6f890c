package quiver.app.impartial;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.app.Run;

class DotLabelsTest {
    @Test
    void aLabelIsShownBesideItsNameAndSurvivesExport(@TempDir Path folder) throws IOException {
        String dot = """
                digraph {
                  n1 [label="start \\"here\\"\\n& go"]; n2 [shape=box, label=<<b>end</b>>]; n3 [label="\\N"]
                  n1 -> n2 [label="an edge"]; n3 -> n1
                }""";
        String file = Files.writeString(folder.resolve("a.dot"), dot).toString();
        String text = Run.of("graph", file).answer();
        assertThat(text).contains("n1 (start \"here\" & go)  N", "n2 (end)").doesNotContain("n3 (", "an edge");
        assertThat(Run.of("graph", file, "--json").answer()).contains("\"label\":\"end\"");
        assertThat(Run.of("graph", file, "--csv").answer()).contains("move,label\n", "n2,P,0,,end\n");
        assertThat(Run.of("solve", "graph:" + file, "n1").answer()).contains("to n2 (end)");

        Path exported = Files.writeString(
                folder.resolve("b.dot"), Run.of("graph", file, "--dot").answer());
        assertThat(Run.of("graph", exported.toString()).answer()).isEqualTo(text);
    }
}
