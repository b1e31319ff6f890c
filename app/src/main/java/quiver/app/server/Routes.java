package quiver.app.server;

import java.util.List;
import java.util.stream.Stream;
import quiver.app.server.amazons.AmazonsRoutes;
import quiver.app.server.http.Route;
import quiver.app.server.impartial.GameRoutes;
import quiver.app.server.learning.ExerciseRoute;
import quiver.app.server.partizan.BoardRoutes;
import quiver.app.server.partizan.ValueRoute;
import quiver.app.server.workbench.WorkbenchRoutes;

/** Every route of the server. */
public final class Routes {
    private Routes() {}

    public static List<Route> all() {
        return Stream.of(
                        AmazonsRoutes.all(),
                        GameRoutes.all(),
                        WorkbenchRoutes.all(),
                        BoardRoutes.all(),
                        List.of(ValueRoute.ROUTE, ExerciseRoute.ROUTE))
                .flatMap(List::stream)
                .toList();
    }
}
