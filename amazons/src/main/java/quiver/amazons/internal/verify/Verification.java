package quiver.amazons.internal.verify;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static quiver.amazons.internal.AmazonsMessages.PROOFS;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.FileErrors;

/** What a certificate claims, as far as that could be read, and its first flaw if it has one. */
public record Verification(
        @Nullable String fen,
        boolean whiteWins,
        long claims,
        @Nullable Message flaw) {
    private static final String TITLE = "quiver certificate ";
    private static final Pattern CLAIM = Pattern.compile("((\\S+) ([wb])) (white|black)");
    private static final int LONGEST_LINE = 200;

    /** Throws {@code BadInputException} if the file cannot be read, or is no certificate of a known version. */
    public static Verification of(Path file, Budget budget) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            String title = line(in);
            if (!title.matches(TITLE + "\\d+")) {
                throw PROOFS.badInput("certificate.kind", file);
            }
            if (!title.equals(TITLE + 1)) {
                throw PROOFS.badInput("certificate.version", file, title.substring(TITLE.length()));
            }
            return ofClaim(CLAIM.matcher(line(in)), in, budget);
        } catch (IOException e) {
            throw FileErrors.cannot("read", file, e);
        }
    }

    private static Verification ofClaim(Matcher claim, InputStream in, Budget budget) throws IOException {
        boolean whiteWins = claim.matches() && claim.group(4).equals("white");
        Mailbox board = claim.matches() ? Mailbox.of(claim.group(2), whiteWins ? 'Q' : 'q') : null;
        if (board == null) {
            return new Verification(null, false, 0, PROOFS.say("flaw.claim"));
        }
        String fen = claim.group(1);
        try (InputStream proof = new GZIPInputStream(in, 1 << 16)) {
            ClaimChecker verifier = new ClaimChecker(proof, claims -> {
                budget.check();
                budget.progress().report("positions", claims, 0);
            });
            return new Verification(
                    fen, whiteWins, verifier.verify(board, claim.group(3).equals("w") == whiteWins), null);
        } catch (Flaw flaw) {
            Message placed = PROOFS.say("flaw.after", String.join(" ", flaw.moves), flaw.reason);
            return new Verification(fen, whiteWins, 0, flaw.moves.isEmpty() ? flaw.reason : placed);
        } catch (EOFException e) {
            return new Verification(fen, whiteWins, 0, PROOFS.say("flaw.short"));
        } catch (ZipException e) {
            return new Verification(fen, whiteWins, 0, PROOFS.say("flaw.damaged"));
        }
    }

    private static String line(InputStream in) throws IOException {
        byte[] line = new byte[LONGEST_LINE];
        int length = 0;
        for (int next = in.read(); next >= 0 && next != '\n' && length < line.length; next = in.read()) {
            line[length++] = (byte) next;
        }
        return new String(line, 0, length, US_ASCII);
    }
}
