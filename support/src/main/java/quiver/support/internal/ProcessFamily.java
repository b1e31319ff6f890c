package quiver.support.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A started program and all that it starts. Where {@code setsid} exists, the program gets a process group of its own,
 * which also holds the descendants whose parent has already ended.
 */
final class ProcessFamily {
    private static final List<String> SETSID = List.of("/usr/bin/setsid", "/bin/setsid");
    private static final Pattern PEAK = Pattern.compile("(?m)^VmHWM:\\s*(\\d+) kB");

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
        signal(root, "KILL");
        try {
            root.onExit().get(1, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            // Every process that can be seen has had its signal.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Signals the whole group, if there is one. */
    void signal(ProcessHandle root, String name) {
        try {
            if (hasGroup) {
                new ProcessBuilder("/bin/sh", "-c", "kill -s " + name + " -- -" + root.pid())
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor(1, TimeUnit.SECONDS);
            }
        } catch (IOException e) {
            // Without a shell there is no way to reach the group.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The sum of the living members' peaks of resident memory, as Linux reports them. */
    static long peakBytes(ProcessHandle root) {
        return Stream.concat(Stream.of(root), root.descendants())
                .mapToLong(ProcessFamily::ownPeakBytes)
                .sum();
    }

    private static long ownPeakBytes(ProcessHandle process) {
        try {
            Matcher peak = PEAK.matcher(Files.readString(
                    Path.of("/proc", Long.toString(process.pid()), "status"), StandardCharsets.ISO_8859_1));
            return peak.find() ? Long.parseLong(peak.group(1)) << 10 : 0;
        } catch (IOException ended) {
            return 0;
        }
    }
}
