import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import quiver.theory.impartial.Tabulated;
import quiver.theory.impartial.Words;

/**
 * Codeforces 768E: Nim, but no amount may be taken twice from one heap. A position is the heap, and then the amounts
 * already taken: {@code quiver solve examples/NoRepeats.java 10 1 3}.
 */
public class NoRepeats implements Tabulated<NoRepeats.Heap> {
    record Heap(int stones, Set<Integer> taken) {}

    @Override
    public List<Heap> parse(Words words) {
        words.require(1, 100, "a heap, and the amounts already taken");
        Set<Integer> taken = new TreeSet<>();
        for (int i = 1; i < words.size(); i++) {
            taken.add(Math.toIntExact(words.longAt(i)));
        }
        return List.of(new Heap(Math.toIntExact(words.longAt(0)), taken));
    }

    @Override
    public List<List<Heap>> options(Heap heap) {
        List<List<Heap>> options = new ArrayList<>();
        for (int take = 1; take <= heap.stones(); take++) {
            TreeSet<Integer> taken = new TreeSet<>(heap.taken());
            if (taken.add(take)) {
                // Amounts larger than the heap no longer matter, and forgetting them merges many positions.
                int left = heap.stones() - take;
                options.add(List.of(new Heap(left, new TreeSet<>(taken.headSet(left, true)))));
            }
        }
        return options;
    }

    @Override
    public String format(Heap heap) {
        StringBuilder words = new StringBuilder().append(heap.stones());
        heap.taken().forEach(amount -> words.append(' ').append(amount));
        return words.toString();
    }

    /** Naming the numbers is what lets table and guess work. */
    @Override
    public List<String> parameters() {
        return List.of("n");
    }
}
