package quiver.workbench.internal.rules.duel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Bundle;
import quiver.theory.impartial.Move;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Term;
import quiver.theory.impartial.internal.lists.Lazy;
import quiver.theory.partizan.GameValue;
import quiver.workbench.internal.rules.RuleGame;
import quiver.workbench.internal.rules.model.Role;
import quiver.workbench.internal.rules.model.RuleFile;
import quiver.workbench.internal.rules.model.State;
import quiver.workbench.internal.rules.search.Option;

/** A position with a side to move. Its terms may be of any rules, but only some sums have a meaning. */
public final class Duel {
    static final Bundle DUELS = new Bundle("quiver.workbench.messages.duels");

    /** A move, and what it gains. Of several ways to one position, it is the one that gains most. */
    public record Step(Move move, long points, Duel after) {
        public Message description() {
            return after.has(RuleFile::hasPoints)
                    ? DUELS.say("gaining", move.description(), points)
                    : move.description();
        }
    }

    /** A term of a rule file. */
    record Written(RuleGame game, List<State> parts) {}

    private final Position seen;
    private final Role mover;
    private final List<Written> written = new ArrayList<>();
    private final Map<Integer, Map<List<String>, Long>> pointsByPart = new HashMap<>();

    private Duel(Position position, Role mover) {
        this.mover = mover;
        Position sum = null;
        for (Term<?> term : position.terms()) {
            Optional<Written> own = writtenOf(term);
            own.ifPresent(written::add);
            Position single = own.map(each -> Position.of(term.name(), new SideView(each.game, mover), each.parts))
                    .orElseGet(() -> alone(term));
            sum = sum == null ? single : sum.plus(single);
        }
        Position whole = Objects.requireNonNull(sum);
        seen = position.isMisere() ? whole.misere() : whole;
    }

    /** Whether the position needs this class, since {@link Solver} cannot take it. */
    public static boolean isNeededFor(Position position) {
        return position.terms().stream().anyMatch(term -> writtenOf(term).isPresent());
    }

    /** Refuses a sum or a convention that the rules leave without a meaning. */
    public static Duel of(Position position, Role first) {
        Duel duel = new Duel(position, first);
        long parts =
                position.terms().stream().mapToLong(term -> term.parts().size()).sum();
        boolean isOneGame = duel.written.size() == position.terms().size()
                && duel.written.stream().map(Written::game).distinct().count() == 1;
        if (duel.has(file -> file.endsByTest() || file.finale() != null) && (parts > 1 || !isOneGame)) {
            throw DUELS.badInput("sum.ends");
        }
        if (position.isMisere() && duel.has(RuleFile::forbidsMisere)) {
            throw DUELS.badInput("misere.decided");
        }
        if (!isOneGame && (duel.isScoring() || position.isMisere())) {
            throw DUELS.badInput(duel.isScoring() ? "sum.scores" : "sum.misere");
        }
        return duel;
    }

    /** The winner and the score of any position. Plain rules go to the solver, which should be kept between questions. */
    public static Standing standingOf(Position position, Role first, Solver solver, Budget budget) {
        return isNeededFor(position)
                ? new Arbiter(of(position, first), budget).standing()
                : new Standing(solver.winner(position), OptionalLong.empty());
    }

    private static Optional<Written> writtenOf(Term<?> term) {
        return rulesOf(term)
                .filter(game -> !game.file().isPlain())
                .map(game -> new Written(
                        game, term.parts().stream().map(State.class::cast).toList()));
    }

    /** The rule file of a term, which may be one of a duel's {@link #position}. */
    public static Optional<RuleGame> rulesOf(Term<?> term) {
        Object rules = term.rules() instanceof SideView view ? view.game() : term.rules();
        return rules instanceof RuleGame game ? Optional.of(game) : Optional.empty();
    }

    static <P> Position alone(Term<P> term) {
        return Position.of(term.name(), term.rules(), term.parts());
    }

    /** The position with the mover's moves alone. It can list and read them, and is not for the solver. */
    public Position position() {
        return seen;
    }

    public Role mover() {
        return mover;
    }

    public boolean isPartizan() {
        return has(RuleFile::isPartizan);
    }

    public boolean isScoring() {
        return has(RuleFile::isScoring);
    }

    boolean has(Predicate<RuleFile> property) {
        return written.stream().anyMatch(term -> property.test(term.game.file()));
    }

    List<Written> written() {
        return written;
    }

    public boolean isOver() {
        return !seen.moves().iterator().hasNext();
    }

    public Iterable<Step> steps() {
        return Lazy.map(seen.moves(), this::stepOf);
    }

    /** {@code move} is one of {@link #position}. */
    public Step stepOf(Move move) {
        long points = isScoring()
                ? pointsByPart.computeIfAbsent(move.part(), this::pointsIn).getOrDefault(move.replacement(), 0L)
                : 0;
        return new Step(move, points, new Duel(move.result(), mover.other()));
    }

    /** Every term of a scoring position is of one file. */
    private Map<List<String>, Long> pointsIn(int part) {
        RuleGame game = written.get(0).game;
        Map<List<String>, Long> points = new HashMap<>();
        for (Option option : game.options(parts().get(part), mover)) {
            points.merge(option.parts().stream().map(game::format).toList(), option.points(), Math::max);
        }
        return points;
    }

    List<State> parts() {
        return written.stream().flatMap(term -> term.parts.stream()).toList();
    }

    public Standing standing(Budget budget) {
        return new Arbiter(this, budget).standing();
    }

    public Ruling solve(int mostMoves, Budget budget) {
        return new Arbiter(this, budget).ruling(mostMoves);
    }

    /** The canonical form, for partizan rules under normal play. */
    public GameValue value(Budget budget) {
        return new ValueMethod(this, budget).value().orElseThrow();
    }

    /** Whether {@link #value} has a meaning. */
    public boolean hasValue() {
        return !seen.isMisere() && !has(file -> file.isScoring() || file.endsByTest());
    }
}
