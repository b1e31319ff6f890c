package quiver.support.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * A started program and all that it starts. Where {@code setsid} exists, the program gets a process group of its own,
 * which also holds the descendants whose parent has already ended.
 */
final class ProcessFamily {
    private static final List<String> SETSID = List.of("/usr/bin/setsid", "/bin/setsid");

    private final boolean hasGroup;

    /** Prepares {@code builder} to start a family. */
    ProcessFamily(ProcessBuilder builder) {
        List<String> command = new ArrayList<>(builder.command());
        SETSID.stream()
                .filter(path -> Files.isExecutable(Path.of(path)))
                .findFirst()
                .ifPresent(path -> command.add(0, path));
        hasGroup = command.size() > builder.command().size();
        builder.command(command);
    }

    void kill(ProcessHandle root) {
        List<ProcessHandle> descendants = root.descendants().toList();
        root.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        try {
            if (hasGroup) {
                new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + root.pid())
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor(1, TimeUnit.SECONDS);
            }
            root.onExit().get(1, TimeUnit.SECONDS);
        } catch (IOException | ExecutionException | TimeoutException e) {
            // Every process that can be seen has had its signal.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
