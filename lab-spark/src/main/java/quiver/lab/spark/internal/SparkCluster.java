package quiver.lab.spark.internal;

import static quiver.lab.internal.LabMessages.LAB;

import java.io.File;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Arrays;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import quiver.lab.internal.job.Cluster;
import quiver.lab.internal.job.Runner;
import quiver.support.BadInputException;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;

/** Connects to a master, and sends Quiver's own jars to its workers. Spark disconnects when the JVM ends. */
public final class SparkCluster implements Cluster {
    private static final String CLUSTER = "spark://";
    private static final int MILLIS_TO_CONNECT = 5000;

    @Override
    public Runner runnerFor(String master) {
        if (!master.matches("spark://\\S+:\\d+|local(\\[.+])?")) {
            throw LAB.badInput("spark.master");
        }
        if (master.startsWith(CLUSTER)) {
            requireListener(master);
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
        try {
            return new SparkRunner(JavaSparkContext.fromSparkContext(SparkContext.getOrCreate(conf)));
        } catch (Exception e) {
            // Scala throws checked exceptions undeclared, and a context that gives up on its master fails in any way.
            throw new BadInputException(LAB.say("spark.start", Text.quote(master)), e);
        }
    }

    /** Spark itself would try for a minute, among pages of stack traces. Of standby masters, one is enough. */
    private static void requireListener(String master) {
        Message cause = Messages.NONE;
        for (String place : master.substring(CLUSTER.length()).split(",", -1)) {
            try (Socket socket = new Socket()) {
                URI address = URI.create(CLUSTER + place);
                socket.connect(new InetSocketAddress(address.getHost(), address.getPort()), MILLIS_TO_CONNECT);
                return;
            } catch (IllegalArgumentException e) {
                cause = LAB.say("spark.address");
            } catch (IOException e) {
                cause = e instanceof UnknownHostException ? LAB.say("spark.host") : Messages.reasonOf(e);
            }
        }
        throw LAB.badInput("spark.silent", Text.quote(master), cause);
    }
}
