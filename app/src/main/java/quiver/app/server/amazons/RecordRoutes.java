package quiver.app.server.amazons;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.record.Archive;
import quiver.amazons.internal.record.GameRecord;
import quiver.amazons.internal.record.RecordFormat;
import quiver.amazons.internal.record.RecordText;
import quiver.app.report.Json;
import quiver.app.report.amazons.MoveTree;
import quiver.app.report.amazons.RecordEncoding;
import quiver.app.server.http.Request;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;
import quiver.support.internal.TextSource;

/** Turns records in any format into JSON, and back. */
final class RecordRoutes {
    private static final String NAME = "the record";
    private static final int MOST_GAMES = 2000;
    private static final int MOST_WARNINGS = 20;
    private static final Pattern TAG = Pattern.compile("(\\w+)=(.*)", Pattern.DOTALL);

    private RecordRoutes() {}

    static Map<String, ?> read(Request request) {
        List<Map<String, ?>> games = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        var start = request.has("fen") || request.has("size") ? AmazonsRoutes.start(request) : null;
        RecordText.read(
                TextSource.of(Messages.concat(NAME), new ByteArrayInputStream(bytes(request)), encodingOf(request)),
                null,
                new Archive.Request(NAME, Archive.EVERY_GAME, start, true),
                record -> {
                    request.budget().check();
                    if (games.size() == MOST_GAMES) {
                        throw new LimitException(NAME + " is past the limit of " + Text.grouped(MOST_GAMES) + " games");
                    }
                    games.add(json(record));
                },
                warning -> {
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
            warnings.add("and " + Text.grouped(more) + " more");
        }
        return Json.object("games", games, "warnings", warnings);
    }

    static Map<String, ?> write(Request request) {
        RecordFormat format = RecordFormat.named(request.text("format", "sgf"));
        Map<String, String> tags = new LinkedHashMap<>();
        for (String text : request.texts("tags")) {
            Matcher tag = TAG.matcher(text);
            if (!tag.matches()) {
                throw new BadInputException("a tag is written NAME=VALUE, not " + Text.quote(text));
            }
            tags.put(tag.group(1), tag.group(2));
        }
        GameRecord record = MoveTree.parse(AmazonsRoutes.start(request), tags, request.texts("tree"));
        RecordEncoding encoding = RecordEncoding.named(request.text("encoding", "utf-8"), "\"encoding\"");
        String text = format.write(record, encoding.charset().name());
        byte[] bytes = encoding.encode(text, request.language().pick(NAME, "棋谱"), request.language());
        return Json.object(
                "text", text, "base64", Base64.getEncoder().encodeToString(bytes), "lost", format.whatIsLost(record));
    }

    private static @Nullable Charset encodingOf(Request request) {
        if (request.has("text")) {
            return UTF_8;
        }
        return request.has("encoding") ? TextSource.encodingNamed(request.text("encoding")) : null;
    }

    private static byte[] bytes(Request request) {
        if (request.has("text") == request.has("base64")) {
            throw new BadInputException("give either \"text\" or \"base64\"");
        }
        try {
            return request.has("text")
                    ? request.text("text").getBytes(UTF_8)
                    : Base64.getDecoder().decode(request.text("base64"));
        } catch (IllegalArgumentException e) {
            throw new BadInputException("\"base64\" is not Base64", e);
        }
    }

    private static Map<String, ?> json(GameRecord record) {
        return Json.object(
                "fen", record.start().fen(),
                "tags",
                        record.tags().entrySet().stream()
                                .map(tag -> tag.getKey() + "=" + tag.getValue())
                                .toList(),
                "tree", MoveTree.format(record));
    }
}
