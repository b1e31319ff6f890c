package quiver.lab.internal.selfplay;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static quiver.amazons.internal.evaluation.Kernel.LANES;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import quiver.amazons.Position;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.evaluation.Batch;
import quiver.support.Budget;
import quiver.support.internal.AtomicFiles;

/** Writes positions files as one {@code .npz}: a zip of arrays in NumPy's format 1.0. It streams, a pass for each array. */
public final class NumpyExport {
    private static final int SIDE = Position.LARGEST_SIDE;
    private static final int HEADER_ALIGNMENT = 64;

    /** One sample, which is in lane 0 of the batch. */
    private record Row(int game, Batch batch, float value, List<GameSamples.Visit> visits) {}

    private record Array(String name, String type, String shape, BiConsumer<Row, ByteBuffer> writer) {}

    private static final List<Array> ARRAYS = List.of(
            new Array("board", "|u1", "4, 10, 10", NumpyExport::putBoard),
            new Array("value", "<f4", "", (row, out) -> out.putFloat(row.value)),
            new Array("moves", "|i1", GameSamples.MOST_MOVES + ", 3", NumpyExport::putMoves),
            new Array("visits", "<i4", Integer.toString(GameSamples.MOST_MOVES), NumpyExport::putVisits),
            new Array("game", "<i4", "", (row, out) -> out.putInt(row.game)));

    private final List<Path> files;
    private final Budget budget;
    /** Counted first, so that a file which self-play is still adding to gives every array the same rows. */
    private final int[] gamesByFile;

    private long rows;
    private long written;

    private NumpyExport(List<Path> files, Budget budget) {
        this.files = files;
        this.budget = budget;
        gamesByFile = new int[files.size()];
        for (int i = 0; i < files.size(); i++) {
            int file = i;
            GameSamples.FILE.read(files.get(i), (game, entry) -> {
                gamesByFile[file]++;
                rows += new GameSamples(entry).size();
            });
        }
    }

    /** Returns the number of samples. */
    public static long write(List<Path> files, Path output, Budget budget) {
        NumpyExport export = new NumpyExport(files, budget);
        AtomicFiles.write(output, bytes -> {
            ZipOutputStream zip = new ZipOutputStream(bytes);
            zip.setLevel(Deflater.BEST_SPEED);
            for (Array array : ARRAYS) {
                zip.putNextEntry(new ZipEntry(array.name + ".npy"));
                zip.write(export.header(array));
                try {
                    export.writeRows(array, zip);
                } catch (UncheckedIOException e) {
                    throw e.getCause();
                }
            }
            zip.finish();
        });
        return export.rows;
    }

    private byte[] header(Array array) {
        byte[] magic = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0};
        String fields =
                "{'descr': '" + array.type + "', 'fortran_order': False, 'shape': (" + rows + ", " + array.shape + ")}";
        int length = magic.length + Short.BYTES + fields.length() + 1;
        byte[] text = (fields + " ".repeat(Math.floorMod(-length, HEADER_ALIGNMENT)) + "\n").getBytes(US_ASCII);
        return ByteBuffer.allocate(magic.length + Short.BYTES + text.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(magic)
                .putShort((short) text.length)
                .put(text)
                .array();
    }

    private void writeRows(Array array, OutputStream out) {
        int[] games = {0};
        for (int file = 0; file < files.size(); file++) {
            int end = games[0] + gamesByFile[file];
            GameSamples.FILE.read(files.get(file), (number, entry) -> {
                if (games[0] < end) {
                    writeGame(array, games[0]++, new GameSamples(entry), out);
                }
            });
        }
    }

    private void writeGame(Array array, int number, GameSamples game, OutputStream out) {
        budget.check();
        ByteBuffer samples = ByteBuffer.wrap(game.samples());
        ByteBuffer bytes = ByteBuffer.allocate(game.size() * 4 * SIDE * SIDE).order(ByteOrder.LITTLE_ENDIAN);
        List<List<GameSamples.Visit>> visits = game.visits();
        Batch batch = new Batch();
        for (int i = 0; i < game.size(); i++) {
            float value = Samples.decode(samples, i * Samples.BYTES, batch, 0);
            array.writer.accept(new Row(number, batch, value, visits.get(i)), bytes);
        }
        try {
            out.write(bytes.array(), 0, bytes.position());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        written += game.size();
        budget.progress().report("samples", written / ARRAYS.size(), rows);
    }

    private static void putBoard(Row row, ByteBuffer out) {
        Batch batch = row.batch;
        putPlane(batch.mover[0], batch.mover[LANES], out);
        putPlane(batch.opponent[0], batch.opponent[LANES], out);
        putPlane(batch.empty[0], batch.empty[LANES], out);
        putPlane(Cells.low(batch.shooter[0]), Cells.high(batch.shooter[0]), out);
    }

    private static void putPlane(long low, long high, ByteBuffer out) {
        for (int square = 0; square < SIDE * SIDE; square++) {
            out.put((byte) (Cells.contains(low, high, Cells.of(square % SIDE, square / SIDE)) ? 1 : 0));
        }
    }

    private static void putMoves(Row row, ByteBuffer out) {
        for (GameSamples.Visit visit : row.visits) {
            for (int cell : new int[] {Moves.from(visit.move()), Moves.to(visit.move()), Moves.arrow(visit.move())}) {
                out.put((byte) (SIDE * Cells.rank(cell) + Cells.file(cell)));
            }
        }
        for (int i = 3 * row.visits.size(); i < 3 * GameSamples.MOST_MOVES; i++) {
            out.put((byte) -1);
        }
    }

    private static void putVisits(Row row, ByteBuffer out) {
        for (int i = 0; i < GameSamples.MOST_MOVES; i++) {
            out.putInt(i < row.visits.size() ? row.visits.get(i).count() : 0);
        }
    }
}
