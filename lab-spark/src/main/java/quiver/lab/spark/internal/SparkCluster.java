package quiver.lab.spark.internal;

import java.io.File;
import java.util.Arrays;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import quiver.lab.internal.job.Cluster;
import quiver.lab.internal.job.Runner;
import quiver.support.BadInputException;

/** Connects to a master, and sends Quiver's own jars to its workers. Spark disconnects when the JVM ends. */
public final class SparkCluster implements Cluster {
    @Override
    public Runner runnerFor(String master) {
        if (!master.matches("spark://\\S+:\\d+|local(\\[.+])?")) {
            throw new BadInputException("--spark takes a master such as spark://HOST:7077 or local[2]");
        }
        String[] jars = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> new File(entry).getName().matches("quiver.*\\.jar"))
                .toArray(String[]::new);
        SparkConf conf = new SparkConf()
                .setMaster(master)
                .setAppName("Quiver")
                .setJars(jars)
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.log.level", "ERROR");
        return new SparkRunner(JavaSparkContext.fromSparkContext(SparkContext.getOrCreate(conf)));
    }
}
