package quiver.lab.internal.tune;

import io.jenetics.DoubleChromosome;
import io.jenetics.DoubleGene;
import io.jenetics.GaussianMutator;
import io.jenetics.Genotype;
import io.jenetics.TournamentSelector;
import io.jenetics.UniformCrossover;
import io.jenetics.engine.Engine;
import io.jenetics.engine.EvolutionInit;
import io.jenetics.engine.EvolutionResult;
import io.jenetics.util.ISeq;
import io.jenetics.util.RandomRegistry;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A genetic algorithm. Its answer is the mean of the last generation's better half, which averages luck out. */
public final class Evolution implements Optimiser {
    private static final int POPULATION = 16;
    private static final double FIRST_SPREAD = 0.25;
    /** Jenetics leaves out a gene's upper end. */
    private static final double PAST_ONE = Math.nextUp(1.0);

    @Override
    public String name() {
        return "Evolution";
    }

    @Override
    public double[] maximise(double[] start, ToDoubleFunction<double[]> fitness, int trials, SplittableRandom random) {
        // The first generation is measured twice: as it is made, and after it has bred.
        int size = Math.max(1, Math.min(POPULATION, trials / 2));
        int[] asked = {0};
        Function<Genotype<DoubleGene>, Double> measure =
                genes -> asked[0]++ < trials ? fitness.applyAsDouble(point(genes)) : Double.NEGATIVE_INFINITY;
        Engine<DoubleGene, Double> engine = Engine.builder(measure, genotype(start))
                .populationSize(size)
                .offspringFraction(0.75)
                .selector(new TournamentSelector<>(3))
                .alterers(new UniformCrossover<>(0.8, 0.5), new GaussianMutator<>(0.08))
                .maximalPhenotypeAge(Integer.MAX_VALUE)
                .executor(Runnable::run)
                .build();
        ISeq<Genotype<DoubleGene>> founders =
                ISeq.of(() -> genotype(Optimiser.neighbour(start, FIRST_SPREAD, random)), size);
        EvolutionResult<DoubleGene, Double> last = RandomRegistry.with(random, generator -> {
            var generations = engine.stream(EvolutionInit.of(founders, 1)).iterator();
            EvolutionResult<DoubleGene, Double> generation = generations.next();
            // A population that no longer changes asks for nothing, so generations are bounded too.
            while (asked[0] + size <= trials && generation.generation() < trials) {
                generation = generations.next();
            }
            return generation;
        });
        List<double[]> better = last.population().stream()
                .sorted(Comparator.comparingDouble(member -> -member.fitness()))
                .limit((size + 1) / 2)
                .map(member -> point(member.genotype()))
                .toList();
        IntToDoubleFunction mean =
                i -> better.stream().mapToDouble(point -> point[i]).average().orElseThrow();
        return IntStream.range(0, start.length).mapToDouble(mean).toArray();
    }

    private static Genotype<DoubleGene> genotype(double[] point) {
        return Genotype.of(DoubleChromosome.of(Arrays.stream(point)
                .mapToObj(x -> DoubleGene.of(x, 0, PAST_ONE))
                .toList()));
    }

    private static double[] point(Genotype<DoubleGene> genes) {
        return genes.chromosome().stream().mapToDouble(DoubleGene::doubleValue).toArray();
    }
}
