package quiver.app;

import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Option;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Ranges;
import quiver.app.cli.Subcommand;
import quiver.app.server.Routes;
import quiver.app.server.http.Server;

public final class ServeCommand extends Subcommand {
    @Option(names = "--port", paramLabel = "P")
    private int port = 7848;

    @Override
    protected int run() {
        try (Server server = Server.start(Ranges.within("--port", port, 0, 65_535), Routes.all())) {
            out().println(server.address());
            out().flush();
            while (!Thread.interrupted()) {
                LockSupport.park();
            }
        }
        return ExitStatus.ANSWERED;
    }
}
