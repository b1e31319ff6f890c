package quiver.app.cli;

import picocli.CommandLine.Option;
import quiver.app.report.Report;

/** A command that answers with a report, in words or as JSON. */
public abstract class AnswerCommand extends Subcommand {
    @Option(names = "--json")
    protected boolean json;

    /** Prints the report, and returns the exit status of an answer. */
    protected final int answer(Report report) {
        console().print(report, json);
        return ExitStatus.ANSWERED;
    }
}
