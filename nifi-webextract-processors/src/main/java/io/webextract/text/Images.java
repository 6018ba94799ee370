package io.webextract.text;

import io.webextract.page.Page;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads an {@code img} element. */
public final class Images {
    /** Lazy loaders keep the real address in one of these, and a placeholder in {@code src}. */
    private static final List<String> ADDRESSES = List.of(
            "zoomfile", "file", "data-src", "data-original", "data-lazy-src", "data-actualsrc", "data-url", "src");

    private Images() {}

    /** The picture's http(s) address, or null for a tracking pixel or an image with none. */
    public static @Nullable String address(Page page, int img) {
        if (page.attr(img, "width").equals("1") || page.attr(img, "height").equals("1")) {
            return null;
        }
        for (String name : ADDRESSES) {
            String address = page.address(img, name);
            if (address != null) {
                return address;
            }
        }
        String candidates = page.attr(img, "srcset").strip();
        int space = candidates.indexOf(' ');
        return page.resolve(space < 0 ? candidates : candidates.substring(0, space));
    }
}
