package quiver.app.server.amazons;

import static java.nio.charset.StandardCharsets.UTF_8;
import static quiver.app.report.amazons.AmazonsWords.AMAZONS;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quiver.amazons.GameRecord;
import quiver.amazons.Position;
import quiver.amazons.internal.record.Archive;
import quiver.amazons.internal.record.MoveTree;
import quiver.amazons.internal.record.RecordEncoding;
import quiver.amazons.internal.record.RecordFormats;
import quiver.amazons.internal.record.RecordText;
import quiver.amazons.internal.record.WritableFormat;
import quiver.app.server.http.Request;
import quiver.support.BadInputException;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;
import quiver.support.internal.TextSource;

/** Turns records in any format into JSON, and back. */
public final class RecordRoutes {
    private static final Message NAME = AMAZONS.say("the.record");
    private static final String USUAL_FORMAT = "sgf";
    private static final int MOST_GAMES = 2000;
    private static final int MOST_WARNINGS = 20;
    private static final Pattern TAG = Pattern.compile("(\\w+)=(.*)", Pattern.DOTALL);

    public record Formats(List<Format> formats) {}

    public record Format(String name, Message title, String extension) {}

    public record Read(List<ReadGame> games, List<Message> warnings) {}

    /** {@code tags} are {@code NAME=VALUE}, and {@code tree} is a {@link MoveTree}. */
    public record ReadGame(Position fen, List<String> tags, List<String> tree) {}

    public record Written(String text, String base64, Message lost) {}

    private RecordRoutes() {}

    /** The formats that hold a whole game, the usual one first. */
    static Formats formats() {
        return new Formats(RecordFormats.writable().stream()
                .filter(format -> format.detail() != WritableFormat.Detail.LAST_POSITION)
                .sorted(Comparator.comparing(format -> !format.name().equals(USUAL_FORMAT)))
                .map(format -> new Format(format.name(), format.title(), format.extension()))
                .toList());
    }

    static Read read(Request request) {
        List<ReadGame> games = new ArrayList<>();
        List<Message> warnings = new ArrayList<>();
        var start = request.has("fen") || request.has("size") ? AmazonsRoutes.start(request) : null;
        TextSource source = TextSource.of(NAME, new ByteArrayInputStream(bytes(request)), encodingOf(request));
        Consumer<GameRecord> keep = record -> {
            request.budget().check();
            if (games.size() == MOST_GAMES) {
                throw AMAZONS.pastLimit("route.games", NAME, Text.grouped(MOST_GAMES));
            }
            List<String> tags = new ArrayList<>();
            record.tags().forEach((name, value) -> tags.add(name + "=" + value));
            games.add(new ReadGame(record.start(), tags, MoveTree.format(record)));
        };
        RecordText.read(source, null, new Archive.Request(NAME, Archive.EVERY_GAME, start, true), keep, warning -> {
            request.budget().check();
            warnings.add(warning);
        });
        if (games.isEmpty()) {
            // Every game was left out, and the last warning says why.
            throw new BadInputException(warnings.get(warnings.size() - 1));
        }
        if (warnings.size() > MOST_WARNINGS) {
            int more = warnings.size() - MOST_WARNINGS;
            warnings.subList(MOST_WARNINGS, warnings.size()).clear();
            warnings.add(AMAZONS.say("route.more", Text.grouped(more)));
        }
        return new Read(games, warnings);
    }

    static Written write(Request request) {
        WritableFormat format = RecordFormats.named(request.text("format", USUAL_FORMAT));
        Map<String, String> tags = new LinkedHashMap<>();
        for (String text : request.texts("tags")) {
            Matcher tag = TAG.matcher(text);
            if (!tag.matches()) {
                throw AMAZONS.badInput("route.tag", Text.quote(text));
            }
            tags.put(tag.group(1), tag.group(2));
        }
        GameRecord record = MoveTree.parse(AmazonsRoutes.start(request), tags, request.texts("tree"));
        RecordEncoding encoding = RecordEncoding.named(request.text("encoding", "utf-8"), "\"encoding\"");
        String text = format.write(record, encoding.charset().name());
        String base64 = Base64.getEncoder().encodeToString(encoding.encode(text, NAME));
        return new Written(text, base64, format.whatIsLost(record).orElse(Messages.NONE));
    }

    private static @Nullable Charset encodingOf(Request request) {
        if (request.has("text")) {
            return UTF_8;
        }
        return request.has("encoding") ? TextSource.encodingNamed(request.text("encoding")) : null;
    }

    private static byte[] bytes(Request request) {
        if (request.has("text") == request.has("base64")) {
            throw AMAZONS.badInput("route.text");
        }
        try {
            return request.has("text")
                    ? request.text("text").getBytes(UTF_8)
                    : Base64.getDecoder().decode(request.text("base64"));
        } catch (IllegalArgumentException e) {
            throw new BadInputException(AMAZONS.say("route.base64"), e);
        }
    }
}
