package quiver.workbench.internal.text;

import quiver.theory.impartial.internal.text.Wording;

/** How a program fails, and why the expected answer is right. */
public enum CheckWording implements Wording {
    WRONG_ANSWER("its answer is wrong", "答案错误"),
    AFTER_OTHERS(
            "{0}, but only after other cases: is something left over from them?", "{0}，但只在处理过其他用例之后才出错：是不是有数据没有清空？"),
    ENDLESS_OUTPUT("its output does not end", "输出没有尽头"),
    TIMEOUT("it does not finish within {0}", "没有在 {0} 内结束"),
    CRASH("it crashes with exit status {0}", "崩溃，退出状态为 {0}"),
    CRASH_BY_SIGNAL("it crashes with exit status {0} (signal {1})", "崩溃，退出状态为 {0}（信号 {1}）"),
    MISSING_OUTPUT("it prints too few answers; it must read until the input ends", "输出的答案太少；必须一直读到输入结束"),
    EXTRA_OUTPUT("it prints more lines than there are answers", "输出的行数多于答案的个数"),
    THIS_IS("This is {0}.", "这个局面是 {0}。"),
    WINNING_MOVE("A winning move: {0}, which leaves {1}.", "必胜走法：{0}，得到 {1}。"),
    NO_TIME("The solver found the winner, but has no time for the reason.", "求解器算出了胜负，但来不及给出理由。"),
    BY_TABLE("The table of all positions up to this one says so.", "这由直到此局面为止的整张表得出。"),
    BY_LAW("By the law: {0}", "根据规律：{0}"),
    NOT_PROVED(
            "Past {0}, the expected answers come from a law that is checked, not proved.",
            "在 {0} 的范围之外，期望的答案来自一条经过检验但未经证明的规律。");

    private final String english;
    private final String chinese;

    CheckWording(String english, String chinese) {
        this.english = english;
        this.chinese = chinese;
    }

    @Override
    public String template(boolean inChinese) {
        return inChinese ? chinese : english;
    }
}
