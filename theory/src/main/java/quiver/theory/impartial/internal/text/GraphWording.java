package quiver.theory.impartial.internal.text;

/** How a graph file was read, where it could have been meant in another way. */
public enum GraphWording implements Wording {
    READ_AS_COUNT(
            "Line {0}, {1}, was read as the counts of vertices and edges; --first-line edge reads it as an edge.",
            "第 {0} 行 {1} 被读作顶点数和边数；用 --first-line edge 可把它读作一条边。"),
    READ_AS_EDGE(
            "Line {0}, {1}, was read as an edge, since as counts it does not fit the rest; --first-line header skips it.",
            "第 {0} 行 {1} 被读作一条边，因为作为顶点数和边数它与下文不符；用 --first-line header 可跳过它。"),
    READ_AS_HEADER(
            "Line {0}, {1}, was read as a header; --first-line edge reads it as an edge.",
            "第 {0} 行 {1} 被读作表头；用 --first-line edge 可把它读作一条边。"),
    READ_AS_TITLE("{0}, above the digraph, was read as a title.", "digraph 之前的 {0} 被读作标题。"),
    READ_AS_NEIGHBOURS(
            "Line {0}, {1}, was read as a vertex and the vertices that it moves to.", "第 {0} 行 {1} 被读作一个顶点和它能走到的顶点。"),
    READ_AS_NAMES(
            "In line {0}, {1}, a bracket or a colon was read as part of a name; an edge is FROM TO, (FROM, TO) or FROM: TO.",
            "第 {0} 行 {1} 中的括号或冒号被读作名字的一部分；边应写作 FROM TO、(FROM, TO) 或 FROM: TO。"),
    READ_AS_COMMENT(
            "Line {0}, {1}, was read as a comment; with its first name in double quotes, it is an edge.",
            "第 {0} 行 {1} 被读作注释；给第一个名字加上双引号，它就是一条边。"),
    ENDS_IN_COMMENT(
            "Line {0} was read as {1} and a comment; a name with # in it needs double quotes.",
            "第 {0} 行被读作 {1} 加上注释；含 # 的名字要加双引号。"),
    SIGN_IN_NAME(
            "Line {0}, {1}, was read as an edge; a comment has a space after its sign.",
            "第 {0} 行 {1} 被读作一条边；注释的符号后要有空格。"),
    LOOKALIKES("{0} and {1} look alike, and were read as two vertices.", "{0} 和 {1} 很相像，但被读作两个顶点。"),
    ENCODING_GUESSED(
            "The encoding was guessed to be {0}; if the names look wrong, --encoding names another, such as gbk.",
            "文件的编码被推测为 {0}；如果名字显示有误，可用 --encoding 指定，例如 gbk。"),
    BOTH("{0} {1}", "{0}{1}");

    private final String english;
    private final String chinese;

    GraphWording(String english, String chinese) {
        this.english = english;
        this.chinese = chinese;
    }

    @Override
    public String template(boolean inChinese) {
        return inChinese ? chinese : english;
    }
}
