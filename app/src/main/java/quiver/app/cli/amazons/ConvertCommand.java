package quiver.app.cli.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.GameRecord;
import quiver.amazons.internal.record.RecordEncoding;
import quiver.amazons.internal.record.RecordFormats;
import quiver.amazons.internal.record.WritableFormat;
import quiver.amazons.record.Records;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Subcommand;
import quiver.app.report.amazons.RecordReport;
import quiver.support.BadInputException;
import quiver.support.Message;
import quiver.support.Progress;
import quiver.support.internal.AtomicFiles;
import quiver.support.internal.FileErrors;
import quiver.support.internal.Messages;
import quiver.support.internal.TextSource;

final class ConvertCommand extends Subcommand {
    /** picocli asks only for help and completion, so other runs do not load the formats for it. */
    static final class FormatNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Records.formats().iterator();
        }
    }

    @Mixin
    private ConvertOptions given = new ConvertOptions();

    @Option(names = "--to", paramLabel = "FORMAT", completionCandidates = FormatNames.class)
    private @Nullable String formatName;

    @Option(names = "--out", paramLabel = "FILE")
    private @Nullable Path output;

    @Option(names = "--skip-illegal")
    private boolean skipIllegal;

    @Option(names = "--json")
    private boolean json;

    private int converted;
    private boolean warnedOfLoss;

    @Override
    protected int run() {
        WritableFormat format =
                formatName != null ? RecordFormats.named(formatName) : RecordFormats.forFile(String.valueOf(output));
        if (json && output != null) {
            throw AMAZONS.badInput("json.or.out");
        }
        if (json) {
            // JSON is always UTF-8, so a name can only be meant for the input.
            if (given.shortEncodingName != null) {
                given.suggestEncoding(TextSource.encodingNamed(given.shortEncodingName));
            }
            GameRecord record = given.record(console());
            Optional<String> text = Optional.ofNullable(formatName).map(name -> Records.write(record, name));
            console().print(RecordReport.of(record, text), true);
            return ExitStatus.ANSWERED;
        }
        RecordEncoding encoding = outputEncoding();
        if (output != null) {
            AtomicFiles.write(
                    output,
                    out -> convert(format, encoding, out, console().budget().progress()));
        } else {
            try {
                convert(format, encoding, new BufferedOutputStream(console().bytesOut(), 1 << 16), Progress.NONE);
            } catch (IOException e) {
                throw FileErrors.cannot("write", Messages.STANDARD_OUTPUT, e);
            }
        }
        return ExitStatus.ANSWERED;
    }

    private RecordEncoding outputEncoding() {
        try {
            return RecordEncoding.named(Objects.requireNonNullElse(given.shortEncodingName, "utf-8"), "--encoding");
        } catch (BadInputException e) {
            throw new BadInputException(AMAZONS.say("output.encoding", e.reason()), e);
        }
    }

    private void convert(WritableFormat format, RecordEncoding encoding, OutputStream out, Progress progress)
            throws IOException {
        try {
            given.forEachRecord(console(), skipIllegal, record -> {
                progress.report("games", ++converted, 0);
                write(record, format, encoding, out);
            });
        } finally {
            out.flush();
        }
    }

    private void write(GameRecord record, WritableFormat format, RecordEncoding encoding, OutputStream out) {
        Optional<Message> lost = format.whatIsLost(record);
        if (lost.isPresent() && !warnedOfLoss) {
            console().warn(AMAZONS.say("lost", lost.get()));
            warnedOfLoss = true;
        }
        String text = format.write(record, encoding.charset().name());
        try {
            out.write(encoding.encode(text, AMAZONS.say("game.number", converted)));
        } catch (IOException e) {
            throw FileErrors.cannot("write", output == null ? Messages.STANDARD_OUTPUT : output, e);
        }
    }
}
