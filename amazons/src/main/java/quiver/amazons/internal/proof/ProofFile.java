package quiver.amazons.internal.proof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static quiver.amazons.internal.AmazonsMessages.PROOFS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.exact.Answer;
import quiver.support.Budget;
import quiver.support.internal.AtomicFiles;
import quiver.support.internal.Text;
import quiver.support.internal.TextSource;

/** The checkpoint of a {@link ProofTree}: a line of text for each position that was worked on, parents first. */
record ProofFile(Path file, String fen) {
    private static final String TITLE = "quiver proof ";
    private static final String START = "start";
    private static final int LONGEST = 1 << 26;
    private static final Pattern POSITION = Pattern.compile(
            "(?<moves>[^:]+): (?:wins by (?<move>\\S+)|loses|open (?<toWin>-?\\d{1,3}\\.\\d) (?<toLose>-?\\d{1,3}\\.\\d)),"
                    + " work (?<work>\\d{1,18})(?:, odds (?<odds>-?\\d{1,3}\\.\\d\\d))?");

    void save(ProofTree tree) {
        List<String> lines = new ArrayList<>(List.of(TITLE + 1, fen));
        describe(tree.root, START, lines);
        lines.add(checksum(lines));
        AtomicFiles.writeString(file, String.join("\n", lines) + "\n");
    }

    private static void describe(ProofNode node, String moves, List<String> lines) {
        String state = node.isOpen()
                ? String.format(Locale.ROOT, "open %.1f %.1f", node.toWin, node.toLose)
                : node.wins == Answer.YES ? "wins by " + Moves.text(node.winningMove) : "loses";
        String odds =
                node.isOpen() && Float.isFinite(node.odds) ? String.format(Locale.ROOT, ", odds %.2f", node.odds) : "";
        lines.add(moves + ": " + state + ", work " + node.work + odds);
        // A winning move needs no line of its own, unless the replies to it have theirs.
        node.children.stream()
                .filter(child -> node.isOpen() ? child.work > 0 : !child.isOpen())
                .filter(child -> child.move != node.winningMove || !child.children.isEmpty())
                .sorted(Comparator.comparing(child -> Moves.text(child.move)))
                .forEach(child ->
                        describe(child, (node.parent == null ? "" : moves + " ") + Moves.text(child.move), lines));
    }

    private static String checksum(List<String> lines) {
        CRC32 checksum = new CRC32();
        lines.forEach(line -> checksum.update((line + "\n").getBytes(UTF_8)));
        return String.format(Locale.ROOT, "end %08x", checksum.getValue());
    }

    /** Into a new tree. The results are taken on trust; only a certificate checks them. */
    void load(ProofTree tree, Budget budget) {
        List<String> lines = TextSource.of(file, null)
                .readAll(
                        LONGEST,
                        text -> text.lines()
                                .map(String::strip)
                                .filter(line -> !line.isEmpty())
                                .toList());
        if (lines.isEmpty() || !lines.get(0).matches(TITLE + "\\d+")) {
            throw PROOFS.badInput("checkpoint.kind", file);
        }
        if (!lines.get(0).equals(TITLE + 1)) {
            throw PROOFS.badInput("checkpoint.version", file, lines.get(0).substring(TITLE.length()));
        }
        int last = lines.size() - 1;
        if (last < 2 || !lines.get(last).equals(checksum(lines.subList(0, last)))) {
            throw PROOFS.badInput("checkpoint.damaged", file);
        }
        if (!lines.get(1).equals(fen)) {
            throw PROOFS.badInput("checkpoint.other", file, Text.printable(lines.get(1)));
        }
        for (String line : lines.subList(2, last)) {
            if (!apply(POSITION.matcher(line), tree, budget)) {
                throw PROOFS.badInput("checkpoint.line", file, Text.quote(line));
            }
        }
        tree.resume(tree.root, budget);
    }

    private static boolean apply(Matcher line, ProofTree tree, Budget budget) {
        ProofNode node =
                line.matches() ? find(line.group("moves"), tree, budget).orElse(null) : null;
        if (node == null) {
            return false;
        }
        node.work = node.inherited = Long.parseLong(line.group("work"));
        if (line.group("odds") != null) {
            node.odds = Float.parseFloat(line.group("odds"));
            node.evidence = Adviser.simulationsFor(node.work);
        }
        if (line.group("toWin") != null) {
            node.toWin = Float.parseFloat(line.group("toWin"));
            node.toLose = Float.parseFloat(line.group("toLose"));
            return true;
        }
        node.wins = line.group("move") == null ? Answer.NO : Answer.YES;
        node.winningMove = Arrays.stream(node.board.legalMoves())
                .filter(move -> Moves.text(move).equals(line.group("move")))
                .findFirst()
                .orElse(Moves.NONE);
        return node.wins == Answer.NO || node.winningMove != Moves.NONE;
    }

    private static Optional<ProofNode> find(String moves, ProofTree tree, Budget budget) {
        Optional<ProofNode> found = Optional.of(tree.root);
        for (String move : moves.equals(START) ? new String[0] : moves.split(" ", -1)) {
            found.filter(node -> node.children.isEmpty()).ifPresent(node -> tree.listChildren(node, budget));
            found = found.stream()
                    .flatMap(node -> node.children.stream())
                    .filter(child -> Moves.text(child.move).equals(move))
                    .findFirst();
        }
        return found;
    }
}
