package quiver.theory.impartial.internal.graph;

import static quiver.theory.internal.TheoryMessages.GRAPHS;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Optional;
import java.util.stream.Stream;
import quiver.support.internal.Text;

/**
 * Numbers vertices in the order in which they are first named. Ten million strings would not fit the memory that the
 * graph itself needs, so small numerals index an array, and other names share one buffer.
 */
final class VertexNames {
    static final int MOST_VERTICES = 50_000_000;
    private static final int MOST_CHARACTERS = 1_000_000_000;
    private static final int LONGEST_NUMERAL = 8;
    private static final char END_OF_NAME = '\0';
    private static final char UNDECODED = '\ufffd';

    /** A vertex's numeral, or the complement of the place of its name in {@link #characters}. */
    private final IntArrayList names = new IntArrayList();

    private final StringBuilder characters = new StringBuilder();

    private final Int2ObjectMap<String> labels = new Int2ObjectOpenHashMap<>();

    /** Both hold one more than the vertex, and 0 where there is none. */
    private int[] byNumeral = {};

    private int[] byHash = new int[16];
    private int hashed;
    private final int largestIndex;

    /** Numerals up to {@code largestIndex} index an array, so one of them can cost four times as many bytes. */
    VertexNames(int largestIndex) {
        this.largestIndex = largestIndex;
    }

    int size() {
        return names.size();
    }

    /** The number that a name is the plain way to write, if that is not huge; otherwise -1. */
    private int numeral(String name) {
        if (name.isEmpty() || name.length() > LONGEST_NUMERAL || name.length() > 1 && name.charAt(0) == '0') {
            return -1;
        }
        int number = 0;
        for (int i = 0; i < name.length(); i++) {
            int digit = Text.halfWidth(name.charAt(i)) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            number = number * 10 + digit;
        }
        return number <= largestIndex ? number : -1;
    }

    /** The vertex with this name, or -1. */
    int find(String name) {
        int numeral = numeral(name);
        if (numeral >= 0) {
            return numeral < byNumeral.length ? byNumeral[numeral] - 1 : -1;
        }
        return byHash[slotOf(name)] - 1;
    }

    /** The vertex with this name, which is added if it is new. */
    int add(String name) {
        int known = find(name);
        if (known >= 0) {
            return known;
        }
        if (size() == MOST_VERTICES || characters.length() > MOST_CHARACTERS) {
            throw GRAPHS.pastLimit("limit.names", Text.grouped(MOST_VERTICES), Text.grouped(MOST_CHARACTERS));
        }
        int numeral = numeral(name);
        if (numeral >= 0) {
            names.add(numeral);
            byNumeral = IntArrays.grow(byNumeral, numeral + 1);
            byNumeral[numeral] = size();
        } else if (name.indexOf(UNDECODED) >= 0) {
            // Such names would merge.
            throw GRAPHS.badInput("undecoded", Text.quote(name));
        } else {
            names.add(~characters.length());
            characters.append(name).append(END_OF_NAME);
            byHash[slotOf(name)] = size();
            if (++hashed > byHash.length / 3 * 2) {
                rehash();
            }
        }
        return size() - 1;
    }

    String name(int vertex) {
        int entry = names.getInt(vertex);
        return entry >= 0
                ? Integer.toString(entry)
                : characters.substring(~entry, characters.indexOf(String.valueOf(END_OF_NAME), ~entry));
    }

    void setLabel(int vertex, String label) {
        if (label.isEmpty()) {
            labels.remove(vertex);
        } else {
            labels.put(vertex, label);
        }
    }

    Optional<String> label(int vertex) {
        return Optional.ofNullable(labels.get(vertex));
    }

    boolean anyStartsWith(char sign) {
        return names.intStream().anyMatch(entry -> entry < 0 && characters.charAt(~entry) == sign);
    }

    /** Whether the names and labels would be the same in any encoding. */
    boolean areAscii() {
        return Stream.concat(Stream.of(characters), labels.values().stream())
                .allMatch(text -> text.chars().allMatch(c -> c < 128));
    }

    /** The largest numeral among the names, or -1 if some name is not one. */
    int largestNumeral() {
        return hashed > 0 ? -1 : names.intStream().max().orElse(0);
    }

    private int slotOf(String name) {
        int slot = HashCommon.mix(name.hashCode()) & byHash.length - 1;
        while (byHash[slot] != 0 && !isNamed(byHash[slot] - 1, name)) {
            slot = slot + 1 & byHash.length - 1;
        }
        return slot;
    }

    private boolean isNamed(int vertex, String name) {
        int start = ~names.getInt(vertex);
        int same = 0;
        while (same < name.length()
                && characters.charAt(start + same) == name.charAt(same)
                && name.charAt(same) != END_OF_NAME) {
            same++;
        }
        return same == name.length() && characters.charAt(start + same) == END_OF_NAME;
    }

    private void rehash() {
        byHash = new int[2 * byHash.length];
        for (int vertex = 0; vertex < size(); vertex++) {
            if (names.getInt(vertex) < 0) {
                int slot = HashCommon.mix(name(vertex).hashCode()) & byHash.length - 1;
                while (byHash[slot] != 0) {
                    slot = slot + 1 & byHash.length - 1;
                }
                byHash[slot] = vertex + 1;
            }
        }
    }
}
