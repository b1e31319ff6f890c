package quiver.amazons.internal.record;

import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.io.BufferedReader;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quiver.amazons.GameRecord;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.notation.Botzone;
import quiver.amazons.internal.record.Draft.Frame;
import quiver.amazons.internal.record.Draft.Written;
import quiver.support.BadInputException;
import quiver.support.Message;
import quiver.support.internal.Text;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.jr.ob.JSON;

/** JSON values one after another: Botzone's matches, bare logs or bots' inputs, or Quiver's own {@code --json}. */
final class JsonGameReader {
    static final class Format implements RecordFormat {
        private static final Pattern OPENING = Pattern.compile("\\s*+(?:\\[\\s*+)?\\{\\s*+\"\\w++\"\\s*+:");

        @Override
        public boolean recognises(String start) {
            return OPENING.matcher(start).lookingAt();
        }

        @Override
        public void read(BufferedReader in, Archive archive) {
            int line = 1;
            try (JsonParser parser = JSON.std.createParser(in)) {
                while (archive.wantsMore() && parser.nextToken() != null) {
                    line = parser.currentTokenLocation().getLineNr();
                    JsonGameReader reader = new JsonGameReader(line);
                    Object value = JSON.std.anyFrom(parser);
                    archive.add(() -> reader.draft(value));
                }
            } catch (JacksonException e) {
                Message cause = RECORDS.say("json.bad", Text.quote(String.valueOf(e.getOriginalMessage())));
                throw Source.error(
                        e.getLocation() == null ? line : e.getLocation().getLineNr(), cause);
            }
        }
    }

    private final Draft draft = new Draft();
    private final int line;

    private JsonGameReader(int line) {
        this.line = line;
    }

    private Draft draft(@Nullable Object value) {
        try {
            if (value instanceof Map<?, ?> input && input.containsKey("requests")) {
                Botzone.history(input).forEach(this::add);
                draft.start = draft.moves.isEmpty() ? Position.start(8, 8) : null;
            } else if (field(value, "fen") instanceof String fen && field(value, "moves") instanceof List<?> moves) {
                Position start = Position.fromFen(fen);
                draft.start = start;
                moves.forEach(text -> {
                    Move move = start.parseMove(String.valueOf(text));
                    draft.moves.add(new Written(Frame.SQUARES, move, move.toString(), line));
                });
            } else if ((value instanceof List ? value : field(value, "log")) instanceof List<?> log) {
                readLog(log);
                readPlayers(field(value, "players"));
            } else {
                throw RECORDS.badInput("json.empty");
            }
            return draft;
        } catch (BadInputException e) {
            throw Source.error(line, RECORDS.say("json.after", draft.moves.size(), e.reason()));
        }
    }

    private void readLog(List<?> log) {
        for (int i = 0; i < log.size(); i++) {
            Object display = field(field(log.get(i), "output"), "display");
            if (field(display, "winner") instanceof Integer winner) {
                draft.tag(GameRecord.RESULT, winner == 0 ? GameRecord.WHITE_WON : GameRecord.BLACK_WON);
            }
            if (field(log.get(i), "output") != null) {
                continue;
            }
            Object turn = field(log.get(i), field(log.get(i), "0") != null ? "0" : "1");
            Object answer = field(turn, field(turn, "response") != null ? "response" : "content");
            Object forfeit =
                    i + 1 < log.size() ? field(field(field(log.get(i + 1), "output"), "display"), "err") : null;
            if (forfeit != null) {
                draft.addComment("The next player forfeited (" + forfeit + ")"
                        + (answer == null ? "." : " with the answer " + answer + "."));
            } else {
                Move move = Botzone.fromJson(answer);
                if (move == null) {
                    throw RECORDS.badInput("json.no.move");
                }
                add(move);
            }
        }
        draft.start = draft.moves.isEmpty() ? Position.start(8, 8) : null;
    }

    private void readPlayers(@Nullable Object players) {
        for (int i = 0; players instanceof List<?> list && i < Math.min(2, list.size()); i++) {
            Object name = field(list.get(i), field(list.get(i), "bot") != null ? "bot" : "type");
            draft.tag(i == 0 ? GameRecord.WHITE : GameRecord.BLACK, name == null ? "" : name.toString());
        }
    }

    private void add(Move move) {
        draft.moves.add(new Written(Frame.BOTZONE, move, Botzone.line(move), line));
    }

    private static @Nullable Object field(@Nullable Object object, String key) {
        return object instanceof Map<?, ?> map ? map.get(key) : null;
    }
}
