package quiver.amazons.internal.verify;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.amazons.Minimax;
import quiver.amazons.Move;
import quiver.amazons.Piece;
import quiver.amazons.Plain;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.Square;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.amazons.internal.proof.LongProof;
import quiver.support.BadInputException;
import quiver.support.Budget;

class VerifierTest {
    private static final Budget BUDGET = Budget.standard().withThreads(1);
    private static final ForecastNetwork NETWORK = ForecastNetwork.bundled();

    @TempDir
    Path folder;

    private Path certificateOf(Position position) {
        Path file = folder.resolve("written");
        LongProof proof = new LongProof(position.fen(), NETWORK, List.of(), false, null, BUDGET);
        proof.finish(null, BUDGET);
        proof.certify(file, position.width(), BUDGET);
        return file;
    }

    private Verification verify(String claim, byte[] proof) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(("quiver certificate 1\n" + claim + "\n").getBytes(US_ASCII));
        try (GZIPOutputStream zip = new GZIPOutputStream(bytes)) {
            zip.write(proof);
        }
        return Verification.of(Files.write(folder.resolve("made"), bytes.toByteArray()), BUDGET);
    }

    /** Letters are kinds of proof, a1 is a square, a1-a2/a3 a move, and a number one byte. There are two slots. */
    private static byte[] proof(String words) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(1);
        for (String word : words.strip().split("[ /]+|(?<=\\d)-")) {
            bytes.write(
                    word.matches("[A-Z]")
                            ? word.charAt(0)
                            : word.matches("-?\\d+")
                                    ? Integer.parseInt(word)
                                    : 10 * (Integer.parseInt(word.substring(1)) - 1) + word.charAt(0) - 'a');
        }
        return bytes.toByteArray();
    }

    private static byte[] bodyOf(Path certificate) throws IOException {
        ByteArrayInputStream in = new ByteArrayInputStream(Files.readAllBytes(certificate));
        for (int lines = 0; lines < 2; ) {
            lines += in.read() == '\n' ? 1 : 0;
        }
        return new GZIPInputStream(in).readAllBytes();
    }

    @Test
    void itsMovesAreThoseOfTheRules() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 100; i++) {
            Position position = Plain.randomPosition(random).withSideToMove(Side.WHITE);
            Mailbox board = Mailbox.of(position.fen().split(" ", -1)[0], 'Q');
            int[] moves = board.moves(Mailbox.WINNER);
            assertThat(Arrays.stream(moves).mapToObj(Mailbox::text).sorted().toList())
                    .isEqualTo(Plain.moves(position).stream()
                            .map(Move::toString)
                            .sorted()
                            .toList());
            for (int j = 0; j < 300 && moves.length > 0; j++) {
                int shift = 8 * random.nextInt(3);
                int move = moves[random.nextInt(moves.length)] & ~(255 << shift)
                        | Mailbox.place(random.nextInt(110)) << shift;
                assertThat(board.copy().play(move, Mailbox.WINNER)).isEqualTo(Arrays.binarySearch(moves, move) >= 0);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"5, 4, 2, 9, 40", "10, 2, 2, 10, 40", "3, 7, 3, 8, 40", "7, 3, 1, 10, 40"})
    void certificatesNameTheWinnerOfMinimax(int width, int height, int amazonsEach, int empty, int positions) {
        SplittableRandom random = new SplittableRandom(width);
        for (int i = 0; i < positions; i++) {
            Position position = Plain.scattered(width, height, amazonsEach, empty, random);
            Verification checked = Verification.of(certificateOf(position), BUDGET);
            assertThat(checked.flaw()).as(position.fen()).isNull();
            assertThat(checked.fen()).isEqualTo(position.fen());
            assertThat(checked.whiteWins() == (position.sideToMove() == Side.WHITE))
                    .as(position.fen())
                    .isEqualTo(new Minimax(width, height).wins(position));
        }
    }

    @Test
    void endgamesOfManyRoomsOnALargeBoardAreCertified() {
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < 60; i++) {
            Position position = Plain.scattered(10, 10, 4, 24, random);
            assertThat(Verification.of(certificateOf(position), BUDGET).flaw())
                    .as(position.fen())
                    .isNull();
        }
    }

    @Test
    void theSecondPlayerWinsFourByFive() {
        Verification checked = Verification.of(certificateOf(Position.start(4, 5)), BUDGET);
        assertThat(checked.flaw()).isNull();
        assertThat(checked.whiteWins()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Q2*q1 b white     | R 0 1 M a1-b1/a1 R 0 0                              |
            Q2*1q1 b white    | R 0 4 C 0 2 a1-b1/a1 b1-c1/b1 F                     | free move
            Q2*1q1 b white    | C 0 2 a1-b1/a1 b1-c1/b1                             |
            Q2*1q1 b white    | R 0 3 M a1-b1/a1 C 0 1 b1-c1/b1                     | 3 replies are answered, but there are 4
            Q2*q1 b white     | R 0 1 M a1-d1/a1 R 0 0                              | after e1-f1/e1 a1-d1/a1: the move is not legal
            Q2*q1 b white     | R 0 1 M f1-e1/f1 R 0 0                              | not legal
            Q2*1q1 w white    | C 0 2 a1-b1/a1 b1-c1/b1                             | 2 moves against 2
            Q2*1q1 b white    | C 0 2 a1-b1/a1 a1-c1/b1                             | at home is not legal
            Q2q w white       | C 0 1 a1-b1/a1                                      | the loser can reach
            2Q1q b white      | C 0 1 c1-b1/a1                                      | lets the loser in
            2Qq*1q b white    | C 0 1 c1-b1/a1                                      | lets the loser in
            Q1q w white       | C 1 a1 0                                            |
            Q1q b white       | C 1 a1 0                                            | 0 moves against 1
            Q1/1q b white     | C 2 a2 a2 0                                         | raider is not
            Q1q w white       | C 1 c1 0                                            | raider is not
            1Q3q w white      | C 1 b1 1 b1-a1/b1                                   | at home is not legal
            Q1*q1 b white     | S 2 a1 b1 -1 C 0 1 a1-b1/a1 C 0 0                   |
            Q1*q1 b white     | S 2 a1 b1 -2 C 0 1 a1-b1/a1 C 0 0                   | -1 moves against 0
            Q1*q1 w white     | S 2 a1 b1 -1 C 0 1 a1-b1/a1 F R 0 1 C 0 0           | 0 moves against 0
            Q1*q1 b white     | S 2 d1 e1 1 R 0 1 F R 0 0 R 0 0                     | ends too early
            Q1q b white       | S 2 a1 b1 -1 C 0 1 a1-b1/a1 C 0 0                   | not apart
            Q1q b white       | M a1-b1/a1 R 0 0                                    | other side's turn
            1Qq w white       | R 0 0                                               | other side's turn
            Q1q w white       | A 0 0 0                                             | does not hold
            Q1q w white       | K A 0 0 0 0 0 0                                     | does not hold
            Q1q w white       | K C 1 a1 0 0 0 2                                    | no such slot
            Q1q w white       | C 1 a1 0 C                                          | goes on after
            Q1q w white       | X                                                   | no such kind
            Q1q/Q w white     | C 0 0                                               | must be a FEN
            Q1q w             | C 0 0                                               | must be a FEN
            """)
    void eachKindOfProofHoldsOrFailsAsItShould(String claim, String words, String flaw) throws IOException {
        Verification checked = verify(claim, proof(words));
        if (flaw == null) {
            assertThat(checked.flaw()).isNull();
        } else {
            assertThat(String.valueOf(checked.flaw())).contains(flaw);
        }
    }

    @Test
    void aKeptClaimServesOnlyForTheSameTurnAndNoFewerFreeMoves() throws IOException {
        // The part is empty, so the rest is the same board twice over, with the free moves shared out.
        String keptWithOne = "S 0 1 K C 0 0 0 0 0";
        assertThat(verify("Q1 b white", proof(keptWithOne + " S 0 1 A 0 0 0 C 0 0"))
                        .flaw())
                .hasToString("the count does not win: -2 moves against 0");
        assertThat(verify("Q1 b white", proof(keptWithOne + " S 0 0 A 0 0 0 C 0 0"))
                        .flaw())
                .hasToString("the slot does not hold this position");
        assertThat(verify("* w white", proof("S 0 0 K C 0 0 0 0 0 A 0 0 0")).flaw())
                .hasToString("the slot does not hold this position");
    }

    @Test
    void endlessNestingIsAFlawAndNoCrash() throws IOException {
        assertThat(verify("Q1q w white", proof("K ".repeat(100_000))).flaw())
                .hasToString("the proof is nested too deeply");
    }

    /** The end conditions on their own: no count that is accepted, however it is made up, is for a side that loses. */
    @Test
    void noCountIsAcceptedForALoser() throws IOException {
        SplittableRandom random = new SplittableRandom(3);
        int accepted = 0;
        for (int i = 0; i < 1500; i++) {
            Position position = Plain.scattered(4, 4, 2, random.nextInt(2, 8), random);
            boolean whiteWins = new Minimax(4, 4).wins(position) == (position.sideToMove() == Side.WHITE);
            Mailbox board = Mailbox.of(position.fen().split(" ", -1)[0], 'Q');
            for (int attempt = 0; attempt < 12; attempt++) {
                try {
                    new ClaimChecker(new ByteArrayInputStream(proof(randomCount(position, random))), claims -> {})
                            .verify(board, position.sideToMove() == Side.WHITE);
                    assertThat(whiteWins).as(position.fen()).isTrue();
                    accepted++;
                } catch (Flaw refused) {
                    assertThat(refused.reason).isNotNull();
                }
            }
        }
        assertThat(accepted).isGreaterThan(300);
    }

    private static String randomCount(Position start, SplittableRandom random) {
        List<Square> raiders = start.squares().stream()
                .filter(square -> start.at(square) == Piece.WHITE_AMAZON && random.nextInt(3) == 0)
                .toList();
        List<Move> filling = new ArrayList<>();
        Position position = start.withSideToMove(Side.WHITE);
        while (position.winner().isEmpty() && random.nextInt(3) > 0) {
            filling.add(position.legalMoves()
                    .get(random.nextInt(position.legalMoves().size())));
            position = position.play(filling.get(filling.size() - 1)).withSideToMove(Side.WHITE);
        }
        return ("C " + raiders.size() + " " + raiders + " " + filling.size() + " " + filling)
                .replaceAll("[\\[\\],]", "");
    }

    @Test
    void aRealCertificateIsRejectedOnceItIsCutOrChanged() throws IOException {
        Position start = Position.start(4, 4);
        Path file = certificateOf(start);
        byte[] whole = Files.readAllBytes(file);
        byte[] body = bodyOf(file);
        String claim = start.fen() + " black";
        assertThat(verify(claim, body).flaw()).isNull();
        assertThat(verify(start.fen() + " white", body).flaw()).isNotNull();
        for (int length = "quiver certificate 1".length();
                length < whole.length;
                length += 1 + (whole.length - length) / 20) {
            Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(whole, length));
            assertThat(Verification.of(cut, BUDGET).flaw())
                    .as("%d bytes", length)
                    .isNotNull();
        }
        SplittableRandom random = new SplittableRandom(4);
        for (int i = 0; i < 100; i++) {
            // A run of bytes stands for a dropped reply, with all or part of its answer.
            int from = random.nextInt(body.length);
            int to = Math.min(body.length, from + 1 + random.nextInt(12));
            byte[] shorter = Arrays.copyOf(body, body.length - (to - from));
            System.arraycopy(body, to, shorter, from, body.length - to);
            assertThat(verify(claim, shorter).flaw()).as("%d to %d", from, to).isNotNull();
        }
        whole[whole.length / 2] ^= 1;
        assertThat(Verification.of(Files.write(file, whole), BUDGET).flaw()).isNotNull();
    }

    @Test
    void aWinningMoveCannotBeChangedForALosingOne() throws IOException {
        Position position = Position.fromFen("1q2/q*1*/Q2*/1Q2 w");
        Minimax minimax = new Minimax(4, 4);
        byte[] body = bodyOf(certificateOf(position));
        assertThat(Arrays.copyOfRange(body, 1, 3)).containsExactly('K', 'M');
        List<Move> losing = position.legalMoves().stream()
                .filter(move -> minimax.wins(position.play(move)))
                .toList();
        assertThat(losing).isNotEmpty();
        for (Move move : losing) {
            System.arraycopy(proof(move.toString()), 1, body, 3, 3);
            assertThat(String.valueOf(verify(position.fen() + " white", body).flaw()))
                    .startsWith("after " + move);
        }
    }

    @Test
    void otherFilesAndLaterVersionsAreBadInput() throws IOException {
        Path file = Files.writeString(folder.resolve("other"), "1. a2-d5/e4");
        assertThatThrownBy(() -> Verification.of(file, BUDGET))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("not a Quiver certificate");
        Files.writeString(file, "quiver certificate 2\n");
        assertThatThrownBy(() -> Verification.of(file, BUDGET)).hasMessageContaining("format version 2");
    }
}
