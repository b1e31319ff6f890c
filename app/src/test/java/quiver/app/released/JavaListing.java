package quiver.app.released;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The public Java API, as lines of which each is a thing that a program may rely on. */
final class JavaListing {
    /** Marks what a user's own subclass must supply. Such lines may go, but may not come. */
    static final String DEMANDS = " demands ";

    private JavaListing() {}

    static Set<String> lines() {
        return new ClassFileImporter()
                        .withImportOption(place -> !place.contains("test-classes")
                                && !place.contains("/internal/")
                                && !place.contains("quiver/app/"))
                        .importPackages("quiver")
                        .stream()
                        .map(JavaClass::reflect)
                        .filter(JavaListing::isVisible)
                        .flatMap(JavaListing::linesOf)
                        .map(line -> line.replaceAll("\\bjava\\.(?:[a-z]+\\.)+", ""))
                        .collect(Collectors.toCollection(TreeSet::new));
    }

    private static boolean isVisible(Class<?> type) {
        return type == null || Modifier.isPublic(type.getModifiers()) && isVisible(type.getEnclosingClass());
    }

    static Stream<String> linesOf(Class<?> type) {
        Stream.Builder<String> facts = Stream.builder();
        String kind = type.isInterface() ? "interface" : type.isEnum() ? "enum" : type.isRecord() ? "record" : "class";
        facts.add(" is " + kind + names(type.getTypeParameters(), "<", ">"));
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .map(Type::getTypeName)
                .filter(name -> !name.contains(".internal.") && !name.matches("java.lang.(Object|Record|Enum).*"))
                .forEach(name -> facts.add(" extends " + name));
        if (type.isSealed()) {
            facts.add(" permits only" + names(type.getPermittedSubclasses(), " ", ""));
        }
        if (type.isRecord()) {
            facts.add(" holds only " + List.of(type.getRecordComponents()));
        }
        boolean open = !type.isSealed() && !type.isEnum() && !Modifier.isFinal(type.getModifiers());
        if (open) {
            facts.add(" is open");
        }
        Stream.of(type.getFields())
                .forEach(field -> facts.add(
                        " has " + modifiers(field) + field.getGenericType().getTypeName() + " " + field.getName()));
        Stream.of(type.getDeclaredConstructors())
                .filter(made -> (made.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .forEach(made -> facts.add(" has new" + signature(made)));
        for (Method method : type.getMethods()) {
            if (!method.isBridge() && method.getDeclaringClass().getName().startsWith("quiver.")) {
                String name = method.getName() + signature(method);
                facts.add(" has " + modifiers(method)
                        + method.getGenericReturnType().getTypeName() + " " + name);
                if (open && Modifier.isAbstract(method.getModifiers())) {
                    facts.add(DEMANDS + name);
                }
            }
        }
        return facts.build().map(fact -> type.getName() + fact.replace(type.getPackageName() + ".", ""));
    }

    private static String modifiers(Member member) {
        return Modifier.isStatic(member.getModifiers()) ? "static " : "";
    }

    private static String signature(Executable code) {
        Type[] checked = Stream.of(code.getExceptionTypes())
                .filter(thrown -> !RuntimeException.class.isAssignableFrom(thrown))
                .toArray(Type[]::new);
        return "(" + names(code.getGenericParameterTypes(), "", code.isVarArgs() ? "..." : "") + ")"
                + names(checked, " throws ", "");
    }

    private static String names(Type[] types, String before, String after) {
        return types.length == 0
                ? ""
                : Stream.of(types).map(Type::getTypeName).collect(Collectors.joining(", ", before, after));
    }
}
