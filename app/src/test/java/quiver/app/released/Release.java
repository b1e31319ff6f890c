package quiver.app.released;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.params.provider.Arguments;
import quiver.app.server.Routes;
import quiver.app.server.http.Server;

/** What one released commit promised, and files that it wrote. */
record Release(Path folder) {
    static final Path ALL = Path.of("src/test/resources/released");

    static List<Release> all() throws IOException {
        try (Stream<Path> folders = Files.list(ALL)) {
            return folders.sorted().map(Release::new).toList();
        }
    }

    /** Every release's questions in a listing, each with its release and its answer. */
    static List<Arguments> questions(String listing) throws IOException {
        List<Arguments> questions = new ArrayList<>();
        for (Release release : all()) {
            release.answers(listing)
                    .forEach((question, answer) -> questions.add(Arguments.of(question, release, answer)));
        }
        return questions;
    }

    /** With a release's jar on the class path, fills in the listings of its folder, whose questions are given. */
    public static void main(String[] args) throws IOException {
        Release release = new Release(Path.of(args[0]));
        Files.write(release.folder.resolve("java.txt"), JavaListing.lines());
        Files.write(release.folder.resolve("commands.txt"), CommandListing.lines());
        try (Server server = Server.start(0, Routes.all())) {
            release.answer("json.txt", (question, files) -> JsonListing.keysOf(question, files, server));
        }
        release.answer("files.txt", JsonListing::valuesOf);
    }

    private void answer(String listing, BiFunction<String, Path, Collection<String>> asker) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String question : answers(listing).keySet()) {
            lines.add(question);
            asker.apply(question, copyFiles(Files.createTempDirectory("release")))
                    .forEach(line -> lines.add("  " + line));
        }
        Files.write(folder.resolve(listing), lines);
    }

    List<String> lines(String listing) throws IOException {
        return Files.readAllLines(folder.resolve(listing));
    }

    /** An answer stands indented below its question. */
    private Map<String, List<String>> answers(String listing) throws IOException {
        Map<String, List<String>> answers = new LinkedHashMap<>();
        List<String> answer = new ArrayList<>();
        for (String line : lines(listing)) {
            if (line.startsWith(" ")) {
                answer.add(line.strip());
            } else {
                answer = new ArrayList<>();
                answers.put(line, answer);
            }
        }
        return answers;
    }

    /** Commands write to the files that they resume, so they get copies. Large ones are kept compressed. */
    Path copyFiles(Path target) throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("files"))) {
            for (Path file : files.toList()) {
                String name = file.getFileName().toString();
                try (InputStream in = Files.newInputStream(file)) {
                    Files.copy(
                            name.endsWith(".gz") ? new GZIPInputStream(in) : in,
                            target.resolve(name.replaceFirst("\\.gz$", "")));
                }
            }
        }
        return target;
    }

    @Override
    public String toString() {
        return folder.getFileName().toString();
    }
}
