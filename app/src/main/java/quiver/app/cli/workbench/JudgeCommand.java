package quiver.app.cli.workbench;

import java.io.PrintWriter;
import java.util.Iterator;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import quiver.app.cli.EncodingOption;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Subcommand;
import quiver.support.internal.Text;
import quiver.workbench.internal.judge.JudgeFormat;
import quiver.workbench.internal.judge.JudgeFormats;

public final class JudgeCommand extends Subcommand {
    @Parameters(paramLabel = "FORMAT", arity = "0..2", completionCandidates = FormatNames.class)
    private List<String> name = List.of();

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    /** Only completion reads them, so other commands do not load the formats. */
    static final class FormatNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return JudgeFormats.names().iterator();
        }
    }

    @Override
    protected int run() {
        PrintWriter out = out();
        if (name.isEmpty()) {
            for (JudgeFormat format : JudgeFormats.all()) {
                console().printer().line(Text.alignLeft(format.name(), 12), " ", format.game());
            }
            return ExitStatus.ANSWERED;
        }
        JudgeFormat format = JudgeFormats.named(String.join(" ", name));
        encoding.standardInput(console()).read((in, doubt) -> {
            // Judges compare bytes, so lines end the same way on every system.
            format.run(in, line -> out.append(line).append('\n'), console().budget());
            return true;
        });
        return ExitStatus.ANSWERED;
    }
}
