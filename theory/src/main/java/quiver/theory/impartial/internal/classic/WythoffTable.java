package quiver.theory.impartial.internal.classic;

import static quiver.theory.internal.TheoryMessages.POSITIONS;

import java.util.Arrays;
import quiver.support.Budget;

/**
 * Wythoff's nim values for a smaller heap below {@code rows} and a larger one below {@code columns}. The values met so
 * far along each row, column and diagonal are bit sets, so a mex reads 64 values at a time.
 */
record WythoffTable(int rows, int columns, int[] values) {
    static WythoffTable compute(int rows, int columns, Budget budget) {
        int words = (rows + columns) / Long.SIZE + 2;
        budget.requireMemory(
                (long) Integer.BYTES * rows * columns + 2L * Long.BYTES * rows * words, POSITIONS.say("table.wythoff"));
        int[] values = new int[rows * columns];
        long[][] inRow = new long[rows][words];
        long[][] inDiagonal = new long[rows][words];
        long[] inColumn = new long[words];
        int[] firstOpenWord = new int[rows];
        for (int column = 0; column < columns; column++) {
            if (column % 64 == 0) {
                budget.check();
                budget.progress().report("columns", column, columns);
            }
            // A cell's value lies between b - 2a and a + b, so only those words need clearing.
            int from = Math.max(0, column - 3 * rows) / Long.SIZE;
            int to = (rows + column) / Long.SIZE + 1;
            Arrays.fill(inColumn, from, to, 0);
            Arrays.fill(inDiagonal[column % rows], from, to, 0);
            int slot = column % rows;
            for (int row = 0; row < rows && row <= column; row++, slot = (slot == 0 ? rows : slot) - 1) {
                if (row == column) {
                    // By symmetry, the part of this row before the main diagonal is the column so far.
                    System.arraycopy(inColumn, 0, inRow[row], 0, to);
                }
                int value = mex(inRow[row], inColumn, inDiagonal[slot], firstOpenWord[row]);
                values[column * rows + row] = value;
                inColumn[value >> 6] |= 1L << value;
                inDiagonal[slot][value >> 6] |= 1L << value;
                inRow[row][value >> 6] |= 1L << value;
                while (inRow[row][firstOpenWord[row]] == -1) {
                    firstOpenWord[row]++;
                }
            }
        }
        return new WythoffTable(rows, columns, values);
    }

    private static int mex(long[] row, long[] column, long[] diagonal, int firstWord) {
        int word = firstWord;
        while ((row[word] | column[word] | diagonal[word]) == -1) {
            word++;
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(~(row[word] | column[word] | diagonal[word]));
    }

    int get(int a, int b) {
        return values[Math.max(a, b) * rows + Math.min(a, b)];
    }
}
