package quiver.lab.internal.job;

import java.util.ServiceLoader;
import quiver.support.BadInputException;

/** Makes runners for Apache Spark. The optional module provides it. */
public interface Cluster {
    Runner runnerFor(String master);

    static Cluster installed() {
        return ServiceLoader.load(Cluster.class)
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "--spark needs the optional module: run this through lab-spark/quiver-spark"));
    }
}
