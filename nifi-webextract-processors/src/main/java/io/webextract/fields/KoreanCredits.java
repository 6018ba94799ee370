package io.webextract.fields;

import java.util.ArrayList;
import java.util.List;

/** Reads the names beside a Korean writer's title: 홍길동 기자, 홍길동 김철수 기자, 홍길동기자, 기자명 홍길동. */
final class KoreanCredits {
    private static final String LABEL_WORDS = "기자명|작성자|글쓴이|글 |글=|글·사진";
    private static final String TITLE_WORDS = "기자|특파원|논설위원|선임기자|수습기자|인턴기자|객원기자|전문기자|시민기자|대기자";

    /** The words at which {@link #around} can find names, parted by bars. */
    static final String SIGNS = LABEL_WORDS + "|" + TITLE_WORDS;

    private static final Stems LABELS = new Stems(LABEL_WORDS);
    private static final Stems TITLES = new Stems(TITLE_WORDS);
    private static final Stems DOUBLE_SURNAMES = new Stems("남궁|황보|선우|제갈|독고");
    private static final String SURNAMES =
            "김이박최정강조윤장임한오서신권황안송류유전홍고문양손배백허남심노하곽성차주우구민나진지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용";

    private KoreanCredits() {}

    /** The names by a label or a title that starts at this offset. */
    static List<String> around(String text, int at) {
        int label = LABELS.lengthAt(text, at);
        if (label > 0) {
            return isHangul(text, at - 1) ? List.of() : after(text, at + label);
        }
        int end = at + TITLES.lengthAt(text, at);
        return isHangul(text, end) ? List.of() : before(text, at, end);
    }

    private static List<String> after(String text, int from) {
        int start = from;
        while (start < text.length() && " :\n".indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        int end = start;
        while (isHangul(text, end)) {
            end++;
        }
        String name = text.substring(start, end);
        // 글 is also the everyday word for a piece of writing.
        boolean closed = !text.startsWith("글 ", from - 2) || from == 2 || !isHangul(text, end + 1);
        return isName(name, false) && closed ? List.of(name) : List.of();
    }

    private static List<String> before(String text, int title, int titleEnd) {
        // An outlet often stands before a name, but only an agency lists several, after its dateline.
        boolean agency = text.startsWith(" =", titleEnd);
        boolean closed = agency || titleEnd == text.length() || text.startsWith("]", titleEnd);
        List<String> names = new ArrayList<>(0);
        int end = text.startsWith(" ", title - 1) ? title - 1 : title;
        while (end > 0) {
            int start = end;
            while (isHangul(text, start - 1)) {
                start--;
            }
            if (!isName(text.substring(start, end), closed && end < title)) {
                break;
            }
            names.addFirst(text.substring(start, end));
            end = text.startsWith("·", start - 1) || (agency && text.startsWith(" ", start - 1)) ? start - 1 : 0;
        }
        return names;
    }

    /** Most everyday words have two syllables, so a name that short needs a setting that is {@code certain}. */
    private static boolean isName(String word, boolean certain) {
        return word.length() == 4
                ? DOUBLE_SURNAMES.startAt(word, 0)
                : (word.length() == 3 || (certain && word.length() == 2))
                        && SURNAMES.indexOf(word.charAt(0)) >= 0
                        && !TITLES.startAt(word + "기자", 0);
    }

    static boolean isHangul(String text, int at) {
        return at >= 0 && at < text.length() && text.charAt(at) >= '가' && text.charAt(at) <= '힣';
    }
}
