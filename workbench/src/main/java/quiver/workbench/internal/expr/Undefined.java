package quiver.workbench.internal.expr;

import java.util.Locale;
import quiver.support.Message;
import quiver.support.internal.Bundle;

/** An operation has no result, for a reason that is fit to show. Any other arithmetic exception is an overflow. */
public class Undefined extends ArithmeticException {
    static final Bundle ARITHMETIC = new Bundle("quiver.workbench.messages.arithmetic");

    private static final long serialVersionUID = 1;

    private final transient Message reason;

    public Undefined(Message reason) {
        this.reason = reason;
    }

    public Message reason() {
        return reason;
    }

    /** Searches meet this often and never read it, so the text is not looked up in advance. */
    @Override
    public String getMessage() {
        return reason.in(Locale.ENGLISH);
    }
}
