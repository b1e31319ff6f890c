package quiver.app.report.impartial;

import java.util.Optional;
import quiver.theory.impartial.NimValue;

/** A value under one of three keys. Only a finite value under normal play is nimValue, since scripts will xor it. */
public record NimValueKeys(
        Optional<NimValue> nimValue, Optional<NimValue> misereNimValue, Optional<NimValue> loopyValue) {
    static NimValueKeys of(Optional<NimValue> value, boolean misere) {
        Optional<NimValue> finite = value.filter(NimValue::isFinite);
        return new NimValueKeys(
                misere ? Optional.empty() : finite,
                misere ? finite : Optional.empty(),
                finite.isEmpty() ? value : Optional.empty());
    }
}
