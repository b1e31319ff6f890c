package quiver.lab.internal.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static quiver.lab.internal.LabMessages.LAB;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.support.internal.AtomicFiles;
import quiver.support.internal.FileErrors;
import quiver.support.internal.Text;

/**
 * A file of finished games that only grows, so that a killed job loses none. It holds the line {@code quiver KIND
 * VERSION}, a line that describes the job, and then for each game three big-endian ints (its number, its length, and
 * the CRC-32 of both and of its bytes) and its bytes.
 *
 * <p>A kind gains a version by gaining an upgrade: the first turns a game's bytes from version 1 into version 2, and
 * so on. Readers always get the newest form.
 */
public record Journal(String kind, List<UnaryOperator<byte[]>> upgrades) {
    private static final int ENTRY_HEADER = 3 * Integer.BYTES;
    private static final int LONGEST_ENTRY = 1 << 16;
    private static final int LONGEST_LINE = 1 << 16;

    private record Contents(String description, long wholeBytes) {}

    /** Version 1. */
    public Journal(String kind) {
        this(kind, List.of());
    }

    public int version() {
        return upgrades.size() + 1;
    }

    /**
     * Plays those of the first {@code count} games that {@code file} does not hold. {@code results} gets each game
     * once: first the old ones, then the new. Without a file, nothing is kept.
     */
    public void complete(
            @Nullable Path file, GameJob job, int count, Runner runner, Budget budget, Runner.Results results) {
        BitSet done = new BitSet();
        Runner.Results once = (game, result) -> {
            if (game < count && !done.get(game)) {
                done.set(game);
                results.accept(game, result);
            }
        };
        if (file == null) {
            runner.run(job, IntStream.range(0, count).toArray(), budget, once);
            return;
        }
        String description = Text.printable(job.description());
        if (!Files.exists(file)) {
            AtomicFiles.writeString(file, heading(description));
        }
        upgrade(file, description);
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            lock(channel, file);
            Contents contents = read(Channels.newInputStream(channel), file, once);
            requireJob(contents, description, file);
            channel.truncate(contents.wholeBytes()).position(contents.wholeBytes());
            int[] missing =
                    IntStream.range(0, count).filter(game -> !done.get(game)).toArray();
            runner.run(job, missing, budget, (game, result) -> {
                if (!done.get(game)) {
                    append(channel, file, game, result);
                    once.accept(game, result);
                }
            });
            channel.force(true);
        } catch (IOException e) {
            throw FileErrors.cannot("write", file, e);
        }
    }

    /** Rewrites an older file as a whole before it is added to, so that no file mixes versions. */
    private void upgrade(Path file, String description) {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            lock(channel, file);
            if (versionOf(readLine(Channels.newInputStream(channel)), file) == version()) {
                return;
            }
            AtomicFiles.write(file, out -> {
                out.write(heading(description).getBytes(UTF_8));
                WritableByteChannel copy = Channels.newChannel(out);
                InputStream old = Channels.newInputStream(channel.position(0));
                requireJob(read(old, file, (game, result) -> append(copy, file, game, result)), description, file);
                // Windows cannot replace a file that is open.
                channel.close();
            });
        } catch (IOException e) {
            throw FileErrors.cannot("write", file, e);
        }
    }

    private String heading(String description) {
        return "quiver " + kind + " " + version() + "\n" + description + "\n";
    }

    private static void lock(FileChannel channel, Path file) throws IOException {
        if (channel.tryLock() == null) {
            throw LAB.badInput("journal.locked", file);
        }
    }

    private static void requireJob(Contents contents, String description, Path file) {
        if (!contents.description().equals(description)) {
            throw LAB.badInput("journal.other", file, contents.description());
        }
    }

    private int versionOf(String title, Path file) {
        String start = "quiver " + kind + " ";
        if (!title.startsWith(start)) {
            throw LAB.badInput("journal.kind", file, kind);
        }
        String found = title.substring(start.length());
        if (!found.matches("[1-9]\\d{0,8}") || Integer.parseInt(found) > version()) {
            throw LAB.badInput("journal.version", file, Text.quote(title), version());
        }
        return Integer.parseInt(found);
    }

    /** Gives {@code results} every whole game of a file. */
    public void read(Path file, Runner.Results results) {
        try (InputStream in = Files.newInputStream(file)) {
            read(in, file, results);
        } catch (IOException e) {
            throw FileErrors.cannot("read", file, e);
        }
    }

    private Contents read(InputStream bytes, Path file, Runner.Results results) throws IOException {
        DataInputStream in = new DataInputStream(new BufferedInputStream(bytes, 1 << 16));
        String title = readLine(in);
        int version = versionOf(title, file);
        String description = readLine(in);
        long offset = (title + "\n" + description + "\n").getBytes(UTF_8).length;
        // An entry cut short can only be the last, which was being written when the job was killed.
        for (byte[] header = in.readNBytes(ENTRY_HEADER);
                header.length == ENTRY_HEADER;
                header = in.readNBytes(ENTRY_HEADER)) {
            ByteBuffer fields = ByteBuffer.wrap(header);
            int game = fields.getInt();
            int length = fields.getInt();
            boolean plausible = game >= 0 && length >= 0 && length <= LONGEST_ENTRY;
            byte[] result = in.readNBytes(plausible ? length : 0);
            if (plausible && result.length < length) {
                break;
            }
            if (!plausible || fields.getInt() != checksum(game, result)) {
                throw LAB.badInput("journal.damaged", file, offset);
            }
            for (UnaryOperator<byte[]> upgrade : upgrades.subList(version - 1, upgrades.size())) {
                result = upgrade.apply(result);
            }
            results.accept(game, result);
            offset += ENTRY_HEADER + length;
        }
        return new Contents(description, offset);
    }

    private static String readLine(InputStream in) throws IOException {
        byte[] line = new byte[LONGEST_LINE];
        int length = 0;
        for (int b = in.read(); b >= 0 && b != '\n' && length < line.length; b = in.read()) {
            line[length++] = (byte) b;
        }
        return new String(line, 0, length, UTF_8);
    }

    private static void append(WritableByteChannel channel, Path file, int game, byte[] result) {
        ByteBuffer entry = ByteBuffer.allocate(ENTRY_HEADER + result.length);
        entry.putInt(game).putInt(result.length).putInt(checksum(game, result));
        entry.put(result).flip();
        try {
            while (entry.hasRemaining()) {
                channel.write(entry);
            }
        } catch (IOException e) {
            throw FileErrors.cannot("write", file, e);
        }
    }

    private static int checksum(int game, byte[] result) {
        CRC32 checksum = new CRC32();
        ByteBuffer header = ByteBuffer.allocate(2 * Integer.BYTES);
        checksum.update(header.putInt(game).putInt(result.length).array());
        checksum.update(result);
        return (int) checksum.getValue();
    }
}
