package quiver.app.server.http;

import static quiver.app.server.http.Refusal.SERVER;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import quiver.app.report.Language;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.Message;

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
    public void update(Record partialResult) {
        news.update(partialResult);
    }

    public boolean has(String key) {
        return body.get(key) != null;
    }

    /** For text that is not a message, such as a plot's. Messages are put into this language as they are sent. */
    public Locale locale() {
        return Language.named(text("lang", "en"));
    }

    public String text(String key) {
        return value(key, String.class, SERVER.say("type.string"));
    }

    public String text(String key, String otherwise) {
        return has(key) ? text(key) : otherwise;
    }

    public List<String> texts(String key) {
        List<String> texts = new ArrayList<>();
        for (Object item : has(key) ? value(key, List.class, SERVER.say("type.strings")) : List.of()) {
            if (!(item instanceof String text)) {
                throw mustBe(key, SERVER.say("type.strings"));
            }
            texts.add(text);
        }
        return texts;
    }

    public int plotWidth() {
        return number("plotWidth", 360, 1000, 640);
    }

    public boolean flag(String key) {
        return has(key) && value(key, Boolean.class, SERVER.say("type.flag"));
    }

    public int number(String key, int least, int most, int otherwise) {
        Message range = SERVER.say("type.range", least, most);
        int number = has(key) ? value(key, Integer.class, range) : otherwise;
        if (number < least || number > most) {
            throw mustBe(key, range);
        }
        return number;
    }

    private <T> T value(String key, Class<T> type, Message description) {
        Object value = body.get(key);
        if (!type.isInstance(value)) {
            throw mustBe(key, description);
        }
        return type.cast(value);
    }

    private static BadInputException mustBe(String key, Message description) {
        return SERVER.badInput("type", key, description);
    }
}
