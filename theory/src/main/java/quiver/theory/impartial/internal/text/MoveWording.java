package quiver.theory.impartial.internal.text;

/** The words for moves. */
public enum MoveWording implements Wording {
    IN_TERM("in game {0}, {1}: {2}", "在第 {0} 个游戏 {1} 中：{2}"),
    CHANGE("{0} -> {1}", "{0} -> {1}"),
    REMOVE("remove {0}", "移除 {0}"),
    TAKE("take {1} from heap {0} ({2} -> {3})", "从第 {0} 堆取 {1} 个（{2} -> {3}）"),
    TAKE_AND_SPLIT("take {1} from heap {0} and split it ({2} -> {3} {4})", "从第 {0} 堆取 {1} 个并分成两堆（{2} -> {3} {4}）"),
    SPLIT("split heap {0} ({1} -> {2} {3})", "把第 {0} 堆分成两堆（{1} -> {2} {3}）"),
    TAKE_BOTH("take {0} from both heaps ({1} -> {2})", "从两堆各取 {0} 个（{1} -> {2}）"),
    TAKE_LIMITED("take {0} ({1} -> {2}; the next limit is {3})", "取 {0} 个（{1} -> {2}，下一步最多取 {3} 个）"),
    TAKE_FROM_END("take {1} from the end of row {0} ({2} -> {3})", "从第 {0} 排的一端取 {1} 个（{2} -> {3}）"),
    TAKE_FROM_INSIDE("take {1} from inside row {0} ({2} -> {3} {4})", "从第 {0} 排中间取 {1} 个（{2} -> {3} {4}）"),
    BREAK_RING("take {1} from ring {0}, leaving a row of {2}", "从第 {0} 个环取 {1} 个，剩下一排 {2} 个"),
    STEP_DOWN("move {0} from level {1} to level {2}", "把 {0} 个从第 {1} 级移到第 {2} 级"),
    FLIP("flip the coins at (row,column) {0}", "翻转这些位置（行,列）的硬币：{0}"),
    SPLIT_BEAN(
            "take a bean from bottle {0}, and add one each to bottles {1} and {2}",
            "从 {0} 号瓶取一颗豆子，向 {1} 号瓶和 {2} 号瓶各放一颗"),
    MOVE_TOKEN("move token {0} from {1} to {2}", "把第 {0} 枚棋子从 {1} 移到 {2}");

    private final String english;
    private final String chinese;

    MoveWording(String english, String chinese) {
        this.english = english;
        this.chinese = chinese;
    }

    @Override
    public String template(boolean inChinese) {
        return inChinese ? chinese : english;
    }
}
