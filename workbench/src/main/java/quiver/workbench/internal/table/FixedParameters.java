package quiver.workbench.internal.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import quiver.support.internal.Bundle;
import quiver.support.internal.Text;
import quiver.support.internal.WholeNumbers;

/** Reads the values at which a user fixes some of a game's parameters. */
public final class FixedParameters {
    static final Bundle TABLES = new Bundle("quiver.workbench.messages.tables");

    private FixedParameters() {}

    /** Reads arguments such as {@code k=3} or {@code l=2,r=5}. */
    public static Map<String, Long> parse(List<String> arguments) {
        Map<String, Long> parsed = new LinkedHashMap<>();
        for (String argument : arguments) {
            for (String setting : Text.halfWidth(argument).split(",")) {
                String[] sides = setting.split("=", 2);
                if (sides.length < 2) {
                    throw TABLES.badInput("setting", Text.quote(setting));
                }
                parsed.put(sides[0].strip(), WholeNumbers.parseLong(sides[1]));
            }
        }
        return parsed;
    }
}
