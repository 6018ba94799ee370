package io.webextract.text;

/** The forms that extracted text can take. Markdown and HTML hold structure, text and http(s) addresses only. */
public enum TextFormat {
    PLAIN,
    MARKDOWN,
    HTML;

    public String render(Selection selection) {
        return switch (this) {
            case PLAIN -> PlainText.of(selection);
            case MARKDOWN -> Renderers.markdown(Outline.of(selection));
            case HTML -> Renderers.html(Outline.of(selection));
        };
    }
}
