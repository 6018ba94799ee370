package io.webextract.lab.body;

import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A page that was made for training, and which of its lines are the story. */
public record LabelledPage(Page page, LineLabels labels) {
    static LabelledPage of(String html, @Nullable String url, List<String> story) {
        Page page = PageReader.standard().read(PageInput.of(html).withUrl(url));
        return new LabelledPage(page, new LineLabels(page, String.join("\n", story), List.of(), List.of()));
    }
}
