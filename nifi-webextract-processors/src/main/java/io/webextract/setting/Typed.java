package io.webextract.setting;

import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.util.Locale;
import okhttp3.HttpUrl;

/** Reads the values that operators type into properties, flags and manifests. A bad one is a bad property. */
public final class Typed {
    /** Its offset may be +08, +08:00, or +0800 as Expression Language writes it. */
    private static final DateTimeFormatter ISO_TIME = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
            .parseLenient()
            .appendOffset("+HH", "Z")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private Typed() {}

    /** An ISO 8601 time with an offset, an HTTP date, or epoch milliseconds. */
    public static Instant instant(String typed) {
        String text = typed.strip();
        try {
            if (text.length() >= 12 && text.chars().allMatch(Character::isDigit)) {
                return Instant.ofEpochMilli(Long.parseLong(text));
            }
            return text.endsWith("GMT")
                    ? OffsetDateTime.parse(text, DateTimeFormatter.RFC_1123_DATE_TIME)
                            .toInstant()
                    : OffsetDateTime.parse(text.replace(' ', 'T'), ISO_TIME).toInstant();
        } catch (DateTimeException | NumberFormatException e) {
            throw new Refusal(
                    Reason.BAD_PROPERTY,
                    "The fetch time must have a zone, as 2026-03-01T08:00:00Z has, or be an HTTP date or epoch"
                            + " milliseconds.");
        }
    }

    public static String address(String typed) {
        HttpUrl url = HttpUrl.parse(typed);
        if (url == null) {
            throw new Refusal(
                    Reason.BAD_PROPERTY, "The page's address must start with http:// or https:// and a host.");
        }
        return url.toString();
    }

    public static ZoneId zone(String typed) {
        try {
            return ZoneId.of(typed.strip());
        } catch (DateTimeException e) {
            throw new Refusal(
                    Reason.BAD_PROPERTY,
                    "'" + typed + "' is not a time zone. Use a name such as Asia/Shanghai, or an offset such as"
                            + " +08:00.");
        }
    }

    /** A charset by name. The narrow Chinese labels mean GB18030, as they do to a browser. */
    public static Charset charset(String typed) {
        Charset charset = Charset.forName(typed.strip(), null);
        if (charset == null) {
            throw new Refusal(
                    Reason.BAD_PROPERTY, "'" + typed + "' is not a character set. Use a name such as UTF-8 or GBK.");
        }
        return charset.name().equals("GB2312") || charset.name().equals("GBK") ? Charset.forName("GB18030") : charset;
    }
}
