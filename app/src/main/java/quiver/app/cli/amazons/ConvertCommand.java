package quiver.app.cli.amazons;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.Move;
import quiver.amazons.Side;
import quiver.amazons.internal.record.GameRecord;
import quiver.amazons.internal.record.RecordFormat;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Subcommand;
import quiver.app.report.Json;
import quiver.app.report.Language;
import quiver.app.report.amazons.RecordEncoding;
import quiver.support.BadInputException;
import quiver.support.Progress;
import quiver.support.internal.AtomicFiles;
import quiver.support.internal.FileErrors;
import quiver.support.internal.Messages;
import quiver.support.internal.TextSource;

@Command(
        description = "Check a record, and write it in another format. Without --game, every game is converted.",
        footer = {"%nExample:", "  quiver amazons convert game.txt --to sgf --out game.sgf"})
final class ConvertCommand extends Subcommand {
    @Mixin
    private RecordOptions given = new RecordOptions();

    @Option(
            names = "--to",
            paramLabel = "FORMAT",
            description = "plain, digits, sgf, ccgc or fen (default: plain, or sgf for such an --out).")
    private @Nullable String formatName;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "Of the output: utf-8 (the default), gbk or gb18030.")
    private @Nullable String encodingName;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write here, whole or not at all, instead of to standard output.")
    private @Nullable Path output;

    @Option(names = "--skip-illegal", description = "Warn of each game that cannot be replayed, and go on.")
    private boolean skipIllegal;

    @Option(names = "--json", description = "Print one game, the first or that of --game, as a JSON object.")
    private boolean json;

    private int converted;
    private boolean warnedOfLoss;

    @Override
    protected int run() {
        RecordFormat format =
                formatName != null ? RecordFormat.named(formatName) : RecordFormat.forFile(String.valueOf(output));
        if (json && output != null) {
            throw new BadInputException("give --json or --out, not both");
        }
        if (json) {
            // JSON is always UTF-8, so a name can only be meant for the input.
            if (encodingName != null) {
                given.suggestEncoding(TextSource.encodingNamed(encodingName));
            }
            printJson(given.record(console(), Language.EN), format);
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
            return RecordEncoding.named(encodingName == null ? "utf-8" : encodingName, "--encoding");
        } catch (BadInputException e) {
            throw new BadInputException(e.getMessage() + "; --input-encoding is the record's own", e);
        }
    }

    private void printJson(GameRecord record, RecordFormat format) {
        var object = Json.object(
                "fen", record.start().fen(),
                "moves", record.moves().stream().map(Move::toString).toList(),
                "winner", record.end().winner().map(Side::key).orElse(null),
                "tags", record.tags(),
                "comment", record.comment(),
                "comments", record.plies().stream().map(GameRecord.Ply::comment).toList());
        if (formatName != null) {
            object.put("text", format.write(record, UTF_8.name()));
        }
        console().printJson(object);
    }

    private void convert(RecordFormat format, RecordEncoding encoding, OutputStream out, Progress progress)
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

    private void write(GameRecord record, RecordFormat format, RecordEncoding encoding, OutputStream out) {
        String lost = format.whatIsLost(record);
        if (!lost.isEmpty() && !warnedOfLoss) {
            console().warn("this format has no place for " + lost + "; sgf keeps them");
            warnedOfLoss = true;
        }
        String text = format.write(record, encoding.charset().name());
        try {
            out.write(encoding.encode(text, "game " + converted, Language.EN));
        } catch (IOException e) {
            throw FileErrors.cannot("write", output == null ? "standard output" : output, e);
        }
    }
}
