package quiver.app.server.partizan;

import org.jspecify.annotations.Nullable;
import quiver.app.report.Json;
import quiver.app.report.partizan.ExpressionReport;
import quiver.app.report.partizan.ValueReport;
import quiver.app.server.http.Request;
import quiver.app.server.http.Route;
import quiver.support.LimitException;
import quiver.support.internal.Text;
import quiver.theory.partizan.GameValue;

/** {@code /api/workbench/value}: the value of an expression, with its thermograph. */
public final class ValueRoute {
    public static final Route ROUTE = Route.search("workbench/value", ValueRoute::answer);

    /** {@code plot} is null for a thermograph that is too large to draw. */
    public record PlottedValue(
            @Json.Inline ExpressionReport report, @Nullable String plot) {}

    private ValueRoute() {}

    private static PlottedValue answer(Request request) {
        String expression = request.text("expression");
        var report = ExpressionReport.of(
                expression, request.has("compare") ? request.text("compare") : null, request.budget());
        return new PlottedValue(report, plotOf(report.value(), Text.quote(expression), request));
    }

    static @Nullable String plotOf(GameValue value, String name, Request request) {
        try {
            return ValueReport.plot(value, name, request.plotWidth(), request.locale());
        } catch (LimitException tooLargeToDraw) {
            return null;
        }
    }
}
