package quiver.theory.impartial.internal.text;

/** The steps of a reason that hold for every game. */
public enum SumWording implements Wording {
    NO_MOVE("There is no move, so the player to move loses.", "已经无法行动，所以先手必败。"),
    TERMINAL("{0} has no move, so its nim value is 0.", "{0} 无法行动，SG 值为 0。"),
    MEX(
            "The moves from {0} reach the nim values {1}. The least one missing (the mex) is {2}.",
            "{0} 的后继局面的 SG 值为 {1}，其中未出现的最小非负整数（mex）是 {2}。"),
    VALUE(
            "{0} has nim value {1}: the least value that none of its moves reaches.",
            "{0} 的 SG 值为 {1}，即后继局面的 SG 值中未出现的最小非负整数。"),
    MORE_PARTS("The other {0} parts are valued in the same way.", "其余 {0} 个部分同理。"),
    XOR("Write the nim values in binary, and add each column without carrying (xor):", "把各个 SG 值写成二进制，按位异或："),
    XOR_HEAPS("Write the heaps in binary, and add each column without carrying (xor):", "把各堆的石子数写成二进制，按位异或："),
    HEAP("heap {0}", "第 {0} 堆"),
    XOR_ZERO(
            "The xor is 0. Every move changes it, and the opponent can always bring it back to 0.",
            "异或和为 0。任何一步都会使它非零，而对手总能把它变回 0。"),
    XOR_NONZERO(
            "The xor is {0}, not 0. A winning move makes it 0: it turns one value v into v xor {0}.",
            "异或和为 {0}，不为 0。必胜走法是把某个值 v 变成 v xor {0}，使异或和为 0。"),
    SINGLE_ZERO("The nim value is 0: every move leaves the opponent a won position.", "SG 值为 0：无论怎么走，留给对手的都是必胜局面。"),
    SINGLE_NONZERO(
            "The nim value is {0}, not 0, so some move leaves the opponent a lost position, of value 0.",
            "SG 值为 {0}，不为 0，所以可以走到 SG 值为 0 的必败局面留给对手。"),
    TWINS(
            "{0} occurs twice. The two cancel: answer each move in one with the same move in the other.",
            "{0} 出现两次，二者抵消：对手在一个里怎么走，就在另一个里照着走。"),
    REST_CANCELS(
            "The rest of the sum has nim value 0, so whoever wins {0} wins it all.", "其余部分的 SG 值为 0，所以赢下 {0} 的一方赢下全局。"),
    INFINITE(
            "Play from {0} can cycle, and it has no finite value: it is {1}, where the brackets hold the finite values"
                    + " that one move reaches.",
            "从 {0} 出发可能循环，它没有有限的 SG 值，记作 {1}，括号内是一步能到达的有限值。"),
    VALUE_AMONG_CYCLES(
            "{0} has nim value {1}: moves reach every smaller value, and any move that keeps play going can be answered"
                    + " by a move back to value {1}.",
            "{0} 的 SG 值为 {1}：更小的值都能一步到达，而任何拖延的走法都能被应回到值 {1}。"),
    INFINITE_EXIT("One of them is 0, a lost position, so the player to move wins.", "其中有 0，即必败局面，所以先手必胜。"),
    INFINITE_WIN(
            "The other parts xor to {0}, and a move reaches that value, which leaves a total of 0.",
            "其余部分的异或和为 {0}，而一步就能走到这个值，使总和为 0。"),
    INFINITE_DRAW(
            "A win needs a move to value {0}, and there is none. A move that keeps play going never loses.",
            "要获胜必须走到值 {0}，但没有这样的走法；让对局继续下去则不会输。"),
    INFINITE_TWICE(
            "Two parts have no finite value. Whoever is losing one can play on for ever in the other.",
            "有两个部分没有有限值，任何一方都可以在其中一个里一直走下去。"),
    PROGRESS(
            "Play can cycle here, so only moves that are sure to bring the end nearer are listed.",
            "这里可能出现循环，所以只列出一定能推进到终局的走法。"),
    MISERE_NO_MOVE("There is no move, and in misère play that wins.", "已经无法行动；在反常规则下，无法行动的一方获胜。"),
    MISERE_TAME("Bouton's rule for misère Nim holds for this position.", "这个局面适用反常尼姆（Anti-Nim）的 Bouton 定理。"),
    MISERE_EVEN(
            "Every part acts as a heap of 0 or 1, and {0} act as 1. That is even, so the opponent makes the last move"
                    + " and loses.",
            "每个部分都相当于 0 个或 1 个石子的堆，其中 {0} 个相当于 1。这是偶数，对手将走最后一步而输掉。"),
    MISERE_ODD(
            "Every part acts as a heap of 0 or 1, and {0} act as 1. That is odd, so the player to move makes the last"
                    + " move and loses.",
            "每个部分都相当于 0 个或 1 个石子的堆，其中 {0} 个相当于 1。这是奇数，先手将走最后一步而输掉。"),
    NORMAL_WIN("The total is {0}, not 0, which wins in normal play.", "异或和为 {0}，不为 0，正常规则下先手必胜。"),
    NORMAL_LOSS("The total is 0, which loses in normal play.", "异或和为 0，正常规则下先手必败。"),
    MISERE_FIRM(
            "Some part is more than a heap of 0 or 1, so the winner is as in normal play. Play as usual, but when only"
                    + " heaps of 0 and 1 would remain, leave an odd number of 1s.",
            "存在不止 1 个石子的部分，所以胜负与正常规则相同。照常走，但当只会剩下 0 和 1 的堆时，留下奇数个 1。"),
    MISERE_WIN(
            "In misère play nim values do not add by xor, so the whole position was searched ({0} positions). Some"
                    + " move leaves the opponent a lost position.",
            "反常规则下不能用 SG 值异或，因此对整个局面做了完整搜索（{0} 个局面）：存在一步使对手处于必败局面。"),
    MISERE_LOSS(
            "In misère play nim values do not add by xor, so the whole position was searched ({0} positions). The"
                    + " opponent has a winning answer to every move.",
            "反常规则下不能用 SG 值异或，因此对整个局面做了完整搜索（{0} 个局面）：无论怎么走，对手都有必胜的应对。"),
    MISERE_DRAW(
            "A search of all {0} positions shows that neither player can force the other to make the last move.",
            "对全部 {0} 个局面的搜索表明，双方都无法迫使对方走最后一步。");

    private final String english;
    private final String chinese;

    SumWording(String english, String chinese) {
        this.english = english;
        this.chinese = chinese;
    }

    @Override
    public String template(boolean inChinese) {
        return inChinese ? chinese : english;
    }
}
