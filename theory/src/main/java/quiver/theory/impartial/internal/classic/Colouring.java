package quiver.theory.impartial.internal.classic;

import static quiver.theory.internal.TheoryMessages.MOVES;
import static quiver.theory.internal.TheoryMessages.REASONS;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Words;
import quiver.theory.impartial.internal.lists.Lazy;
import quiver.theory.impartial.internal.rules.BuiltIn;
import quiver.theory.impartial.internal.rules.XorColumns;

/**
 * Flip a connected set of coins, of which one goes from tails to heads and has none of the others below it or to its
 * right. As in every coin-turning game, the value is the xor over the tails; {@link Coins#exponent} gives each.
 */
public final class Colouring implements BuiltIn<Coins> {
    /** Up to this many coins above and left of a corner, every set is tried. Beyond it, one is constructed. */
    private static final int LARGEST_AREA_TRIED = 12;

    @Override
    public String name() {
        return "colouring";
    }

    @Override
    public List<Coins> parse(Words words) {
        return List.of(Coins.parse(words));
    }

    @Override
    public Iterable<List<Coins>> options(Coins board) {
        return Lazy.flatMap(corners(board), sets -> Lazy.map(sets.all(), coins -> List.of(board.flipped(coins))));
    }

    private static Iterable<CoinSets> corners(Coins board) {
        return () -> board.tails().stream()
                .mapToObj(corner -> new CoinSets(board, corner))
                .iterator();
    }

    @Override
    public Optional<NimValue> nimValue(Coins board, Budget budget) {
        return Optional.of(NimValue.of(board.value()));
    }

    @Override
    public Optional<Iterable<List<Coins>>> optionsOfValue(Coins board, NimValue value, Budget budget) {
        BigInteger change = board.value().xor(value.toBigInteger());
        Iterable<BitSet> flips = Lazy.flatMap(corners(board), sets -> setsOfValue(sets, change));
        return Optional.of(Lazy.map(flips, coins -> List.of(board.flipped(coins))));
    }

    private static Iterable<BitSet> setsOfValue(CoinSets sets, BigInteger change) {
        Coins board = sets.board();
        if (sets.area() <= LARGEST_AREA_TRIED) {
            return Lazy.filter(
                    sets.all(), coins -> change.equals(new Coins(board.rows(), board.columns(), coins).value()));
        }
        return board.exponent(sets.corner()) == change.bitLength() - 1 ? List.of(sets.withValue(change)) : List.of();
    }

    @Override
    public boolean findsEveryOption(Coins board) {
        return board.tails().stream().allMatch(corner -> new CoinSets(board, corner).area() <= LARGEST_AREA_TRIED);
    }

    @Override
    public double leastPositions(Coins board) {
        return Math.pow(2, board.tails().cardinality());
    }

    @Override
    public Message describe(int index, Coins board, List<Coins> option) {
        BitSet flipped = board.flipped(option.get(0).tails()).tails();
        return MOVES.say("flip", flipped.stream().mapToObj(board::place).collect(Collectors.joining(" ")));
    }

    @Override
    public List<Message> explain(Coins board, boolean alone, Budget budget) {
        XorColumns.Builder columns = new XorColumns.Builder();
        board.tails().stream()
                .limit(XorColumns.MOST_ROWS)
                .forEach(coin ->
                        columns.add(board.place(coin), NimValue.of(BigInteger.ONE.shiftLeft(board.exponent(coin)))));
        return List.of(
                REASONS.say("colouring.tails"), columns.build(board.tails().cardinality(), NimValue.of(board.value())));
    }

    @Override
    public Optional<List<Coins>> findOption(Coins board, List<Coins> typed) {
        Coins after = typed.size() == 1 ? typed.get(0) : null;
        if (after == null || after.rows() != board.rows() || after.columns() != board.columns()) {
            return Optional.empty();
        }
        BitSet flipped = board.flipped(after.tails()).tails();
        int corner = flipped.length() - 1;
        boolean legal = corner >= 0 && board.tails().get(corner) && new CoinSets(board, corner).includes(flipped);
        return legal ? Optional.of(typed) : Optional.empty();
    }
}
