package quiver.app.report.workbench;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.app.report.Json;
import quiver.app.report.Language;
import quiver.support.internal.Text;
import quiver.workbench.internal.check.Check.Length;

/** Which lengths of list a check has covered, in words and as JSON. */
public record CheckedLengths(List<Length> lengths, Language language) {
    private static final int MOST_RUNS_SHOWN = 8;

    @Nullable
    public List<Map<String, @Nullable Object>> json() {
        return lengths.isEmpty()
                ? null
                : lengths.stream()
                        .map(each -> Json.object(
                                "length", each.length(),
                                "cases", each.cases(),
                                "largest", each.cases() == 0 ? null : Long.toString(each.largestNumber())))
                        .toList();
    }

    public void print(PrintWriter out) {
        List<Length> tried = lengths.stream().filter(each -> each.cases() > 0).toList();
        if (tried.isEmpty()) {
            return;
        }
        Length longest = tried.get(tried.size() - 1);
        String fewest =
                Text.grouped(tried.stream().mapToInt(Length::cases).min().orElseThrow());
        String largest = Text.grouped(longest.largestNumber());
        out.println(language.pick(
                "Lengths of list tried: " + runsOf(tried) + ", each in " + fewest + " or more cases; at length "
                        + longest.length() + " the numbers go up to " + largest + ".",
                "测试过的列表长度：" + runsOf(tried) + "，每种至少 " + fewest + " 个用例；长度为 " + longest.length() + " 时最大的数是 " + largest
                        + "。"));
        List<Length> untried =
                lengths.stream().filter(each -> each.cases() == 0).toList();
        out.println(
                untried.isEmpty()
                        ? language.pick("For longer lists, set --heaps.", "要测试更长的列表，请设置 --heaps。")
                        : language.pick(
                                "Not tried: " + runsOf(untried)
                                        + ", where no position was found that is valid and small enough to solve.",
                                "未测试的长度：" + runsOf(untried) + "，因为没有找到既合法又小到可以求解的局面。"));
    }

    /** As in "1 to 4, 6". */
    private String runsOf(List<Length> some) {
        List<String> runs = new ArrayList<>();
        for (int from = 0, to = 0; from < some.size(); from = ++to) {
            while (to + 1 < some.size()
                    && some.get(to + 1).length() == some.get(to).length() + 1) {
                to++;
            }
            runs.add(some.get(from).length()
                    + (to == from
                            ? ""
                            : language.pick(" to ", " 到 ") + some.get(to).length()));
        }
        if (runs.size() > MOST_RUNS_SHOWN) {
            runs.subList(MOST_RUNS_SHOWN - 1, runs.size() - 1).clear();
            runs.add(MOST_RUNS_SHOWN - 1, "...");
        }
        return String.join(language.pick(", ", "、"), runs);
    }
}
