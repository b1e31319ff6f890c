package quiver.amazons.internal.board;

import quiver.theory.impartial.internal.text.Wording;

/** The words for what is wrong with a move. */
public enum MoveFault implements Wording {
    NOT_A_MOVE("{0} is not a move; write it like d1-d7/g7 or 933336", "{0} 不是着法；请写成 d1-d7/g7 或 933336 的形式"),
    NOT_A_SQUARE("{0} is not a square; squares run from a1 to j10", "{0} 不是格子；格子从 a1 到 j10"),
    NO_SUCH_ROW("row {0} is off the board, whose rows run from 0 to {1}", "第 {0} 行在棋盘之外；行号从 0 到 {1}"),
    ILLEGAL("{0} is illegal: {1}", "{0} 不合规则：{1}"),
    OFF_BOARD("{0} is off the {1}x{2} board", "{0} 在 {1}x{2} 的棋盘之外"),
    NOT_WHITES("White is to move, and {0} holds {1}", "轮到白方，但 {0} 是{1}"),
    NOT_BLACKS("Black is to move, and {0} holds {1}", "轮到黑方，但 {0} 是{1}"),
    MUST_LEAVE("{0} must leave {1}", "{0}必须离开 {1}"),
    NOT_STRAIGHT("{0} needs a straight line, and {1} to {2} is not one", "{0}只能沿横线、竖线或斜线行进，{1} 到 {2} 不在一条线上"),
    BLOCKED("{0} is blocked at {1} by {2}", "{0}被 {1} 上的{2}挡住了"),
    THE_AMAZON("the amazon", "棋子"),
    THE_ARROW("the arrow", "箭"),
    NOTHING("nothing", "空格"),
    AN_ARROW("an arrow", "箭"),
    A_WHITE_AMAZON("a white amazon", "白方棋子"),
    A_BLACK_AMAZON("a black amazon", "黑方棋子");

    private final String english;
    private final String chinese;

    MoveFault(String english, String chinese) {
        this.english = english;
        this.chinese = chinese;
    }

    @Override
    public String template(boolean inChinese) {
        return inChinese ? chinese : english;
    }
}
