package quiver.workbench.internal.judge;

import static quiver.workbench.internal.judge.JudgeFormat.JUDGES;

import java.util.StringJoiner;
import quiver.support.Message;
import quiver.support.internal.Text;
import quiver.theory.impartial.Position;
import quiver.workbench.internal.cases.Case;
import quiver.workbench.internal.cases.Field;

final class ColouringFormat extends JudgeFormat {
    private static final int LONGEST_SIDE_READ = 1000;
    private static final Field SIDES = new Field(2, 2, 1, 100);

    /** Each number turns one coin to tails, counted from the bottom right corner. */
    private static final Field TAILS = new Field(0, 4000, 0, SIDES.high() * SIDES.high());

    ColouringFormat() {
        super("luogu-p2594", Framing.COUNT_FIRST, 50, "-_-", "=_=", SIDES, TAILS);
    }

    @Override
    Position read(JudgeInput in) {
        long rows = in.number(JUDGES.say("rows"), 1, LONGEST_SIDE_READ);
        long columns = in.number(JUDGES.say("columns"), 1, LONGEST_SIDE_READ);
        StringJoiner board = new StringJoiner("/");
        for (int row = 1; row <= rows; row++) {
            board.add(readRow(in, row, columns));
        }
        return Position.parse("colouring " + board + "/");
    }

    @Override
    String write(Case single) {
        int columns = (int) single.field(0)[1];
        char[] board = "H".repeat((int) single.first(0) * columns).toCharArray();
        for (long cell : single.field(1)) {
            board[board.length - 1 - (int) (cell % board.length)] = 'T';
        }
        StringBuilder text = new StringBuilder(Case.spaced(single.field(0)));
        for (int at = 0; at < board.length; at += columns) {
            text.append('\n').append(board, at, columns);
        }
        return text.toString();
    }

    /** A row is one word, or one word a coin. */
    private static String readRow(JudgeInput in, int row, long columns) {
        Message name = JUDGES.say("row", row);
        StringBuilder coins = new StringBuilder(in.word(name));
        boolean spaced = coins.length() == 1;
        Message coin = JUDGES.say("coin");
        while (spaced && coins.length() < columns && in.hasMoreOnLine()) {
            coins.append(in.word(coin));
        }
        if (coins.length() != columns || !coins.chars().allMatch(c -> "HTht".indexOf(c) >= 0)) {
            throw in.error(JUDGES.say("bad.row", name, columns, Text.quote(coins.toString())));
        }
        return coins.toString();
    }
}
