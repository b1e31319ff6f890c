package quiver.app.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import quiver.app.cli.Language;
import quiver.support.BadInputException;
import quiver.support.Budget;

/** What a route is given: the checked keys of a JSON body, a budget, and a way to show results early. */
public final class Request {
    private final Map<String, Object> body;
    private final Budget budget;
    private final News news;

    Request(Map<String, Object> body, Budget budget, News news) {
        this.body = body;
        this.budget = budget;
        this.news = news;
    }

    /** Ends at the route's time limit, or when the client leaves. */
    public Budget budget() {
        return budget;
    }

    /** Shows a streaming client the result so far. It may replace one that was not yet sent. */
    public void update(Map<String, ?> partialResult) {
        news.update(partialResult);
    }

    public boolean has(String key) {
        return body.get(key) != null;
    }

    public Language language() {
        return Language.parse(text("lang", "en"));
    }

    public String text(String key) {
        return value(key, String.class, "a string");
    }

    public String text(String key, String otherwise) {
        return has(key) ? text(key) : otherwise;
    }

    public List<String> texts(String key) {
        List<String> texts = new ArrayList<>();
        for (Object item : has(key) ? value(key, List.class, "a list of strings") : List.of()) {
            if (!(item instanceof String text)) {
                throw mustBe(key, "a list of strings");
            }
            texts.add(text);
        }
        return texts;
    }

    public boolean flag(String key) {
        return has(key) && value(key, Boolean.class, "true or false");
    }

    public int number(String key, int least, int most, int otherwise) {
        String range = "a whole number from " + least + " to " + most;
        int number = has(key) ? value(key, Integer.class, range) : otherwise;
        if (number < least || number > most) {
            throw mustBe(key, range);
        }
        return number;
    }

    private <T> T value(String key, Class<T> type, String description) {
        Object value = body.get(key);
        if (!type.isInstance(value)) {
            throw mustBe(key, description);
        }
        return type.cast(value);
    }

    private static BadInputException mustBe(String key, String description) {
        return new BadInputException("\"" + key + "\" must be " + description);
    }
}
