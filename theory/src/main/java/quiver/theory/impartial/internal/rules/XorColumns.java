package quiver.theory.impartial.internal.rules;

import static quiver.theory.internal.TheoryMessages.REASONS;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import quiver.support.Message;
import quiver.support.internal.Text;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.internal.text.Brief;

/** An xor in binary columns. The arguments are a label and a decimal value for each row, and last for the total. */
public record XorColumns(List<Object> arguments) implements Message {
    public static final int MOST_ROWS = 12;
    private static final int MOST_BITS = 200;

    /** Collects rows, and folds those that there is no room for into one. */
    public static final class Builder {
        private final List<Object> rows = new ArrayList<>();
        private NimValue shown = NimValue.ZERO;

        public boolean isFull() {
            return rows.size() == 2 * MOST_ROWS;
        }

        public void add(Object label, NimValue value) {
            if (!isFull()) {
                rows.add(label);
                rows.add(value.toString());
                shown = shown.plus(value);
            }
        }

        /** Ends a table of {@code count} rows, of which only the first need have been added. */
        public XorColumns build(long count, NimValue total) {
            List<Object> all = new ArrayList<>(rows);
            if (count > rows.size() / 2) {
                all.add(REASONS.say("others", count - rows.size() / 2));
                all.add(shown.plus(total).toString());
            }
            all.add("xor");
            all.add(total.toString());
            return new XorColumns(List.copyOf(all));
        }
    }

    @Override
    public String key() {
        return "columns";
    }

    @Override
    public String in(Locale locale) {
        List<String> labels = new ArrayList<>();
        List<String> decimals = new ArrayList<>();
        List<String> binaries = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i += 2) {
            labels.add(arguments.get(i) instanceof Message phrase ? phrase.in(locale) : (String) arguments.get(i));
            decimals.add((String) arguments.get(i + 1));
        }
        boolean fits = widest(decimals) <= MOST_BITS * Math.log10(2) + 1;
        for (String decimal : decimals) {
            binaries.add(fits ? new BigInteger(decimal).toString(2) : "");
        }
        StringJoiner lines = new StringJoiner("\n");
        for (int row = 0; row < labels.size(); row++) {
            String label = Text.alignLeft(labels.get(row), widest(labels));
            String decimal = fits ? padded(decimals, row, " ") + " = " : Brief.of(decimals.get(row));
            String line = label + "  " + decimal + padded(binaries, row, "0");
            if (row == labels.size() - 1) {
                lines.add("  " + "-".repeat(Text.width(line)));
            }
            lines.add("  " + line);
        }
        return lines.toString();
    }

    private static String padded(List<String> column, int row, String filler) {
        return filler.repeat(widest(column) - column.get(row).length()) + column.get(row);
    }

    private static int widest(List<String> column) {
        int widest = 0;
        for (String cell : column) {
            widest = Math.max(widest, Text.width(cell));
        }
        return widest;
    }
}
