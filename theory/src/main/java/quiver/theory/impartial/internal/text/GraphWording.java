package quiver.theory.impartial.internal.text;

/** How the first line of an edge list was read. */
public enum GraphWording implements Wording {
    READ_AS_COUNT(
            "Line {0}, {1}, was read as the counts of vertices and edges; --first-line edge reads it as an edge.",
            "第 {0} 行 {1} 被读作顶点数和边数；用 --first-line edge 可把它读作一条边。"),
    READ_AS_EDGE(
            "Line {0}, {1}, was read as an edge, since as counts it does not fit the rest; --first-line header skips it.",
            "第 {0} 行 {1} 被读作一条边，因为作为顶点数和边数它与下文不符；用 --first-line header 可跳过它。"),
    READ_AS_HEADER(
            "Line {0}, {1}, was read as a header; --first-line edge reads it as an edge.",
            "第 {0} 行 {1} 被读作表头；用 --first-line edge 可把它读作一条边。");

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
