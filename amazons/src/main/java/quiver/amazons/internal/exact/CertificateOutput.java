package quiver.amazons.internal.exact;

import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Moves;

/** The numbers, squares and moves of a certificate, compressed. */
final class CertificateOutput {
    private final GZIPOutputStream zip;
    private final byte[] buffer = new byte[1 << 16];
    private final int[] cells = new int[Cells.COUNT];
    private int size;

    CertificateOutput(OutputStream out) throws IOException {
        zip = new GZIPOutputStream(out, buffer.length) {
            {
                def.setLevel(Deflater.BEST_SPEED);
            }
        };
    }

    void number(int number, int bytes) throws IOException {
        if (size + bytes > buffer.length) {
            zip.write(buffer, 0, size);
            size = 0;
        }
        for (int i = bytes - 1; i >= 0; i--) {
            buffer[size++] = (byte) (number >> i * Byte.SIZE);
        }
    }

    void move(int move) throws IOException {
        number(square(Moves.from(move)) << 16 | square(Moves.to(move)) << 8 | square(Moves.arrow(move)), 3);
    }

    /** How many, and then each. */
    void squares(long low, long high) throws IOException {
        int count = Cells.list(low, high, cells);
        number(count, 1);
        for (int i = 0; i < count; i++) {
            number(square(cells[i]), 1);
        }
    }

    void finish() throws IOException {
        zip.write(buffer, 0, size);
        zip.finish();
    }

    private static int square(int cell) {
        return 10 * Cells.rank(cell) + Cells.file(cell);
    }
}
