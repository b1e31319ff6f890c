package quiver.workbench.internal.text;

import quiver.theory.impartial.internal.text.Wording;

/** The words around a law's formulas, and why there may be no law. */
public enum LawWording implements Wording {
    FIRST_ALWAYS("the first player always wins", "先手总是必胜"),
    SECOND_ALWAYS("the second player always wins", "后手总是必胜"),
    FIRST_WHEN("the first player wins exactly when {0}", "先手必胜当且仅当 {0}"),
    SECOND_WHEN("the second player wins exactly when {0}", "后手必胜当且仅当 {0}"),
    WHERE("where {0}", "其中 {0}"),
    SEQUENCE(
            "{0} lists, up to the limit, the sequence that starts {1} and goes on by a[i] = {2}",
            "{0} 列出一个数列中不超过 limit 的项：它以 {1} 开头，之后 a[i] = {2}"),
    LEAST_INDEX("{0}, with the least j for which {1}", "{0}，j 取满足 {1} 的最小值"),
    PERIOD("period {0} from {1} = {2}", "从 {1} = {2} 起，周期为 {0}"),
    PERIOD_WITH_STEP("period {0} with step {3} from {1} = {2}", "从 {1} = {2} 起，周期为 {0}，每个周期增加 {3}"),
    RANGE("{0} from {1} to {2}", "{0} 从 {1} 到 {2}"),
    SHORT_FOR_CONSTANT(
            "The table is too short for the number {0} in the rules to show its effect.", "表太短，规则中的数 {0} 还没有显出作用。"),
    SHORT_FOR_TEST(
            "The table is too short to fit a law on one part and test it on another.", "表太短，无法用一部分拟合规律、再用另一部分检验。"),
    UNSEEN("The table has not seen everything: on line {0} of the rules, {1}.", "表没有覆盖所有情形：在规则的第 {0} 行，{1}。"),
    TEST_NEVER_CHANGED("the test {0} never changed its answer", "条件 {0} 的结果从未改变"),
    CHOICE_NEVER_MADE("one alternative of {0} never came up", "{0} 中有一种情况从未出现"),
    RANGE_ALWAYS_EMPTY("the range {0} was always empty", "范围 {0} 始终为空"),
    NEVER_WRAPPED("{0} never reached its modulus", "{0} 从未达到它的模数"),
    VALUE_NEVER_CHANGED("{0} never changed", "{0} 从未改变"),
    NO_TIME_FOR_PROBES(
            "The time ran out before a formula that fits the table had been tried far beyond it.",
            "有一个公式符合整张表，但还没来得及在远处检验它，时间就用完了。"),
    ENDS_IN_RUN("The table ends in a run of equal values, which proves nothing.", "表的末尾是一段相同的值，这说明不了什么。");

    private final String english;
    private final String chinese;

    LawWording(String english, String chinese) {
        this.english = english;
        this.chinese = chinese;
    }

    @Override
    public String template(boolean inChinese) {
        return inChinese ? chinese : english;
    }
}
