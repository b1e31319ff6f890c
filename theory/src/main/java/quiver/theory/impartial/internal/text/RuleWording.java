package quiver.theory.impartial.internal.text;

/** Why a typed move is refused, and each game's rule. */
public enum RuleWording implements Wording {
    ILLEGAL("{0} is not legal. {1}", "{0} 不合法。{1}"),
    NOT_UNDERSTOOD("{0} is not a legal move. {1} Type help or moves.", "{0} 不是合法的走法。{1}可以输入 help 或 moves。"),
    NO_SUCH_PART("The position has no part {0}.", "局面中没有 {0}。"),
    NO_CHANGE("A move must change one of the parts that are there.", "一步棋必须改变现有的某一个部分。"),
    ONE_PART(
            "A move changes only one part. Type the whole position after it, or the change, as in 3 -> 1.",
            "一步棋只能改变一个部分。请输入走完后的整个局面，或像 3 -> 1 这样写出变化。"),
    AMBIGUOUS("That could be \"{0}\" or \"{1}\".", "这可能指“{0}”，也可能指“{1}”。"),
    OWN_RULES("The rules have no such move.", "规则中没有这样的走法。"),
    NIM("A move takes at least one stone from one heap.", "每步从一堆中至少取一个。"),
    BASH("A move takes 1 to {0} stones from one heap.", "每步从一堆中取 1 到 {0} 个。"),
    SUBTRACTION("A move takes one of these amounts from one heap: {0}.", "每步从一堆中取以下数量之一：{0}。"),
    WYTHOFF("A move takes from one heap, or the same amount from both.", "每步从一堆中取任意个，或从两堆中取同样多个。"),
    FIBONACCI(
            "A move takes from 1 up to the limit, and the next limit is twice the take.",
            "每步至少取 1 个，且不超过上限；新的上限是所取数量的两倍。"),
    ADJACENT("A move takes 1 to {0} adjacent stones.", "每步取相邻的 1 到 {0} 个。"),
    STAIRCASE("A move takes stones from one level to the level just below.", "每步把某一级上的若干石子移到下一级。"),
    OCTAL(
            "A move takes a whole heap of size {0}; or takes {1} and leaves one heap; or takes {2} and leaves two.",
            "每步可以：取走大小为 {0} 的整堆；或取 {1} 个并剩下一堆；或取 {2} 个并分成两堆。"),
    EITHER("{0} or {1}", "{0} 或 {1}"),
    NO_AMOUNT("(none)", "（无）"),
    GRUNDY("A move splits one heap into two of different sizes.", "每步把一堆分成数量不同的两堆。"),
    COLOURING(
            "A move flips connected coins. One of them must be a tail, with none of the others below it or to its"
                    + " right.",
            "每步翻转一个连通块，其中须有一枚反面硬币，其余硬币都不在它的下方或右方。"),
    SPLITTING(
            "A move takes a bean from bottle i, and adds one each to bottles j and k, where i < j <= k.",
            "每步从 i 号瓶取一颗豆子，向 j 号瓶和 k 号瓶各放一颗，其中 i < j <= k。"),
    GRAPH("A move takes one token along one edge.", "每步把一枚棋子沿一条边移动。");

    private final String english;
    private final String chinese;

    RuleWording(String english, String chinese) {
        this.english = english;
        this.chinese = chinese;
    }

    @Override
    public String template(boolean inChinese) {
        return inChinese ? chinese : english;
    }
}
