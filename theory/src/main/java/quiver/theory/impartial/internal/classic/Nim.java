package quiver.theory.impartial.internal.classic;

import static quiver.theory.internal.TheoryMessages.REASONS;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.theory.impartial.Grid;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.ValueTable;
import quiver.theory.impartial.internal.code.Coded;
import quiver.theory.impartial.internal.code.HeapCode;
import quiver.theory.impartial.internal.rules.HeapGame;
import quiver.theory.impartial.internal.rules.Tame;
import quiver.theory.impartial.internal.text.Brief;

/** Take any amount from one heap. Bouton: a heap's value is its size. */
public final class Nim extends HeapGame implements Tame<BigInteger>, Coded {
    @Override
    public String name() {
        return "nim";
    }

    @Override
    public Optional<HeapCode> code() {
        return Optional.of(HeapCode.NIM);
    }

    @Override
    public Iterable<List<BigInteger>> options(BigInteger heap) {
        return takeUpTo(heap, heap);
    }

    @Override
    public Optional<NimValue> nimValue(BigInteger heap, Budget budget) {
        return Optional.of(NimValue.of(heap));
    }

    @Override
    public Optional<Iterable<List<BigInteger>>> optionsOfValue(BigInteger heap, NimValue value, Budget budget) {
        BigInteger left = value.toBigInteger();
        return Optional.of(left.compareTo(heap) < 0 ? List.of(List.of(left)) : List.of());
    }

    @Override
    public Optional<ValueTable> table(Grid grid, Budget budget) {
        return Optional.of(ValueTable.of(grid, heap -> heap));
    }

    @Override
    public List<Message> explain(BigInteger heap, boolean alone, Budget budget) {
        return List.of(REASONS.say("nim.heap", Brief.of(heap)));
    }

    @Override
    protected boolean allows(BigInteger taken, List<BigInteger> left) {
        return left.size() <= 1 && taken.signum() > 0;
    }

    @Override
    public Optional<Message> fickleParts() {
        return Optional.empty();
    }
}
