package quiver.app.server.workbench;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The rule files of {@code examples/}, which the build packs beside the classes. */
final class Examples {
    private static final String FOLDER = "/quiver/app/examples";
    private static final String ENDING = ".game";

    private Examples() {}

    /** Each file's text by its name, in alphabetical order. */
    static Map<String, String> read() {
        // A jar need not have entries for its folders, so a file shows the way.
        URL known = Objects.requireNonNull(Examples.class.getResource(FOLDER + "/squares" + ENDING));
        try {
            if (known.openConnection() instanceof JarURLConnection jar) {
                try (FileSystem files =
                        FileSystems.newFileSystem(Path.of(jar.getJarFileURL().toURI()))) {
                    return read(files.getPath(FOLDER));
                }
            }
            return read(Objects.requireNonNull(Path.of(known.toURI()).getParent()));
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("cannot read the examples in Quiver's own jar", e);
        }
    }

    private static Map<String, String> read(Path folder) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(ENDING)).toList()) {
                texts.put(
                        String.valueOf(file.getFileName()).replace(ENDING, ""),
                        Files.readString(file).replace("\r\n", "\n"));
            }
        }
        return texts;
    }
}
