package quiver.app.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import quiver.app.server.Routes;
import quiver.app.server.http.Server;

/** A program that was written against a release keeps working. */
class ReleasedInterfaceTest {
    @AutoClose
    private static final Server SERVER = Server.start(0, Routes.all());

    @ParameterizedTest
    @MethodSource("quiver.app.released.Release#all")
    void theJavaApiLosesNothingAndDemandsNothingNew(Release release) throws IOException {
        List<String> released = release.lines("java.txt");
        Set<String> current = JavaListing.lines();
        assertThat(released).isNotEmpty();
        assertThat(released.stream().filter(line -> !line.contains(JavaListing.DEMANDS) && !current.contains(line)))
                .as("gone")
                .isEmpty();
        assertThat(current.stream()
                        .filter(line -> line.contains(JavaListing.DEMANDS) && !released.contains(line))
                        .filter(line -> released.contains(line.split(" ")[0] + " is open")))
                .as("new methods without a default")
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("quiver.app.released.Release#all")
    void noCommandOrFlagGoes(Release release) throws IOException {
        assertThat(release.lines("commands.txt"))
                .isSubsetOf(CommandListing.lines())
                .isNotEmpty();
    }

    static List<Arguments> questions() throws IOException {
        return Release.questions("json.txt");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("questions")
    void noRouteOrJsonKeyGoesOrChangesItsType(String question, Release release, List<String> keys, @TempDir Path folder)
            throws IOException {
        assertThat(keys).isNotEmpty();
        assertThat(JsonListing.keysOf(question, release.copyFiles(folder), SERVER))
                .as(question)
                .containsAll(keys);
    }
}
