package io.webextract.fields;

import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.lang.Character.UnicodeScript;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A page's language: the declared one, unless the text plainly is another, as under a theme's default "en-US". */
public final class Language {
    private static final int SAMPLE = 300;
    private static final int LEAST_COMMON_WORDS = 4;
    private static final int LONGEST_COMMON_WORD = 5;
    private static final List<String> COMMON_WORDS = List.of(
            "en the and of that with this are was you from have it has be by said",
            "de und der die das ist nicht mit von auch ein eine sich für auf",
            "fr les et est une dans pour qui pas sur avec au du",
            "es el los las y por con una del más pero",
            "pt não uma os com em são ao dos mais",
            "it il che di per della sono gli è non nel",
            "nl het een van voor zijn niet op ook dat",
            "pl się nie na jest że w z jak oraz",
            "tr ve bir bu için ile daha çok olan",
            "id yang dan ini itu untuk dari akan pada");
    private static final Phrases LANGUAGE_OF_WORD = Phrases.grouped(
            ' ',
            COMMON_WORDS.stream().map(words -> words.substring("en ".length())).toArray(String[]::new));

    private Language() {}

    /** A tag such as {@code de} or {@code zh-CN}, or null. */
    public static @Nullable String of(Page page) {
        String declared = declared(page);
        if (declared != null && declared.startsWith("zh")) {
            return declared;
        }
        int line = lineWithMostProse(page.lines());
        boolean believed = declared != null && !declared.startsWith("en");
        if (line == Page.NONE || (believed && page.lines().wide(line) == 0)) {
            return declared;
        }
        String text = page.lines().text(line);
        String sample = text.substring(0, Math.min(text.length(), SAMPLE));
        String written = byScript(sample);
        if (believed && !isHanLanguage(written)) {
            return declared;
        }
        written = written != null ? written : byCommonWords(sample);
        boolean agree = declared != null && (written == null || declared.startsWith(written));
        boolean onlyHan =
                "zh".equals(written) && declared != null && (declared.startsWith("ja") || declared.startsWith("yue"));
        return agree || onlyHan ? declared : written;
    }

    private static boolean isHanLanguage(@Nullable String language) {
        return "zh".equals(language) || "ja".equals(language);
    }

    private static @Nullable String declared(Page page) {
        String tag = tagOf(page.attr(0, "lang"));
        tag = tag != null ? tag : tagOf(page.attr(0, "xml:lang"));
        tag = tag != null ? tag : tagOf(page.head().meta("content-language"));
        return tag != null ? tag : tagOf(page.head().meta("og:locale"));
    }

    private static @Nullable String tagOf(@Nullable String value) {
        if (value == null || value.length() < 2 || value.length() > 20) {
            return null;
        }
        // Most pages write "de" or "de-AT", which need no parsing. The old codes "in" and "iw" do.
        boolean region = value.length() == 5 && value.charAt(2) == '-' && Letters.isUpperCase(value, 3, 5);
        if ((value.length() == 2 || region) && Letters.isLowerCase(value, 0, 2) && value.charAt(0) != 'i') {
            return value;
        }
        Locale locale = Locale.forLanguageTag(value.strip().replace('_', '-'));
        int length = locale.getLanguage().length();
        return length == 2 || (length == 3 && !value.startsWith("utf")) ? locale.toLanguageTag() : null;
    }

    private static int lineWithMostProse(Lines lines) {
        int best = Page.NONE;
        int most = 0;
        for (int line = 0; line < lines.count() && most < SAMPLE; line++) {
            int prose = Math.min(SAMPLE, lines.weight(line) - lines.linkLength(line));
            if (prose > most && !lines.isHidden(line)) {
                best = line;
                most = prose;
            }
        }
        return best;
    }

    /** Only for scripts that mostly one language uses. */
    private static @Nullable String byScript(String sample) {
        int foreign = 0;
        int kana = 0;
        int vietnamese = 0;
        char seen = 0;
        for (int i = 0; i < sample.length(); i++) {
            char c = sample.charAt(i);
            vietnamese += c >= 'Ạ' && c <= 'ỹ' ? 1 : 0;
            if (c >= 0x370 && ((c >= 0x3040 && c < 0xD800) || (c < 0x1E00 && Character.isAlphabetic(c)))) {
                foreign += c >= 0x3040 ? 2 : 1;
                kana += c >= 0x3040 && c <= 0x30FA ? 1 : 0;
                seen = c;
            }
        }
        if (foreign * 2 <= sample.length()) {
            return vietnamese * 20 > sample.length() ? "vi" : null;
        }
        if (seen >= 0x3040) {
            return kana * 20 > foreign ? "ja" : seen >= 0xAC00 ? "ko" : "zh";
        }
        return switch (UnicodeScript.of(seen)) {
            case GREEK -> "el";
            case HEBREW -> "he";
            case THAI -> "th";
            case BENGALI -> "bn";
            case DEVANAGARI -> sample.contains(" है") ? "hi" : null;
            case CYRILLIC -> sample.indexOf('ї') >= 0 ? "uk" : sample.indexOf('ы') >= 0 ? "ru" : null;
            case ARABIC -> sample.indexOf('ة') >= 0 ? "ar" : null;
            default -> null;
        };
    }

    private static @Nullable String byCommonWords(String sample) {
        int[] counts = new int[COMMON_WORDS.size()];
        int best = 0;
        int total = 0;
        for (int start = 0, end = sample.indexOf(' '); end >= 0; start = end + 1, end = sample.indexOf(' ', start)) {
            boolean common = end - start <= LONGEST_COMMON_WORD && sample.charAt(start) >= 'a';
            int index = common ? LANGUAGE_OF_WORD.groupOf(Phrases.hash(sample, start, end)) : Phrases.NO_GROUP;
            if (index != Phrases.NO_GROUP) {
                total++;
                counts[index]++;
                best = counts[index] > counts[best] ? index : best;
            }
        }
        boolean plain = counts[best] >= LEAST_COMMON_WORDS && counts[best] * 4 >= total * 3;
        return plain ? COMMON_WORDS.get(best).substring(0, 2) : null;
    }
}
