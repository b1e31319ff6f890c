package quiver.support.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Replaces a file whole or not at all. */
public final class AtomicFiles {
    /** Writes a file's bytes. It flushes any wrapper of its own, and leaves the stream open. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFiles() {}

    public static void writeString(Path file, CharSequence text) {
        write(file, out -> out.write(text.toString().getBytes(UTF_8)));
    }

    public static void write(Path file, Content content) {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A device or a pipe must not be replaced.
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
                    content.writeTo(out);
                }
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file, content);
            }
        } catch (IOException e) {
            throw FileErrors.cannot("write", file, e);
        }
    }

    /** Refuses now a file that {@link #write} would refuse after long work. It leaves the file as it is. */
    public static void requireWritable(Path file) {
        try {
            if (Files.isDirectory(file)) {
                Files.newOutputStream(file).close();
            } else if (!Files.exists(file) || Files.isRegularFile(file)) {
                Files.delete(Files.write(draftOf(Files.exists(file) ? file.toRealPath() : file), new byte[0]));
            }
        } catch (IOException e) {
            throw FileErrors.cannot("write", file, e);
        }
    }

    private static Path draftOf(Path file) {
        return file.resolveSibling(
                "." + file.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
    }

    private static void replace(Path file, Content content) throws IOException {
        Path draft = draftOf(file);
        try {
            try (FileChannel channel = FileChannel.open(draft, CREATE, TRUNCATE_EXISTING, WRITE)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
