package quiver.amazons.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What makes a public class equal by structure. A record would be too, but could never gain a component. */
public abstract class Structural {
    protected abstract List<?> parts();

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Structural that && getClass().isInstance(that) && parts().equals(that.parts());
    }

    @Override
    public final int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return parts().toString();
    }
}
