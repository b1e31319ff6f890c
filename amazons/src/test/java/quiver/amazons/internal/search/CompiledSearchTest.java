package quiver.amazons.internal.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.amazons.Plain;
import quiver.amazons.Position;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.measure.Benchmark;

/**
 * What the JIT compiler makes of the search, on each kind of processor. A new JVM compiles in the foreground, from
 * the interpreter's profiles, and inlines even what it has compiled already. That gives the largest methods, whatever the
 * machine's load.
 */
final class CompiledSearchTest {
    private static final int SIMULATIONS = 200;
    /** Enough for the methods that are called once a batch to be compiled too. */
    private static final int WARMING_ROUNDS = 100;

    @ParameterizedTest
    @ValueSource(strings = {"-XX:MaxVectorSize=64", "-XX:MaxVectorSize=32", "-XX:UseAVX=1"})
    void allocatesNothingAndSearchesAlike(String processor) throws Exception {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--add-modules=jdk.incubator.vector",
                        "-Xbatch",
                        "-XX:-TieredCompilation",
                        "-XX:InlineSmallCode=100000",
                        "-XX:+UseSerialGC",
                        "-XX:+IgnoreUnrecognizedVMOptions",
                        processor,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(child.getInputStream().readAllBytes(), UTF_8).lines())
                .contains("allocated 0", "signature " + Benchmark.signature(Settings.standard()));
    }

    static final class Child {
        private Child() {}

        public static void main(String[] arguments) {
            Tree tree = new Tree();
            tree.makeRoom(SIMULATIONS * Simulator.GROWTH, Long.MAX_VALUE);
            Settings settings = Settings.standard();
            Simulator simulator = new Simulator(
                    tree, settings, settings.evaluators().get(), Policy.bundled(), new SplittableRandom(0));
            Board board = Plain.board(Position.start());
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long bytes = 0;
            for (int round = 0; round < WARMING_ROUNDS; round++) {
                tree.clear();
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < SIMULATIONS; i++) {
                    simulator.simulate(board);
                }
                bytes = threads.getCurrentThreadAllocatedBytes() - before;
            }
            System.out.println("allocated " + bytes);
            System.out.println("signature " + Benchmark.signature(settings));
        }
    }
}
