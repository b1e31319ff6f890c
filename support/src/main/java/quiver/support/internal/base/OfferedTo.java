package quiver.support.internal.base;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Names the other modules that may use an internal package. Without it, none may. */
@Target(ElementType.PACKAGE)
public @interface OfferedTo {
    String[] value();
}
