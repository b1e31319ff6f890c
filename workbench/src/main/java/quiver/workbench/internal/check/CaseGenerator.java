package quiver.workbench.internal.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import quiver.workbench.internal.cases.Case;
import quiver.workbench.internal.cases.Field;
import quiver.workbench.internal.law.EdgeCases;

/** Makes the cases for an oracle, always the same ones. Each list is in rising order. */
final class CaseGenerator {
    private static final int FRACTIONS = 48;
    private static final int MOST_SHRUNK = 900;

    /** Longer lists get one case for each rung of a ladder of lengths. */
    private static final int LONGEST_RANDOM_LIST = 100;

    /** Where a run holds fewer cases, only the largest few landmarks of each family are worth their runs. */
    private static final int FEWEST_CASES_FOR_ALL_LANDMARKS = 20;

    private static final int FEW_LANDMARKS = 4;

    private final Oracle oracle;
    private final List<Field> fields;
    private final EdgeCases edges = new EdgeCases(1);
    private final SplittableRandom random = new SplittableRandom(1);

    CaseGenerator(Oracle oracle) {
        this.oracle = oracle;
        this.fields = oracle.fields;
    }

    /** Every case within a distance of the least one, for the largest distance that gives at most {@code count}. */
    List<Case> smallest(int count) {
        int reach = 1;
        while (reach < count && countWithin(reach + 1) <= count) {
            reach++;
        }
        List<List<List<Long>>> cases = List.of(List.of());
        for (Field field : fields) {
            List<List<Long>> choices = choicesWithin(field, reach);
            cases = cases.stream()
                    .flatMap(front -> choices.stream().map(choice -> with(front, choice)))
                    .toList();
        }
        return finish(cases.stream().map(Case::new).toList());
    }

    /** Lists of every length, with tiny numbers. */
    List<Case> ofEveryLength(int count) {
        return finish(new LengthSweep(oracle).tinyCases(count));
    }

    /** Random and special cases with numbers up to {@code most}, and their neighbours. */
    List<Case> large(int count, long most) {
        List<Case> starts =
                IntStream.range(0, count / 2).mapToObj(i -> randomCase(most)).toList();
        List<Case> cases = new ArrayList<>(finish(starts));
        List<Case> neighbours = new ArrayList<>();
        for (Case start : cases) {
            oracle.neighbours(start).forEach(numbers -> neighbours.add(shapedLike(start, numbers)));
        }
        neighbours.removeIf(neighbour -> neighbour.largest() > most);
        cases.addAll(thinned(neighbours, count / 2));
        cases.addAll(atLandmarks(
                most, oracle.mostCasesARun() < FEWEST_CASES_FOR_ALL_LANDMARKS ? FEW_LANDMARKS : Integer.MAX_VALUE));
        for (int list = 0; list < fields.size(); list++) {
            for (int length : fields.get(list).isList() ? LengthSweep.of(fields.get(list), false) : new int[0]) {
                cases.add(randomCase(most, list, length));
            }
        }
        return finish(cases);
    }

    /** Cases below a failing one: with numbers left out or made smaller, and fresh ones for failures that are rare. */
    List<Case> below(Case failing) {
        List<Case> shrunk = new ArrayList<>();
        for (int f = 0; f < fields.size(); f++) {
            List<Long> numbers = failing.fields().get(f);
            for (int chunk = numbers.size(); chunk > 0; chunk /= 2) {
                for (int from = 0; from < numbers.size(); from += chunk) {
                    List<Long> shorter = new ArrayList<>(numbers);
                    shorter.subList(from, Math.min(numbers.size(), from + chunk))
                            .clear();
                    shrunk.add(replaced(failing, f, shorter));
                }
            }
            for (int i : thinned(IntStream.range(0, numbers.size()).boxed().toList(), 8)) {
                for (long smaller : numbersBelow(numbers.get(i), fields.get(f).low())) {
                    List<Long> changed = new ArrayList<>(numbers);
                    changed.set(i, smaller);
                    shrunk.add(replaced(failing, f, changed));
                }
            }
        }
        for (long divisor : new long[] {2, 3, 10}) {
            LongStream divided = Arrays.stream(failing.numbers()).map(number -> number / divisor);
            shrunk.add(shapedLike(failing, divided.toArray()));
        }
        List<Case> all = new ArrayList<>(thinned(shrunk, MOST_SHRUNK));
        all.addAll(large(MOST_SHRUNK / 3, failing.largest()));
        all.removeIf(other -> other.compareTo(failing) >= 0);
        return finish(all);
    }

    /** At and beside each landmark: as the first number, and as a pair with the landmark before it. */
    private List<Case> atLandmarks(long most, int largestFew) {
        List<Case> cases = new ArrayList<>();
        for (long[] family : EdgeCases.landmarks(most)) {
            for (int i = Math.max(1, family.length - largestFew); i < family.length; i++) {
                for (long offset = -1; offset <= 1 && family[i] + offset <= most; offset++) {
                    Case shape = randomCase(family[i]);
                    long[] numbers = shape.numbers();
                    numbers[0] = family[i] + offset;
                    cases.add(shapedLike(shape, numbers));
                    if (numbers.length > 1) {
                        numbers[1] = family[i - 1] + offset;
                        cases.add(shapedLike(shape, numbers));
                    }
                }
            }
        }
        return cases;
    }

    private static long[] numbersBelow(long number, long low) {
        long span = number - low;
        LongStream fractions = LongStream.range(0, FRACTIONS).map(i -> low + span / FRACTIONS * i);
        LongStream halves = LongStream.range(0, Long.SIZE)
                .flatMap(bits -> LongStream.of(low + (span >> bits), number - (span >> bits), 1L << bits));
        LongStream near = LongStream.rangeClosed(1, FRACTIONS).map(step -> number - step);
        return LongStream.concat(LongStream.concat(fractions, halves), near)
                .filter(n -> n >= low && n < number)
                .distinct()
                .toArray();
    }

    private Case randomCase(long most) {
        return randomCase(most, -1, 0);
    }

    /** The field at {@code list}, if there is one, has {@code listLength} numbers. */
    private Case randomCase(long most, int list, int listLength) {
        List<List<Long>> numbers = new ArrayList<>();
        List<Long> bounds = new ArrayList<>();
        // One scale for the whole case, often a small one: numbers of very different sizes rarely interact.
        long scale = random.nextBoolean() ? most : (long) Math.pow((double) most, random.nextDouble()) + 1;
        for (Field field : fields) {
            double lengths = Math.min(field.most(), LONGEST_RANDOM_LIST) - field.fewest() + 1.5;
            int extra = (int) Math.pow(lengths, Math.pow(random.nextDouble(), 2)) - 1;
            int length = numbers.size() == list ? listLength : field.fewest() + extra;
            numbers.add(Collections.nCopies(length, field.low()));
            bounds.addAll(Collections.nCopies(
                    length, Math.max(field.low(), Math.min(field.high(), Math.min(scale, most)))));
        }
        Case least = new Case(numbers);
        long[] drawn = edges.point(bounds.stream().mapToLong(Long::longValue).toArray());
        long[] lows = least.numbers();
        Arrays.setAll(drawn, i -> Math.max(drawn[i], lows[i]));
        return shapedLike(least, drawn);
    }

    private List<Case> finish(List<Case> cases) {
        Stream<Case> valid = cases.stream().filter(each -> each.isWithin(fields));
        return oracle.answerable(Case.inRisingOrder(valid.distinct().toList()));
    }

    private double countWithin(int reach) {
        double count = 1;
        for (Field field : fields) {
            double values = Math.min(reach, field.high() - field.low()) + 1.0;
            count *= IntStream.rangeClosed(field.fewest(), longest(field, reach))
                    .mapToDouble(length -> Math.pow(values, length))
                    .sum();
        }
        return count;
    }

    private static int longest(Field field, int reach) {
        return Math.min(field.most(), field.fewest() + Math.min(reach, 2));
    }

    private static List<List<Long>> choicesWithin(Field field, int reach) {
        List<List<Long>> choices = new ArrayList<>(List.of(List.of()));
        for (int i = 0; i < choices.size() && choices.get(i).size() < longest(field, reach); i++) {
            for (long number = field.low(); number <= Math.min(field.high(), field.low() + reach); number++) {
                choices.add(with(choices.get(i), number));
            }
        }
        choices.removeIf(choice -> choice.size() < field.fewest());
        return choices;
    }

    private <T> List<T> thinned(List<T> items, int count) {
        if (items.size() <= count) {
            return items;
        }
        IntStream chosen = random.ints(0, items.size()).distinct().limit(count);
        return chosen.mapToObj(items::get).toList();
    }

    private static Case shapedLike(Case shape, long[] numbers) {
        List<List<Long>> fields = new ArrayList<>();
        int at = 0;
        for (List<Long> field : shape.fields()) {
            fields.add(
                    Arrays.stream(numbers).skip(at).limit(field.size()).boxed().toList());
            at += field.size();
        }
        return new Case(fields);
    }

    private static Case replaced(Case old, int field, List<Long> numbers) {
        List<List<Long>> fields = new ArrayList<>(old.fields());
        fields.set(field, numbers);
        return new Case(fields);
    }

    private static <T> List<T> with(List<T> front, T last) {
        List<T> longer = new ArrayList<>(front);
        longer.add(last);
        return longer;
    }
}
