package quiver.amazons.internal.record;

import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.amazons.GameRecord;
import quiver.amazons.Piece;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.Square;
import quiver.amazons.internal.record.Draft.Frame;
import quiver.amazons.internal.record.Draft.Written;
import quiver.amazons.internal.record.SgfParser.Node;
import quiver.amazons.internal.record.SgfParser.Tree;
import quiver.support.BadInputException;
import quiver.support.internal.Text;

/** SGF's meaning for Amazons: the standard, PlayStrategy's dialect and KataGo's three nodes a move. */
final class SgfReader {
    static final String DESCRIPTION = "Description";

    /** Tags by property, for a record whose first mover is B. */
    static final List<Map.Entry<String, String>> TAGS = List.of(
            Map.entry("PB", GameRecord.WHITE),
            Map.entry("PW", GameRecord.BLACK),
            Map.entry("EV", GameRecord.EVENT),
            Map.entry("PC", GameRecord.SITE),
            Map.entry("DT", GameRecord.DATE),
            Map.entry("GN", GameRecord.TITLE),
            Map.entry("RO", "Round"),
            Map.entry("GC", DESCRIPTION));

    static final String APPLICATION = "Quiver";
    private static final Position FULL_BOARD = Position.empty(Position.LARGEST_SIDE, Position.LARGEST_SIDE);

    private static final Pattern SWALLOWED = Pattern.compile(";\\s*+[BW]\\[[a-j]{2,6}$");

    private final Draft draft = new Draft();
    private final Archive archive;

    private SgfReader(Archive archive) {
        this.archive = archive;
    }

    static void read(Source source, Archive archive) throws IOException {
        SgfParser parser = new SgfParser(source);
        while (archive.wantsMore()) {
            Tree game = parser.nextGame();
            if (game == null) {
                return;
            }
            archive.add(() -> new SgfReader(archive).draft(game));
        }
    }

    private Draft draft(Tree game) {
        Node root = game.nodes().get(0);
        if (!List.of("", "1", "18").contains(root.first("GM").strip())) {
            throw Source.error(root.line(), RECORDS.say("sgf.other", Text.quote(root.first("GM"))));
        }
        List<Node> main = mainLine(game);
        List<Node> opening = main.stream().takeWhile(node -> !isMove(node)).toList();
        String named = opening.stream()
                .map(node -> node.first("PL"))
                .filter(side -> !side.isEmpty())
                .findFirst()
                .orElse("B");
        boolean blackStarts =
                opening.size() < main.size() ? main.get(opening.size()).has("B") : !named.equalsIgnoreCase("W");
        // Quiver writes White as B even from a position with Black to move; PlayStrategy's FEN has White as W.
        boolean blackIsWhite = root.first("AP").startsWith(APPLICATION) || !root.has("IP") && blackStarts;
        try {
            draft.start = start(root, opening, blackIsWhite, blackStarts == blackIsWhite ? Side.WHITE : Side.BLACK);
        } catch (BadInputException e) {
            throw Source.error(root.line(), e.reason());
        }
        TAGS.forEach(tag -> draft.tag(tag.getValue(), root.first(tag.getKey())));
        String result = root.first("RE").toUpperCase(Locale.ROOT);
        draft.tag(
                GameRecord.RESULT,
                result.startsWith("B+") ? GameRecord.WHITE_WON : result.startsWith("W+") ? GameRecord.BLACK_WON : "");
        if (!blackIsWhite) {
            draft.swapColours();
        }
        draft.tag(GameRecord.RESULT, Headers.result(result));
        addLine(game, draft.moves, new ArrayList<>(), true);
        return draft;
    }

    private static List<Node> mainLine(Tree game) {
        List<Node> nodes = new ArrayList<>(game.nodes());
        for (Tree tree = game;
                !tree.branches().isEmpty();
                tree = tree.branches().get(0)) {
            nodes.addAll(tree.branches().get(0).nodes());
        }
        return nodes;
    }

    private static boolean setsUp(Node node) {
        return node.has("AB") || node.has("AW") || node.has("AA") || node.has("AE");
    }

    private static boolean isMove(Node node) {
        return node.has("B") || node.has("W");
    }

    private static @Nullable Position start(Node root, List<Node> opening, boolean blackIsWhite, Side mover) {
        if (root.has("IP")) {
            return Position.fromFen(root.first("IP"));
        }
        String size = root.has("SZ") ? Text.halfWidth(root.first("SZ")).strip() : "10";
        if (!size.matches("\\d{1,4}(:\\d{1,4})?")) {
            throw RECORDS.badInput("sgf.size", Text.quote(size));
        }
        int width = Integer.parseInt(size.split(":")[0]);
        int height = Integer.parseInt(size.substring(size.indexOf(':') + 1));

        if (!root.has("SZ") && opening.stream().noneMatch(SgfReader::setsUp) && mover == Side.WHITE) {
            return null;
        }
        boolean setUpLater = opening.stream().anyMatch(node -> node.has("AB") && node.has("AW"));
        Position position = setsUp(root) || setUpLater ? Position.empty(width, height) : Position.start(width, height);
        for (Node node : opening) {
            position = place(position, node.all("AE"), Piece.NONE);
            position = place(position, node.all("AA"), Piece.ARROW);
            position = place(position, node.all(blackIsWhite ? "AB" : "AW"), Piece.WHITE_AMAZON);
            position = place(position, node.all(blackIsWhite ? "AW" : "AB"), Piece.BLACK_AMAZON);
        }
        return position.withSideToMove(mover);
    }

    private static Position place(Position before, List<String> areas, Piece piece) {
        Position position = before;
        Stream<String> named = areas.stream().map(String::strip).filter(area -> !area.isEmpty());
        for (String area : named.distinct().toList()) {
            if (!area.matches("[a-jA-J]{2}(:[a-jA-J]{2})?")) {
                throw RECORDS.badInput("sgf.point", Text.quote(area));
            }
            int first = Written.letters(area, 0);
            int last = Written.letters(area, area.length() - 2);
            if (Math.max(first % 100, last % 100) >= position.height()) {
                throw RECORDS.badInput("sgf.below", Text.quote(area));
            }
            for (int file = Math.min(first, last) / 100; file <= Math.max(first, last) / 100; file++) {
                for (int row = Math.min(first % 100, last % 100); row <= Math.max(first % 100, last % 100); row++) {
                    position = position.with(new Square(file, position.height() - 1 - row), piece);
                }
            }
        }
        return position;
    }

    /** Adds a tree's moves to {@code line}. {@code points} holds the nodes of a move that KataGo has begun. */
    private void addLine(Tree tree, List<Written> line, List<Node> points, boolean isMain) {
        Comment waiting = new Comment();
        for (Node node : tree.nodes()) {
            if (setsUp(node) && !(isMain && line.isEmpty())) {
                throw Source.error(node.line(), RECORDS.say("sgf.late.set.up"));
            }
            if (isMove(node)) {
                addMove(node, line, points);
            }
            warnOfHiddenMove(node);
            waiting.add(node.first("C"));
            if (points.isEmpty() && !line.isEmpty()) {
                line.get(line.size() - 1).comment.add(waiting.take());
            } else if (points.isEmpty() && isMain) {
                draft.addComment(waiting.take());
            }
        }
        if (tree.branches().isEmpty() && !points.isEmpty()) {
            throw Source.error(
                    points.get(0).line(), RECORDS.say("sgf.three.points", Text.quote(valueOf(points.get(0)))));
        }
        int fork = line.size();
        for (Tree branch : tree.branches()) {
            // Until some branch holds a move, the next one is still the main line.
            boolean continues = line.size() == fork;
            List<Written> variation = continues ? line : new ArrayList<>();
            addLine(branch, variation, new ArrayList<>(points), isMain && continues);
            if (!continues && !variation.isEmpty()) {
                List<List<Written>> siblings = line.get(fork).variations;
                siblings.add(variation);
                siblings.addAll(variation.get(0).variations);
                variation.get(0).variations.clear();
            }
        }
    }

    /** A backslash at the end of a name swallows the next move, and an unknown property may hold one. */
    private void warnOfHiddenMove(Node node) {
        node.properties().forEach((name, values) -> {
            String value = values.get(0);
            boolean alone = node.properties().size() == 1 && !isMove(node) && !name.equals("C");
            if (alone && value.matches("[a-j]{6}")
                    || value.indexOf('[') > 0 && SWALLOWED.matcher(value).find()) {
                archive.warn(node.line(), RECORDS.say("sgf.hidden", Text.quote(name + "[" + value + "]")));
            }
        });
    }

    private static String valueOf(Node move) {
        return Text.halfWidth(move.first(move.has("B") ? "B" : "W")).strip();
    }

    private static void addMove(Node node, List<Written> line, List<Node> points) {
        String value = valueOf(node);
        if (node.all("B").size() + node.all("W").size() > 1) {
            throw Source.error(node.line(), RECORDS.say("sgf.two.moves", Text.quote(value)));
        }
        // The loser's pass or resignation closes a record; a move after it is then illegal for being out of turn.
        if (value.isEmpty() || value.equals("tt") || value.equalsIgnoreCase("resign")) {
            return;
        }
        boolean letters = value.chars().allMatch(c -> c < 128 && Character.isLetter(c));
        if (letters && value.length() == 2) {
            points.add(node);
            if (points.size() < 3) {
                return;
            }
            value = valueOf(points.get(0)) + valueOf(points.get(1)) + value;
            points.clear();
        }
        if (!points.isEmpty()) {
            throw Source.error(node.line(), RECORDS.say("sgf.inside", Text.quote(value)));
        }
        if (letters && value.length() == 6) {
            line.add(new Written(Frame.LETTERS, value, node.line(), Written.sixLetters(value, 0)));
            return;
        }
        try {
            line.add(new Written(Frame.SQUARES, FULL_BOARD.parseMove(value), value, node.line()));
        } catch (BadInputException e) {
            throw Source.error(node.line(), RECORDS.say("unreadable", Text.quote(value)));
        }
    }
}
