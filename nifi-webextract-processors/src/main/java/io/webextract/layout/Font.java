package io.webextract.layout;

import io.webextract.css.Property;
import io.webextract.css.Style;
import io.webextract.resource.Bundled;
import java.util.List;

/** Character widths and line metrics of the three font families that pages fall back on. No font file is read. */
final class Font {
    /** The metrics of the CJK fallback font, in ems. */
    static final float WIDE_ASCENT = 1.16f;

    static final float WIDE_DESCENT = 0.288f;

    private static final int ASCII = 128;
    private static final List<String> TABLES = Bundled.text(Font.class, "widths.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .toList();
    private static final Font SANS = new Font(TABLES.get(0), 0.905f, 0.212f, 0.033f);
    private static final Font SANS_BOLD = new Font(TABLES.get(1), 0.905f, 0.212f, 0.033f);
    private static final Font SERIF = new Font(TABLES.get(2), 0.891f, 0.216f, 0.042f);
    private static final Font SERIF_BOLD = new Font(TABLES.get(3), 0.891f, 0.216f, 0.042f);
    private static final Font MONOSPACE = new Font("600 ".repeat(ASCII - ' ' - 1), 0.833f, 0.3f, 0);

    final float ascent;
    final float descent;
    final float lineGap;
    private final float[] widths = new float[ASCII];

    private Font(String table, float ascent, float descent, float lineGap) {
        this.ascent = ascent;
        this.descent = descent;
        this.lineGap = lineGap;
        String[] thousandths = table.trim().split(" ", -1);
        for (int i = 0; i < thousandths.length; i++) {
            widths[' ' + i] = Integer.parseInt(thousandths[i]) / 1000f;
        }
    }

    static Font of(Style style) {
        boolean bold = style.number(Property.FONT_WEIGHT) >= 600;
        return switch (style.keyword(Property.FONT_FAMILY)) {
            case MONOSPACE, COURIER -> MONOSPACE;
            case SERIF -> bold ? SERIF_BOLD : SERIF;
            default -> bold ? SANS_BOLD : SANS;
        };
    }

    /** Whether the character is a CJK one: an em wide, with a line break possible on either side. */
    static boolean isFullWidth(char c) {
        return c >= 0x2E80
                && (c < 0xD800
                        || (c >= 0xF900 && c < 0xFB00)
                        || (c >= 0xFE30 && c < 0xFE50)
                        || (c >= 0xFF00 && c < 0xFF61));
    }

    /** In ems. Beyond ASCII, a character is as wide as a typical one of its kind. */
    float width(char c) {
        return c < ASCII ? widths[c] : isFullWidth(c) ? 1 : otherWidth(c);
    }

    private float otherWidth(char c) {
        return switch (Character.getType(c)) {
            case Character.NON_SPACING_MARK, Character.FORMAT, Character.CONTROL -> 0;
            case Character.SPACE_SEPARATOR -> widths[' '];
            case Character.UPPERCASE_LETTER -> widths['A'];
            case Character.INITIAL_QUOTE_PUNCTUATION, Character.FINAL_QUOTE_PUNCTUATION -> widths['('];
            case Character.OTHER_LETTER -> widths['c'];
            case Character.OTHER_SYMBOL -> widths['O'];
            default -> c == '—' || c == '…' ? 1 : widths['o'];
        };
    }
}
