package quiver.amazons.internal.record;

import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import quiver.amazons.GameRecord;
import quiver.amazons.Move;
import quiver.amazons.Ply;
import quiver.amazons.Position;
import quiver.support.BadInputException;
import quiver.support.internal.Text;

/**
 * A record's moves as a flat list in PGN's order: a move, its comment after {@code #}, then each line that could
 * replace it between {@code (} and {@code )}. A comment at the very start is the game's.
 */
public final class MoveTree {
    private static final String COMMENT = "#";
    private static final String OPEN = "(";
    private static final String CLOSE = ")";
    private static final int MOST_ITEMS = 20_000;
    private static final int MOST_DEPTH = 400;

    private final List<String> items;
    private int next;

    private MoveTree(List<String> items) {
        this.items = items;
    }

    public static List<String> format(GameRecord record) {
        MoveTree tree = new MoveTree(new ArrayList<>());
        tree.addComment(record.comment());
        tree.addLine(record.plies());
        return withinLimit(tree.items);
    }

    /** Checks every move, in variations too. */
    public static GameRecord parse(Position start, Map<String, String> tags, List<String> items) {
        MoveTree tree = new MoveTree(withinLimit(items));
        try {
            GameRecord record = new GameRecord(start, tags, tree.takeComment(), tree.takeLine(start, 0));
            if (tree.take(CLOSE)) {
                throw RECORDS.badInput("tree.close");
            }
            return record;
        } catch (BadInputException e) {
            throw new BadInputException(RECORDS.say("tree.item", tree.next, e.reason()), e);
        }
    }

    private static List<String> withinLimit(List<String> items) {
        if (items.size() > MOST_ITEMS) {
            throw RECORDS.pastLimit("tree.long", Text.grouped(MOST_ITEMS));
        }
        return items;
    }

    private void addLine(List<Ply> plies) {
        for (Ply ply : plies) {
            items.add(ply.move().toString());
            addComment(ply.comment());
            for (List<Ply> variation : ply.variations()) {
                items.add(OPEN);
                addLine(variation);
                items.add(CLOSE);
            }
        }
    }

    private void addComment(String comment) {
        if (!comment.isEmpty()) {
            items.add(COMMENT + comment);
        }
    }

    private List<Ply> takeLine(Position start, int depth) {
        if (depth > MOST_DEPTH) {
            throw RECORDS.pastLimit("tree.deep", MOST_DEPTH);
        }
        List<Ply> plies = new ArrayList<>();
        for (Position position = start; next < items.size() && !items.get(next).equals(CLOSE); ) {
            Move move = position.parseMove(items.get(next++));
            Position after = position.play(move);
            String comment = takeComment();
            List<List<Ply>> variations = new ArrayList<>();
            while (take(OPEN)) {
                List<Ply> variation = takeLine(position, depth + 1);
                if (!take(CLOSE) || variation.isEmpty()) {
                    throw RECORDS.badInput("tree.open");
                }
                variations.add(variation);
            }
            plies.add(new Ply(move, comment, variations));
            position = after;
        }
        return plies;
    }

    private String takeComment() {
        return next < items.size() && items.get(next).startsWith(COMMENT)
                ? items.get(next++).substring(COMMENT.length())
                : "";
    }

    private boolean take(String bracket) {
        boolean found = next < items.size() && items.get(next).equals(bracket);
        next += found ? 1 : 0;
        return found;
    }
}
