/**
 * Plays the lab's jobs on Apache Spark. Start with {@code SparkCluster}, which the lab finds as a service, and which
 * makes a {@code SparkRunner}.
 */
package quiver.lab.spark.internal;
