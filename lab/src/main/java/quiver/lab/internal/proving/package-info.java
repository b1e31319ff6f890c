/** A proof's tasks as a job, so that a cluster can work on them. Start with {@code JobCrew}. */
@OfferedTo("app")
package quiver.lab.internal.proving;

import quiver.support.internal.base.OfferedTo;
