package io.webextract.fields;

import java.util.ArrayList;
import java.util.List;

/** Reads the names beside a Korean reporter's title: 홍길동 기자, 홍길동 김철수 기자, 홍길동기자, 기자명 홍길동. */
final class KoreanCredits {
    private static final String SURNAMES =
            "김이박최정강조윤장임한오서신권황안송류유전홍고문양손배백허남심노하곽성차주우구민나진지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용";
    private static final int NAME = "홍길동".length();

    private KoreanCredits() {}

    /** The names by a title that starts at this offset, if one does. */
    static List<String> around(String text, int at) {
        if (text.startsWith("기자명", at)) {
            int start = at + "기자명 ".length();
            return isName(text, start) && !isHangul(text, start + NAME)
                    ? List.of(text.substring(start, start + NAME))
                    : List.of();
        }
        int length = text.startsWith("기자", at) ? 2 : text.startsWith("특파원", at) ? 3 : 0;
        List<String> names = new ArrayList<>(0);
        int start = (text.startsWith(" ", at - 1) ? at - 1 : at) - NAME;
        while (length > 0 && !isHangul(text, at + length) && isName(text, start) && !isHangul(text, start - 1)) {
            names.addFirst(text.substring(start, start + NAME));
            // An outlet often stands before a name, but only an agency lists several, after its dateline.
            boolean listed = text.startsWith("·", start - 1)
                    || (text.startsWith(" =", at + length) && text.startsWith(" ", start - 1));
            start = listed ? start - 1 - NAME : -1;
        }
        return names;
    }

    private static boolean isName(String text, int start) {
        return isHangul(text, start)
                && isHangul(text, start + 1)
                && isHangul(text, start + 2)
                && SURNAMES.indexOf(text.charAt(start)) >= 0;
    }

    private static boolean isHangul(String text, int at) {
        return at >= 0 && at < text.length() && text.charAt(at) >= '가' && text.charAt(at) <= '힣';
    }
}
