package quiver.theory.impartial.internal.text;

/** The steps of a reason that come from one game's theorem. */
public enum TheoremWording implements Wording {
    NIM_HEAP("A Nim heap of {0} has nim value {0}.", "{0} 个石子的尼姆堆，SG 值就是 {0}。"),
    BASH_REMAINDER(
            "{0} = {1} x {2} + {3}. A take of t can be answered by {2} - t, so only the remainder counts: the nim value"
                    + " is {3}.",
            "{0} = {1} x {2} + {3}。对手取 t 个，就可以跟着取 {2} - t 个，所以只看余数：SG 值为 {3}。"),
    PERIOD(
            "The values of {0} are proved to repeat with period {1} from heap {2} on, so heap {3} has the value of heap"
                    + " {4}, which is {5}.",
            "已证明 {0} 的 SG 值从 {2} 起以 {1} 为周期，所以 {3} 与 {4} 的 SG 值相同，为 {5}。"),
    WYTHOFF_PAIR(
            "The lost positions are the golden pairs (floor(k*phi), floor(k*phi) + k), with phi = (1 + sqrt 5)/2. The"
                    + " heaps {0} and {1} differ by k = {2}, and that pair is ({3}, {4}).",
            "必败局面（奇异局势）是黄金数对 (floor(k*phi), floor(k*phi) + k)，其中 phi = (1 + sqrt 5)/2。{0} 与 {1} 相差 k = {2}，对应的数对是 ({3}, {4})。"),
    WYTHOFF_LOST(
            "This is that pair, and no move leads from one golden pair to another.",
            "当前局面正是这个数对，而任何一步都不能从一个黄金数对走到另一个。"),
    WYTHOFF_WON(
            "This is not that pair, and one move reaches the golden pair ({0}, {1}).",
            "当前局面不是这个数对，一步就能走到黄金数对 ({0}, {1})。"),
    FIBONACCI_SUM(
            "As a sum of Fibonacci numbers with no two neighbours (Zeckendorf), {0} = {1}.",
            "把 {0} 写成互不相邻的斐波那契数之和（齐肯多夫表示）：{0} = {1}。"),
    FIBONACCI_WON(
            "The smallest term, {0}, is within the limit of {1}. Take it: any next term is more than twice as large,"
                    + " out of the opponent's reach.",
            "最小的一项 {0} 不超过上限 {1}。取走它：下一项（如果有）大于它的两倍，对手取不完。"),
    FIBONACCI_LOST(
            "The smallest term, {0}, is above the limit of {1}. After any smaller take, the opponent can take the"
                    + " smallest term of what is left.",
            "最小的一项 {0} 超过了上限 {1}。无论取多少，对手都能取走剩余部分的最小一项。"),
    ONE_AT_A_TIME(
            "Every move takes one stone, so {0} stones last {0} moves, and the nim value is {0} mod 2 = {1}.",
            "每步恰好取一个，{0} 个石子正好走 {0} 步，SG 值为 {0} mod 2 = {1}。"),
    TAKE_ALL(
            "Any number of the {0} stones can go in one move, even all, so the nim value is {0}, as in Nim.",
            "这 {0} 个石子一步可以取任意多个，甚至取完，所以与尼姆堆一样，SG 值为 {0}。"),
    ROW_MIRROR(
            "Take {1} from the middle of the row of {0}, which leaves two rows of {2}. Then mirror each move of the"
                    + " opponent in the other row.",
            "从这排 {0} 个的正中间取 {1} 个，留下两排各 {2} 个；此后对手在一排怎么取，就在另一排对称地取。"),
    RING_MIRROR(
            "A move takes at most {1} of the {0} stones, and leaves one row. The opponent takes its middle, leaving two"
                    + " equal rows, and then mirrors every move. So the ring has nim value 0.",
            "一步最多取 {0} 个中的 {1} 个，环变成一排。对手从正中间取，留下相等的两排，此后对称地模仿每一步。所以这个环的 SG 值为 0。"),
    STAIRCASE_ODD(
            "Only the odd levels count: whatever is moved onto one can be moved on at once. They are Nim heaps:",
            "只有奇数级起作用：对手移到奇数级的石子，可以立刻再往下移。奇数级相当于尼姆堆："),
    STAIRCASE_LEVEL("level {0}", "第 {0} 级"),
    COLOURING_TAILS(
            "Each tail is a game of its own. In row i and column j it is worth lowbit(i+j-1) in the first row or"
                    + " column, and 2^(i+j-2) elsewhere:",
            "每枚反面硬币是一个独立的游戏。第 i 行第 j 列的 SG 值：在第一行或第一列为 lowbit(i+j-1)，其余为 2^(i+j-2)："),
    SPLITTING_BEANS(
            "Each bean is a game of its own, worth the mex of the pairs that it can become. Two beans in a bottle"
                    + " cancel, so only bottles with an odd count matter:",
            "每颗豆子是一个独立的游戏，SG 值是它能变成的各对豆子异或值的 mex。同一瓶中的两颗相互抵消，所以只看豆子数为奇数的瓶子："),
    SPLITTING_BOTTLE("bottle {0}", "{0} 号瓶"),
    OTHERS("{0} more", "其余 {0} 个");

    private final String english;
    private final String chinese;

    TheoremWording(String english, String chinese) {
        this.english = english;
        this.chinese = chinese;
    }

    @Override
    public String template(boolean inChinese) {
        return inChinese ? chinese : english;
    }
}
