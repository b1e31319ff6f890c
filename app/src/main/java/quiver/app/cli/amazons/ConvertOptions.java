package quiver.app.cli.amazons;

import org.jspecify.annotations.Nullable;

/** What {@code convert} reads. There {@code --encoding} is about the output. */
final class ConvertOptions extends PositionOptions {
    @Override
    @Nullable
    String inputEncodingName() {
        return longEncodingName;
    }
}
