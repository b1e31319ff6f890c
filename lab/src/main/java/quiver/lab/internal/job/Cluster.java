package quiver.lab.internal.job;

import static quiver.lab.internal.LabMessages.LAB;

import java.util.ServiceLoader;

/** Makes runners for Apache Spark. The optional module provides it. */
public interface Cluster {
    Runner runnerFor(String master);

    static Cluster installed() {
        return ServiceLoader.load(Cluster.class).findFirst().orElseThrow(() -> LAB.badInput("spark.missing"));
    }
}
