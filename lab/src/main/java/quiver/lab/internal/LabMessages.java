package quiver.lab.internal;

import quiver.support.internal.Bundle;

/** The bundle of the lab, on this machine and on Spark. */
public final class LabMessages {
    public static final Bundle LAB = new Bundle("quiver.lab.messages.lab");

    private LabMessages() {}
}
