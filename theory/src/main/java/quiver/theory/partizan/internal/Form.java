package quiver.theory.partizan.internal;

import static quiver.theory.partizan.internal.Mover.LEFT;
import static quiver.theory.partizan.internal.Mover.RIGHT;

import java.math.BigInteger;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.theory.partizan.Dyadic;
import quiver.theory.partizan.GameValue;
import quiver.theory.partizan.Outcome;
import quiver.theory.partizan.Thermograph;

/**
 * A canonical form outside any store: a {@link Nus}, or options in a fixed order. Equal subgames are shared.
 *
 * @param isSwitch whether this is no Nus, and is its own negative
 */
record Form(
        @Nullable Nus nus,
        List<Form> left,
        List<Form> right,
        boolean isSwitch,
        Dyadic leftStop,
        Dyadic rightStop,
        BigInteger birthday,
        int hash)
        implements GameValue {
    static Form of(Nus nus) {
        return new Form(nus, List.of(), List.of(), false, nus.number(), nus.number(), nus.birthday(), nus.hashCode());
    }

    static Form of(List<Form> leftOptions, List<Form> rightOptions, boolean isOwnNegative) {
        List<Form> left = leftOptions.stream().sorted(Form::listingOrder).toList();
        List<Form> right = rightOptions.stream().sorted(Form::listingOrder).toList();
        Dyadic leftStop = Collections.max(left.stream().map(Form::rightStop).toList());
        Dyadic rightStop = Collections.min(right.stream().map(Form::leftStop).toList());
        BigInteger birthday = latestBirthday(left).max(latestBirthday(right)).add(BigInteger.ONE);
        int hash = Integer.rotateLeft(left.hashCode() * 0x9E3779B1, 13) + right.hashCode();
        return new Form(null, left, right, isOwnNegative, leftStop, rightStop, birthday, hash);
    }

    List<Form> options(int side) {
        if (nus != null) {
            return nus.options(side).stream().map(Form::of).toList();
        }
        return side == LEFT ? left : right;
    }

    @Override
    public List<GameValue> leftOptions() {
        return List.copyOf(options(LEFT));
    }

    @Override
    public List<GameValue> rightOptions() {
        return List.copyOf(options(RIGHT));
    }

    @Override
    public GameValue plus(GameValue other, Budget budget) {
        ValueStore store = new ValueStore(budget);
        return store.value(store.plus(store.handle(this), store.handle(other)));
    }

    @Override
    public GameValue negate() {
        ValueStore store = new ValueStore(Budget.standard());
        return store.value(store.negate(store.handle(this)));
    }

    @Override
    public boolean isAtMost(GameValue other) {
        ValueStore store = new ValueStore(Budget.standard());
        return store.isAtMost(store.handle(this), store.handle(other));
    }

    @Override
    public Outcome outcome() {
        if (rightStop.signum() > 0 || leftStop.signum() < 0) {
            return rightStop.signum() > 0 ? Outcome.L : Outcome.R;
        }
        ValueStore store = new ValueStore(Budget.standard());
        return store.outcome(store.handle(this));
    }

    @Override
    public Optional<Dyadic> asNumber() {
        return nus != null && nus.isNumber() ? Optional.of(nus.number()) : Optional.empty();
    }

    @Override
    public Thermograph thermograph() {
        return Walls.of(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Form form && matches(form, new IdentityHashMap<>());
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return NotationPrinter.print(this);
    }

    /** Remembers the pairs that matched, since the tree may be exponentially larger than its shared parts. */
    private boolean matches(Form other, IdentityHashMap<Form, Form> matched) {
        if (nus != null) {
            return nus.equals(other.nus);
        }
        if (hash != other.hash || left.size() != other.left.size() || right.size() != other.right.size()) {
            return false;
        }
        if (isSame(matched.put(this, other), other)) {
            return true;
        }
        for (int side = LEFT; side <= RIGHT; side++) {
            for (int i = 0; i < options(side).size(); i++) {
                if (!options(side).get(i).matches(other.options(side).get(i), matched)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static BigInteger latestBirthday(List<Form> options) {
        return Collections.max(options.stream().map(Form::birthday).toList());
    }

    /** Depends only on structure. Within one export equal forms are one object, so this follows a single path. */
    private static int listingOrder(Form a, Form b) {
        if (isSame(a, b)) {
            return 0;
        }
        if (a.nus != null || b.nus != null) {
            return a.nus == null ? 1 : b.nus == null ? -1 : a.nus.compareTo(b.nus);
        }
        int order = listingOrder(a.left, b.left);
        return order != 0 ? order : listingOrder(a.right, b.right);
    }

    private static int listingOrder(List<Form> a, List<Form> b) {
        for (int i = 0; i < Math.min(a.size(), b.size()); i++) {
            int order = listingOrder(a.get(i), b.get(i));
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(a.size(), b.size());
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(@Nullable Form a, Form b) {
        return a == b;
    }
}
