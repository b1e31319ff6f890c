package quiver.app.impartial;

import quiver.support.internal.Text;

/** Users' text in a CSV file. */
final class Csv {
    private Csv() {}

    /** One field, which a spreadsheet will not take for a formula. */
    static String field(String text) {
        String shown = Text.printable(text);
        boolean isFormula = !shown.isBlank() && "=+-@".indexOf(shown.strip().charAt(0)) >= 0 && !shown.matches("-\\d+");
        String safe = isFormula ? "'" + shown : shown;
        return safe.contains(",") || safe.contains("\"") || safe.contains(";")
                ? '"' + safe.replace("\"", "\"\"") + '"'
                : safe;
    }
}
