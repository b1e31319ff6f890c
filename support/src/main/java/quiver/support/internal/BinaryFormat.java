package quiver.support.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static quiver.support.internal.Messages.SUPPORT;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import quiver.support.BadInputException;

/**
 * The envelope of checkpoints and other binary files: the ASCII line {@code quiver KIND}, the version as a
 * big-endian int, the body, and the CRC-32 of all that as an int.
 */
public record BinaryFormat(String kind, int version) {
    /** Writes a body. */
    @FunctionalInterface
    public interface BodyWriter {
        void write(DataOutputStream out) throws IOException;
    }

    /** Reads a whole body. The checksum comes after it, so lengths must be checked before they are trusted. */
    @FunctionalInterface
    public interface BodyReader<T> {
        T read(DataInputStream in, int version) throws IOException;
    }

    public void write(Path file, BodyWriter body) {
        AtomicFiles.write(file, bytes -> {
            CRC32 checksum = new CRC32();
            DataOutputStream out = new DataOutputStream(new CheckedOutputStream(bytes, checksum));
            out.write(magic());
            out.writeInt(version);
            body.write(out);
            out.writeInt((int) checksum.getValue());
        });
    }

    public <T> T read(Path file, BodyReader<T> body) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString(), body);
        } catch (IOException e) {
            throw FileErrors.cannot("read", file, e);
        }
    }

    public <T> T read(InputStream bytes, String name, BodyReader<T> body) throws IOException {
        CRC32 checksum = new CRC32();
        DataInputStream in =
                new DataInputStream(new CheckedInputStream(new BufferedInputStream(bytes, 1 << 16), checksum));
        if (!Arrays.equals(in.readNBytes(magic().length), magic())) {
            throw SUPPORT.badInput("file.kind", name, kind);
        }
        try {
            int found = in.readInt();
            if (found < 1 || found > version) {
                throw SUPPORT.badInput("file.version", name, found, version);
            }
            T result = body.read(in, found);
            int expected = (int) checksum.getValue();
            if (in.readInt() != expected) {
                throw SUPPORT.badInput("file.checksum", name);
            }
            return result;
        } catch (EOFException e) {
            throw new BadInputException(SUPPORT.say("file.short", name), e);
        }
    }

    /** Reads a file that ships in the jar, beside {@code owner}. */
    public <T> T readBundled(Class<?> owner, String resource, BodyReader<T> body) {
        try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(resource))) {
            return read(in, "the bundled " + kind, body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether a user's name for a file is the word for the one in the jar. A file of that name comes first. */
    public static boolean meansBundled(Path name) {
        return name.toString().equalsIgnoreCase("bundled") && Files.notExists(name);
    }

    public static short[] readShorts(DataInputStream in, int count) throws IOException {
        byte[] bytes = new byte[Short.BYTES * count];
        in.readFully(bytes);
        short[] shorts = new short[count];
        ByteBuffer.wrap(bytes).asShortBuffer().get(shorts);
        return shorts;
    }

    public static void writeShorts(DataOutputStream out, short[] shorts) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * shorts.length);
        bytes.asShortBuffer().put(shorts);
        out.write(bytes.array());
    }

    private byte[] magic() {
        return ("quiver " + kind + "\n").getBytes(US_ASCII);
    }
}
