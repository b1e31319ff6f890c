package quiver.workbench.internal.rules.javasource;

import static quiver.workbench.internal.rules.javasource.JavaRules.JAVA_RULES;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;
import quiver.theory.impartial.ClosedForm;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Tabulated;
import quiver.theory.impartial.internal.lists.Lazy;
import quiver.workbench.internal.rules.model.RuleText;

/**
 * Turns a failure in a user's Java rules into an error that names their line and the position.
 *
 * @param classes those that the source file defines
 */
record RuleGuard(RuleText source, Set<String> classes, Duration longestCall) {
    <T> T call(@Nullable Object position, Callable<T> code) {
        return callUntimed(position, () -> LoopWatch.within(longestCall, code));
    }

    <T> T callUntimed(@Nullable Object position, Callable<T> code) {
        try {
            return code.call();
        } catch (Exception | StackOverflowError | AssertionError | LinkageError | LoopWatch.Overrun thrown) {
            Throwable cause = thrown;
            while (cause.getCause() != null && !isRefusal(cause)) {
                cause = cause.getCause();
            }
            if (cause instanceof OutOfMemoryError full) {
                throw full;
            }
            throw isRefusal(cause) ? (RuntimeException) cause : describe(cause, position);
        }
    }

    private static boolean isRefusal(Throwable thrown) {
        return thrown instanceof BadInputException || thrown instanceof LimitException;
    }

    private RuntimeException describe(Throwable thrown, @Nullable Object position) {
        Object at = position instanceof Message stage
                ? Messages.concat("'", stage, "'")
                : Text.quote(String.valueOf(position));
        if (thrown instanceof LoopWatch.Overrun) {
            Message cause = JAVA_RULES.say("limit.call", at, longestCall.toSeconds());
            return source.pastLimit(offsetOf(thrown), cause, JAVA_RULES.say("hint.endless"));
        }
        String message = thrown.getMessage() == null ? "" : " " + Text.quote(thrown.getMessage());
        Message cause = JAVA_RULES.say("thrown", thrown.getClass().getSimpleName() + message, at);
        return source.error(offsetOf(thrown), cause, JAVA_RULES.say("hint.thrown"));
    }

    private int offsetOf(Throwable thrown) {
        int line = Arrays.stream(thrown.getStackTrace())
                .filter(frame -> classes.contains(frame.getClassName()) && frame.getLineNumber() > 0)
                .mapToInt(StackTraceElement::getLineNumber)
                .findFirst()
                .orElse(1);
        Stream<String> above = source.text().lines().limit(line - 1L);
        int offset = above.mapToInt(text -> text.length() + 1).sum();
        while (source.text().startsWith(" ", offset)) {
            offset++;
        }
        return offset;
    }

    /** The result implements the same interfaces of the library as {@code rules}. */
    Ruleset<?> around(Ruleset<?> rules) {
        Class<?>[] interfaces = Stream.of(Ruleset.class, Tabulated.class, ClosedForm.class)
                .filter(type -> type.isInstance(rules))
                .toArray(Class<?>[]::new);
        return (Ruleset<?>) Proxy.newProxyInstance(
                Ruleset.class.getClassLoader(), interfaces, (proxy, method, arguments) -> {
                    Object first = arguments == null ? method.getName() : arguments[0];
                    if (method.getName().equals("equals")) {
                        return proxy == first;
                    }
                    Callable<Object> code = () -> requireResult(method, first, method.invoke(rules, arguments));
                    // A method that is handed a budget may use all of it.
                    Object result = arguments != null && arguments[arguments.length - 1] instanceof Budget
                            ? callUntimed(first, code)
                            : call(first, code);
                    return result instanceof Iterable<?> lazy && !(result instanceof List)
                            ? guarded(lazy, first)
                            : result;
                });
    }

    private Object requireResult(Method method, @Nullable Object position, @Nullable Object result) {
        if (result == null) {
            Message cause = JAVA_RULES.say("returned.null", method.getName(), Text.quote(String.valueOf(position)));
            throw source.error(offsetOf(new Throwable()), cause, JAVA_RULES.say("hint.thrown"));
        }
        return result;
    }

    private Iterable<Object> guarded(Iterable<?> items, Object position) {
        return Lazy.from(() -> {
            Iterator<?> rest = call(position, items::iterator);
            return () -> call(position, rest::hasNext) ? call(position, rest::next) : null;
        });
    }
}
