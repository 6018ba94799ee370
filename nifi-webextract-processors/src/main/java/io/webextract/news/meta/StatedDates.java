package io.webextract.news.meta;

import io.webextract.fields.Stems;
import io.webextract.fields.StructuredData;
import io.webextract.news.meta.Sighting.Origin;
import io.webextract.page.Page;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The dates that a page states in JSON-LD, meta tags and its address. */
final class StatedDates {
    private static final int MOST_META_TAGS = 12;
    private static final int LONGEST_VALUE = 60;
    private static final List<String> PUBLISHED_KEYS = List.of("article:published_time", "datepublished");
    private static final List<String> MODIFIED_KEYS =
            List.of("article:modified_time", "datemodified", "og:updated_time");
    private static final Stems DATE_KEYS = new Stems("date|time|publi|created|modif|issued");
    private static final Stems OTHER_KEYS =
            new Stems("expir|valid|current|build|render|event|make|generat|cache|server");

    private final List<Mention> found = new ArrayList<>();

    private StatedDates() {}

    /** The rarer keys and the address are read only if the usual ones give no time of publication with its zone. */
    static List<Mention> of(Page page, StructuredData data) {
        var dates = new StatedDates();
        Map<String, List<String>> metas = page.head().metas();
        dates.addUsual(data.published(), metas, PUBLISHED_KEYS, DateLabel.PUBLISHED);
        boolean published =
                !dates.found.isEmpty() && dates.found.getFirst().time().hasZone();
        dates.addUsual(data.modified(), metas, MODIFIED_KEYS, DateLabel.MODIFIED);
        if (!published) {
            dates.add(data.created(), Origin.JSON_LD, DateLabel.NONE);
            dates.addOtherTags(metas);
            String address = page.url() != null ? page.url() : page.head().link("canonical");
            dates.add(address == null ? null : dayIn(address), Origin.ADDRESS, DateLabel.NONE);
        }
        return dates.found;
    }

    private void addUsual(
            @Nullable String inJsonLd, Map<String, List<String>> metas, List<String> keys, DateLabel label) {
        add(inJsonLd, Origin.JSON_LD, label);
        String previous = inJsonLd;
        for (String key : keys) {
            List<String> contents = metas.get(key);
            if (contents != null && !contents.getFirst().equals(previous)) {
                previous = contents.getFirst();
                add(previous, Origin.STANDARD_META, label);
            }
        }
    }

    private void addOtherTags(Map<String, List<String>> metas) {
        List<String> keys = new ArrayList<>();
        for (Map.Entry<String, List<String>> meta : metas.entrySet()) {
            String content = meta.getValue().getFirst();
            if (content.length() >= "20200305".length()
                    && content.length() <= LONGEST_VALUE
                    && opensLikeDate(content)
                    && namesDate(meta.getKey())) {
                keys.add(meta.getKey());
            }
        }
        keys.sort(null);
        for (String key : keys) {
            if (found.size() < MOST_META_TAGS && !PUBLISHED_KEYS.contains(key) && !MODIFIED_KEYS.contains(key)) {
                add(metas.getOrDefault(key, List.of("")).getFirst(), Origin.OTHER_META, labelOfKey(key));
            }
        }
    }

    /** Every date has a digit early on, and most contents have none. */
    private static boolean opensLikeDate(String content) {
        for (int i = 0; i < Math.min(content.length(), "Wednesday, September 3".length()); i++) {
            if (content.charAt(i) <= '9' && content.charAt(i) >= '0') {
                return true;
            }
        }
        return false;
    }

    private static boolean namesDate(String key) {
        return DATE_KEYS.occurIn(key) && !OTHER_KEYS.occurIn(key);
    }

    private static DateLabel labelOfKey(String key) {
        if (key.contains("mod") || key.contains("updat") || key.contains("last")) {
            return DateLabel.MODIFIED;
        }
        return key.contains("pub") || key.contains("issued") || key.contains("release")
                ? DateLabel.PUBLISHED
                : DateLabel.NONE;
    }

    private void add(@Nullable String value, Origin origin, DateLabel label) {
        PrintedTime time = value == null || value.length() > LONGEST_VALUE ? null : TimeScanner.inAttribute(value);
        if (time != null && time.form() == PrintedTime.Form.DATE) {
            found.add(new Mention(time, origin, label, Place.NOWHERE, -1));
        }
    }

    /** The first /2020/03/05/, /2020-03/05/, /2020/0305/ or t20200305_ of an address, as eight digits. */
    private static @Nullable String dayIn(String address) {
        for (int at = address.indexOf("20"); at > 0; at = address.indexOf("20", at + 1)) {
            String day = Character.isDigit(address.charAt(at - 1)) ? null : dayAt(address, at);
            if (day != null && TimeScanner.inAttribute(day) != null) {
                return day;
            }
        }
        return namedDayIn(address);
    }

    /** /2020/mar/05/. */
    private static @Nullable String namedDayIn(String address) {
        int year = address.indexOf("/20") + 1;
        int month = year + "2020/".length();
        if (year == 0
                || month >= address.length()
                || address.charAt(month - 1) != '/'
                || !Character.isLetter(address.charAt(month))) {
            return null;
        }
        int day = address.indexOf('/', month) + 1;
        return day > 0 && address.startsWith("/", day + 2)
                ? address.substring(year, day + 2).replace('/', ' ')
                : null;
    }

    private static @Nullable String dayAt(String address, int from) {
        var digits = new StringBuilder();
        int at = from;
        for (int width : new int[] {4, 2, 2}) {
            boolean apart = at > from && at < address.length() && "/-_.".indexOf(address.charAt(at)) >= 0;
            int start = apart ? at + 1 : at;
            for (at = start; at < address.length() && at < start + width && Character.isDigit(address.charAt(at)); ) {
                at++;
            }
            boolean unpadded = apart && at == start + 1 && address.startsWith("/", at);
            if (at < start + width && !unpadded) {
                return null;
            }
            digits.append(unpadded ? "0" : "").append(address, start, at);
        }
        return at < address.length() && Character.isDigit(address.charAt(at)) ? null : digits.toString();
    }
}
