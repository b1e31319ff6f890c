package quiver.app;

import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Ranges;
import quiver.app.cli.Subcommand;
import quiver.app.server.Routes;
import quiver.app.server.http.Server;

@Command(
        description = "Serve the page for playing, analysing and learning, to this computer only.",
        footer = {"%nExample:", "  quiver serve --port 8080"})
public final class ServeCommand extends Subcommand {
    @Option(names = "--port", paramLabel = "P", description = "The port (default 7848); 0 picks a free one.")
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
