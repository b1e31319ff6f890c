package quiver.support.internal;

/**
 * Loads the Vector API when it is first needed. Naming it on the command line would print a warning and slow every
 * start. {@code -Dquiver.scalar=true} turns vector code off.
 */
public final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";

    private static final boolean IS_LOADED = !Boolean.getBoolean("quiver.scalar") && load();

    private VectorModule() {}

    /** Call this before touching any class that names a vector type. */
    public static boolean isAvailable() {
        return IS_LOADED;
    }

    private static boolean load() {
        if (ModuleLayer.boot().findModule(NAME).isPresent()) {
            return true;
        }
        // Bounds checks cost the engine a tenth of its speed. They stay on where the module was named on the
        // command line, as in the tests, since other code may be using it.
        System.getProperties().putIfAbsent(NAME + ".VECTOR_ACCESS_OOB_CHECK", "0");
        try {
            // Exported to us by the jar's manifest.
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME);
            Class.forName(NAME + ".LongVector");
            return true;
        } catch (ReflectiveOperationException | LinkageError e) {
            return false;
        }
    }
}
