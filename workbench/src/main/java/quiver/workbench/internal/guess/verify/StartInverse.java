package quiver.workbench.internal.guess.verify;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import quiver.workbench.internal.rules.model.State;

/**
 * Finds the input that stands for a position, near one that is known. It takes the start line to be linear there, and
 * confirms each result by running it.
 */
final class StartInverse {
    private final long[] point;
    private final long[] numbers;
    private final Function<long[], Optional<List<State>>> start;

    /** For each number of the input, how the position's numbers change when it rises by 1. */
    private final long[][] slopes;

    /** For each number of the input, the place of a number of the position that follows it alone, or -1. */
    private final int[] places;

    StartInverse(long[] point, List<State> position, Function<long[], Optional<List<State>>> start) {
        this.point = point;
        this.numbers = flattened(position);
        this.start = start;
        slopes = IntStream.range(0, point.length).mapToObj(this::slopesAlong).toArray(long[][]::new);
        places = IntStream.range(0, point.length).map(this::placeOf).toArray();
    }

    Optional<long[]> of(List<State> position) {
        long[] wanted = flattened(position);
        if (wanted.length != numbers.length) {
            return Optional.empty();
        }
        long[] input = point.clone();
        for (int axis = 0; axis < input.length; axis++) {
            int place = places[axis];
            input[axis] += place < 0 ? 0 : (wanted[place] - numbers[place]) / slopes[axis][place];
        }
        return start.apply(input).filter(position::equals).map(confirmed -> input);
    }

    private long[] slopesAlong(int axis) {
        long[] next = point.clone();
        next[axis]++;
        long[] after = start.apply(next)
                .map(StartInverse::flattened)
                .filter(all -> all.length == numbers.length)
                .orElse(numbers);
        return IntStream.range(0, numbers.length)
                .mapToLong(i -> after[i] - numbers[i])
                .toArray();
    }

    private int placeOf(int axis) {
        return IntStream.range(0, numbers.length)
                .filter(place ->
                        IntStream.range(0, slopes.length).allMatch(i -> (slopes[i][place] != 0) == (i == axis)))
                .findFirst()
                .orElse(-1);
    }

    private static long[] flattened(List<State> position) {
        return position.size() == 1
                ? position.get(0).numbers()
                : position.stream()
                        .flatMapToLong(part -> Arrays.stream(part.numbers()))
                        .toArray();
    }
}
