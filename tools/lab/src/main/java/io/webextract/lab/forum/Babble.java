package io.webextract.lab.forum;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Meaningless words, names and times for invented pages, in Latin letters or in Chinese characters. */
final class Babble {
    private static final List<String> SYLLABLES =
            List.of("ka", "lo", "min", "ter", "su", "va", "ri", "on", "pe", "dal", "ne", "wis", "go", "bu", "th", "el");

    private final Random dice;
    private final boolean chinese;

    Babble(Random dice, boolean chinese) {
        this.dice = dice;
        this.chinese = chinese;
    }

    String words(int count) {
        return IntStream.range(0, count).mapToObj(i -> word()).collect(Collectors.joining(chinese ? "" : " "));
    }

    /** Of about this many words, mostly with a full stop. */
    String sentence(int words) {
        String stop = words < 4 || dice.nextInt(4) == 0 ? "" : either(".", "。");
        return words(1 + words / 2 + dice.nextInt(words)) + stop;
    }

    String name() {
        return (chinese && dice.nextBoolean()
                        ? words(2)
                        : latin(2 + dice.nextInt(2)) + (dice.nextInt(6) == 0 ? " " + latin(2) : ""))
                + (dice.nextInt(3) == 0 ? dice.nextInt(2000) : "");
    }

    String either(String english, String chineseForm) {
        return chinese ? chineseForm : english;
    }

    /** In one of a few styles, of which 0 and 1 have no clock. */
    String time(LocalDateTime time, int style) {
        if (style == 0) {
            return (time.getDayOfYear() % 20 + 2) + either(" days ago", " 天前");
        }
        List<String> patterns = chinese
                ? List.of("yyyy-MM-dd", "yyyy-M-d HH:mm", "yyyy-MM-dd HH:mm:ss", "MM-dd HH:mm", "yyyy年M月d日 HH:mm")
                : List.of(
                        "MMM d, yyyy",
                        "MMM d, yyyy h:mm a",
                        "dd.MM.yyyy, HH:mm",
                        "d MMMM yyyy HH:mm",
                        "yyyy-MM-dd HH:mm");
        return DateTimeFormatter.ofPattern(patterns.get(style - 1), Locale.US).format(time);
    }

    private String word() {
        return chinese
                ? dice.ints(1 + dice.nextInt(2), 0x5400, 0x5e00)
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining())
                : latin(1 + dice.nextInt(3));
    }

    private String latin(int syllables) {
        return dice.ints(syllables, 0, SYLLABLES.size())
                .mapToObj(SYLLABLES::get)
                .collect(Collectors.joining());
    }
}
