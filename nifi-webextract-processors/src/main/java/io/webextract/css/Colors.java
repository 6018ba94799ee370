package io.webextract.css;

import io.webextract.resource.Bundled;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads colours exactly enough to tell one background from another. */
final class Colors {
    static final Value.Color TRANSPARENT = new Value.Color(0);

    private static final int OPAQUE = 0xFF000000;
    private static final Map<String, String> NAMED = readNames();

    private Colors() {}

    static @Nullable Value read(String word) {
        if (word.startsWith("#")) {
            return hex(word.substring(1));
        }
        if (word.startsWith("rgb") || word.startsWith("hsl")) {
            return channels(word);
        }
        if (word.startsWith("okl") || word.startsWith("lab(") || word.startsWith("lch(")) {
            return grey(word);
        }
        if (word.startsWith("light-dark(")
                || word.startsWith("color-mix(")
                || word.startsWith("color(")
                || word.startsWith("hwb(")) {
            // Told apart from others by its text.
            return new Value.Color(OPAQUE | word.hashCode());
        }
        String named = NAMED.get(word);
        return named == null ? null : hex(named);
    }

    /** The colour among the words of the {@code background} shorthand. */
    static Value among(List<String> words) {
        for (String word : words) {
            Value color = read(word);
            if (color != null) {
                return color;
            }
        }
        return TRANSPARENT;
    }

    private static Map<String, String> readNames() {
        List<String> words = Syntax.words(Bundled.text(Colors.class, "colors.txt"));
        Map<String, String> names = new HashMap<>();
        for (int i = 0; i < words.size(); i += 2) {
            names.put(words.get(i), words.get(i + 1));
        }
        return names;
    }

    private static @Nullable Value hex(String digits) {
        int length = digits.length();
        if (length != 3 && length != 4 && length != 6 && length != 8) {
            return null;
        }
        int bits = 0;
        for (int i = 0; i < length; i++) {
            if (!HexFormat.isHexDigit(digits.charAt(i))) {
                return null;
            }
            int digit = HexFormat.fromHexDigit(digits.charAt(i));
            bits = length < 6 ? (bits << 8) | (digit * 0x11) : (bits << 4) | digit;
        }
        return color(length % 3 == 0 ? OPAQUE | bits : Integer.rotateRight(bits, 8));
    }

    private static @Nullable Value channels(String call) {
        List<String> words = Syntax.words(
                Syntax.arguments(call).replace(',', ' ').replace('/', ' ').replace("deg", ""));
        if (words.size() < 3) {
            return null;
        }
        int argb = toByte(words.size() > 3 ? channel(words.get(3), 1) : 1);
        for (int i = 0; i < 3; i++) {
            argb = (argb << 8) | toByte(call.startsWith("rgb") ? channel(words.get(i), 255) : fromHsl(words, i));
        }
        return color(argb);
    }

    /** A colour in a perceptual space, as the grey of its lightness. */
    private static @Nullable Value grey(String call) {
        List<String> words = Syntax.words(Syntax.arguments(call));
        if (words.size() < 3) {
            return null;
        }
        int alpha = toByte(words.contains("/") ? channel(words.getLast(), 1) : 1);
        return color((alpha << 24) | (toByte(channel(words.get(0), call.startsWith("ok") ? 1 : 100)) * 0x010101));
    }

    private static float fromHsl(List<String> words, int channel) {
        float lightness = channel(words.get(2), 100);
        float chroma = channel(words.get(1), 100) * Math.min(lightness, 1 - lightness);
        float sector = (24 - 4 * channel + channel(words.get(0), 30)) % 12;
        return lightness - chroma * Math.clamp(Math.min(sector - 3, 9 - sector), -1, 1);
    }

    private static float channel(String word, float full) {
        return Calculation.read(word) instanceof Length percentage
                ? percentage.resolve(1)
                : Calculation.number(word) / full;
    }

    private static int toByte(float share) {
        return Math.clamp(Math.round(share * 255), 0, 255);
    }

    private static Value color(int argb) {
        return (argb & OPAQUE) == 0 ? TRANSPARENT : new Value.Color(argb);
    }
}
