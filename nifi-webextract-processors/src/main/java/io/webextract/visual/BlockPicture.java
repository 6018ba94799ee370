package io.webextract.visual;

import io.webextract.page.Chars;
import io.webextract.row.Column;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws blocks as an SVG picture: leaves filled by role and showing their text, the topic and the posts framed. */
public final class BlockPicture {
    private static final int LEGEND_HEIGHT = 40;
    private static final int LEGEND_STEP = 130;
    private static final int LINE_HEIGHT = 17;
    private static final int PADDING = 4;
    private static final int NARROW_CHAR = 7;
    private static final int WIDE_CHAR = 13;
    private static final int TAG_HEIGHT = 18;

    private final StringBuilder svg = new StringBuilder(1 << 14);

    private BlockPicture() {}

    /** A standalone XML document. It holds no script and no link, and the page's text only as character data. */
    public static String svg(Segmentation segmentation) {
        BlockPicture picture = new BlockPicture();
        picture.draw(segmentation.blocks(), segmentation.geometry());
        return picture.svg.toString();
    }

    private void draw(List<Block> blocks, Geometry geometry) {
        Block page = blocks.getFirst();
        int width = Math.max(page.width(), (Role.values().length + 3) * LEGEND_STEP);
        svg.append("<svg xmlns=\"http://www.w3.org/2000/svg\" font-family=\"sans-serif\" font-size=\"13\"");
        attribute("width", width).attribute("height", page.height() + LEGEND_HEIGHT);
        svg.append(" viewBox=\"0 0 " + width + " " + (page.height() + LEGEND_HEIGHT) + "\">\n");
        rectangle(0, 0, width, page.height() + LEGEND_HEIGHT, "fill=\"#fff\"");
        legend(geometry);
        svg.append("<g transform=\"translate(" + -page.x() + " " + (LEGEND_HEIGHT - page.y()) + ")\">\n");
        Map<String, Role> colours = new HashMap<>();
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            Role role =
                    block.role() == Role.OTHER ? colours.getOrDefault(block.parentPath(), Role.OTHER) : block.role();
            colours.put(block.path(), role);
            if (i + 1 == blocks.size() || !block.path().equals(blocks.get(i + 1).parentPath())) {
                leaf(block, role);
            } else {
                rectangle(block, "fill=\"none\" stroke=\"#bbb\" stroke-dasharray=\"4 3\"");
            }
        }
        blocks.stream().filter(block -> block.role().isMain()).forEach(this::frame);
        svg.append("</g>\n</svg>\n");
    }

    private void legend(Geometry geometry) {
        int x = 12;
        for (Role role : Role.values()) {
            rectangle(x, 12, 16, 16, paint(role));
            text(x + 22, 25, "", Column.code(role));
            x += LEGEND_STEP;
        }
        if (geometry == Geometry.ESTIMATED) {
            text(x, 25, " font-style=\"italic\"", "Estimated: the page's style sheets were missing");
        }
    }

    private void leaf(Block block, Role role) {
        rectangle(block, paint(role));
        String text = block.text();
        if (text == null) {
            return;
        }
        int lines = Math.max(1, (block.height() - PADDING) / LINE_HEIGHT);
        int baseline = block.y() + Math.min(LINE_HEIGHT, block.height() / 2 + PADDING);
        // Line breaks are kept while there is room for them; a menu's items share a line.
        boolean keepsBreaks = text.lines().count() <= lines;
        int start = 0;
        for (int line = 0; line < lines && start < text.length(); line++) {
            int end = endOfLine(text, start, block.width() - 2 * PADDING, keepsBreaks);
            text(
                    block.x() + PADDING,
                    baseline + line * LINE_HEIGHT,
                    "",
                    text.substring(start, end).strip());
            start = end;
        }
    }

    private static int endOfLine(String text, int start, int width, boolean keepsBreaks) {
        int lastSpace = start;
        int used = 0;
        int at = start;
        while (at < text.length()) {
            char c = text.charAt(at);
            used += Chars.isUnspaced(c) || c >= '\uac00' ? WIDE_CHAR : NARROW_CHAR;
            if (used > width && at > start) {
                return lastSpace > start && !Chars.isUnspaced(c) ? lastSpace : at;
            }
            at += Character.charCount(text.codePointAt(at));
            if (c == '\n' && keepsBreaks) {
                return at;
            }
            lastSpace = Chars.isSpace(c) ? at : lastSpace;
        }
        return at;
    }

    private void frame(Block block) {
        String colour = colourOf(block.role());
        int weight = block.role() == Role.TOPIC ? 4 : 2;
        rectangle(block, "fill=\"none\" stroke=\"" + colour + "\" stroke-width=\"" + weight + "\"");
        int left = block.x() + block.width() - 3 * TAG_HEIGHT;
        rectangle(left, block.y(), 3 * TAG_HEIGHT, TAG_HEIGHT, "fill=\"" + colour + "\"");
        text(left + 10, block.y() + 13, " fill=\"#fff\" font-weight=\"bold\"", Column.code(block.role()));
    }

    private static String paint(Role role) {
        return "fill=\"" + colourOf(role) + "\" fill-opacity=\".18\" stroke=\"" + colourOf(role) + "\"";
    }

    private static String colourOf(Role role) {
        return switch (role) {
            case TOPIC -> "#00875f";
            case POST -> "#d55e00";
            case HEADER -> "#0072b2";
            case NAVIGATION -> "#56b4e9";
            case SIDEBAR -> "#e6b400";
            case FOOTER -> "#b5589b";
            case OTHER -> "#888";
        };
    }

    private void rectangle(Block block, String paint) {
        rectangle(block.x(), block.y(), block.width(), block.height(), paint);
    }

    private void rectangle(int x, int y, int width, int height, String paint) {
        svg.append("<rect");
        attribute("x", x).attribute("y", y).attribute("width", width).attribute("height", height);
        svg.append(' ').append(paint).append("/>\n");
    }

    private void text(int x, int y, String style, String text) {
        svg.append("<text");
        attribute("x", x).attribute("y", y);
        svg.append(style).append('>');
        text.codePoints().forEach(this::character);
        svg.append("</text>\n");
    }

    /** XML has no way to write a control character or half a surrogate pair. */
    private void character(int c) {
        switch (c) {
            case '&' -> svg.append("&amp;");
            case '<' -> svg.append("&lt;");
            case '>' -> svg.append("&gt;");
            default -> {
                boolean unwritable = Character.getType(c) == Character.SURROGATE || c == 0xfffe || c == 0xffff;
                svg.appendCodePoint(c < ' ' ? ' ' : unwritable ? 0xfffd : c);
            }
        }
    }

    private BlockPicture attribute(String name, int value) {
        svg.append(' ').append(name).append("=\"").append(value).append('"');
        return this;
    }
}
