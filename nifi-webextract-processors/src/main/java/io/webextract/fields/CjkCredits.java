package io.webextract.fields;

import io.webextract.page.Chars;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads writers' names out of Chinese, Japanese and Korean credits: 作者：李明, （记者 李明 王芳）, 〔記者李明／台北報導〕,
 * 李明/高雄報導, 홍길동 기자. Editors and photographers are not writers.
 */
public final class CjkCredits {
    private static final String ROLE_WORDS =
            "记者|記者|作者|通讯员|通訊員|撰文|撰稿|撰稿人|文字|文图|执笔|執筆|著者|特派員|实习生|评论员|文" + "|采写|採寫|主笔|主筆|編譯|執筆者|筆者|投稿者|ライター";
    private static final Stems ROLES = new Stems(ROLE_WORDS);

    /** Every credit holds one of these. */
    private static final Stems SIGNS = new Stems(ROLE_WORDS + "|作 者|记 者|/|／|＝|日电|" + KoreanCredits.SIGNS);

    private static final String LABEL_MARKS = "：:/／|｜丨=＝";
    private static final String NAME_GAPS = "、,和与與";

    /** These part names only after a label. Elsewhere a clause or a place follows them. */
    private static final String LOOSE_GAPS = "，;；/／";

    private static final Stems AFTER_NAME = new Stems("报道|報導|報道|综合|綜合|整理|整合|编译|編譯|发自|通讯员|实习|记者|記者|系|为|為|等");
    private static final Stems PICTURES = new Stems("摄|攝|视频|圖／|图/");
    private static final int LONGEST_LABELLED = 14;

    private final String text;
    private final List<String> names = new ArrayList<>(0);

    private CjkCredits(String text) {
        this.text = text;
    }

    /** The writers that a line credits. */
    public static List<String> in(String line) {
        var credits = new CjkCredits(line);
        for (int at = nextSign(line, 0, line.length());
                at != Stems.ABSENT;
                at = nextSign(line, at + 1, line.length())) {
            switch (line.charAt(at)) {
                case '/', '／' -> credits.atSlash(at);

                case '＝', '日' -> credits.inDateline(at + SIGNS.lengthAt(line, at));
                default -> credits.atRole(at);
            }
        }
        return credits.names;
    }

    /** A quick look between two offsets for a role or a slash, without which {@link #in} finds nothing. */
    public static boolean mayBeIn(String text, int from, int to) {
        return nextSign(text, from, to) != Stems.ABSENT;
    }

    private static int nextSign(String text, int from, int to) {
        int at = SIGNS.firstIn(text, from, to);
        while (at != Stems.ABSENT && isFalseSign(text, at)) {
            at = SIGNS.firstIn(text, at + 1, to);
        }
        return at;
    }

    /** 文 alone is a role only where it is not inside a word, and a slash in a date credits nobody. */
    private static boolean isFalseSign(String text, int at) {
        return text.charAt(at) == '文'
                ? continuesWord(text, at) && ROLES.lengthAt(text, at) == 1
                : text.charAt(at) == '/' && (at == 0 || !Chars.isWide(text.charAt(at - 1)));
    }

    private static boolean continuesWord(String text, int at) {
        return at > 0 && Chars.isWide(text.charAt(at - 1)) && text.charAt(at - 1) != '图' && text.charAt(at - 1) != '・';
    }

    /** The names in brackets that close an article's last paragraph: （李明 王芳）, 【山田太郎】. */
    public static List<String> closing(String line) {
        int open = Math.max(Math.max(line.lastIndexOf('（'), line.lastIndexOf('(')), line.lastIndexOf('【'));
        boolean afterSentence = open == 0 || (open > 0 && "。！？”」 ".indexOf(line.charAt(open - 1)) >= 0);
        if (!afterSentence || !isClosingBracket(line.charAt(line.length() - 1))) {
            return List.of();
        }
        String inside = line.substring(open + 1, line.length() - 1);
        List<String> names = CjkNames.listIn(inside);
        return names.isEmpty() && line.chars().anyMatch(c -> CjkNames.isHiragana((char) c))
                ? CjkNames.japaneseListIn(inside)
                : names;
    }

    /** The names after the square that opens a newspaper's byline: □ 李明 王芳. */
    public static List<String> afterSquare(String line) {
        return line.startsWith("□") || line.startsWith("■") ? CjkNames.listIn(line.substring(1)) : List.of();
    }

    public static boolean isClosingBracket(char c) {
        return c == '）' || c == ')' || c == '】';
    }

    /** Bare names in a dateline: 5月4日电 (李明 王芳), 【ワシントン＝山田太郎】. */
    private void inDateline(int from) {
        int start = skipSpaces(from);
        boolean opens = charAt(from - 1) == '＝' || "（(".indexOf(charAt(start++)) >= 0;
        int end = start;
        while (opens
                && end < Math.min(text.length(), start + LONGEST_LABELLED)
                && !isClosingBracket(text.charAt(end))) {
            end++;
        }
        if (opens && isClosingBracket(charAt(end))) {
            CjkNames.listIn(text.substring(start, end)).forEach(this::add);
        }
    }

    private void atRole(int start) {
        if (KoreanCredits.isHangul(text, start)) {
            KoreanCredits.around(text, start).forEach(this::add);
        } else {
            afterRole(start);
        }
    }

    private void afterRole(int roleStart) {
        int at = roleStart + ROLES.lengthAt(text, roleStart);
        if (at == roleStart || isPictureCredit(roleStart)) {
            return;
        }
        boolean single = at == roleStart + 1;
        if (single && text.startsWith("图", at + 1)) {
            at += 2;
        }
        int nameStart = skipSpaces(at);
        boolean labelled = LABEL_MARKS.indexOf(charAt(nameStart)) >= 0 || (single && at > roleStart + 1);
        if (single && (!labelled || continuesWord(text, roleStart))) {
            return;
        }
        while (LABEL_MARKS.indexOf(charAt(nameStart)) >= 0) {
            nameStart = skipSpaces(nameStart + 1);
        }
        // A reporter has a personal name; an author may have a pen name.
        boolean reporter = "记記".indexOf(text.charAt(roleStart)) >= 0 && Chars.isWide(charAt(nameStart));
        readList(nameStart, labelled && !reporter, nameStart > at);
    }

    private boolean isPictureCredit(int roleStart) {
        String before = text.substring(Math.max(0, roleStart - 3), roleStart);
        return PICTURES.occurIn(before);
    }

    private void readList(int from, boolean labelled, boolean spaced) {
        int known = names.size();
        int at = from;
        int end = nameEnd(at, labelled, spaced);
        end = end == at && spaced ? rareNameEnd(at) : end;
        while (end > at) {
            add(withoutAffiliation(text.substring(at, end)));
            end = charAt(skipSpaces(end)) == '、' ? skipSpaces(end) : end;
            char gap = charAt(end);
            boolean loose = LOOSE_GAPS.indexOf(gap) >= 0;
            at = skipSpaces(NAME_GAPS.indexOf(gap) >= 0 || (loose && labelled) ? end + 1 : end);
            end = at > end ? nameEnd(at, false, true) : at;
            end = end == at && gap == '、' ? rareNameEnd(at) : loose && Chars.isWide(charAt(end)) ? at : end;
        }
        if (names.size() > known + 1 && CjkNames.isOffice(names.get(known))) {
            names.remove(known);
        }
        int next = LABEL_MARKS.indexOf(charAt(at)) >= 0 ? at + 1 : at;
        if (("摄攝".indexOf(charAt(next)) >= 0 && charAt(next + 1) != '影') || text.startsWith("翻攝", next)) {
            names.subList(known, names.size()).clear();
        }
    }

    /** 武汉大学历史学院郭伦, 方敏北京大学教授. */
    private static String withoutAffiliation(String credit) {
        int afterBody =
                Math.max(credit.lastIndexOf('院'), Math.max(credit.lastIndexOf('所'), credit.lastIndexOf('学'))) + 1;
        if (afterBody > 3 && CjkNames.isPersonal(credit.substring(afterBody))) {
            return credit.substring(afterBody);
        }
        int nameLength = credit.indexOf("大学") - "北京".length();
        return nameLength > 0 && CjkNames.isPersonal(credit.substring(0, nameLength))
                ? credit.substring(0, nameLength)
                : credit;
    }

    /** Where the name that starts here ends; {@code from} if none does. */
    private int nameEnd(int from, boolean labelled, boolean spaced) {
        if (from >= text.length()) {
            return from;
        }
        int end = from;
        int spacedName = CjkNames.endOfSpacedJapanese(text, from);
        if (spacedName > from) {
            return spacedName;
        }
        while (end < text.length() && (Chars.isWide(text.charAt(end)) || isPartOfHandle(end, from, labelled))) {
            end++;
        }
        if ((labelled && text.indexOf("记者", from, end) >= 0)
                || CjkNames.OTHER_LABELS.startAt(text, from)
                || ROLES.lengthAt(text, from) > 1) {
            return from;
        }
        for (int cut = from + 2; cut <= Math.min(end, from + 4); cut++) {
            boolean ends = cut == end ? isClosed(end, labelled || spaced) : endsName(cut);
            if (ends && CjkNames.isPersonal(text.substring(from, cut))) {
                return cut;
            }
        }
        boolean runsOn = labelled && end - from > 4 && "，。,".indexOf(charAt(end)) >= 0;
        for (int cut = from + 2; labelled && !runsOn && cut <= Math.min(end, from + LONGEST_LABELLED); cut++) {
            if (cut == end ? charAt(end) != '：' : CjkNames.OTHER_LABELS.startAt(text, cut)) {
                return charAt(cut) == '=' || text.startsWith("员", cut - 1) ? from : cut;
            }
        }
        return from;
    }

    /** A name with no listed surname, as many of China's peoples have, must be set apart on both sides. */
    private int rareNameEnd(int from) {
        int end = from;
        while (Chars.isWide(charAt(end)) || charAt(end) == '·') {
            end++;
        }
        String word = text.substring(Math.min(from, text.length()), Math.min(end, text.length()));
        boolean closed = end == text.length() || charAt(end) == '、' || isClosingBracket(charAt(end));
        return CjkNames.isTranscribed(word) || (closed && CjkNames.isRare(word)) ? end : from;
    }

    private boolean endsName(int at) {
        return AFTER_NAME.startAt(text, at)
                || CjkNames.OTHER_LABELS.startAt(text, at)
                || "摄攝".indexOf(text.charAt(at)) >= 0
                || isPlace(at);
    }

    /** The 台北5日電 or 台北報導 that runs on from a name. Most places have two characters. */
    private boolean isPlace(int at) {
        boolean day = Character.isDigit(charAt(at + 2)) && (charAt(at + 3) == '日' || charAt(at + 4) == '日');
        return Chars.isWide(charAt(at + 1)) && (day || text.startsWith("報導", at + 2));
    }

    /** In running text, "记者发现，" ends at a comma; a credit ends at a bracket, a slash, a space or a date. */
    private boolean isClosed(int end, boolean setApart) {
        char next = charAt(end);
        return next != '：' && next != ':' && (setApart || "，。,".indexOf(next) < 0 || text.startsWith("作者", 1));
    }

    private boolean isPartOfHandle(int at, int from, boolean labelled) {
        char c = text.charAt(at);
        boolean latinName = labelled && !Chars.isWide(text.charAt(from));
        boolean spaceInName = c == ' ' && Character.isUpperCase(charAt(at + 1));
        return (c == '·' && at > from)
                || (latinName && (Character.isLetter(c) || (at > from && (spaceInName || Character.isDigit(c)))));
    }

    /** 李明／台北報導, 李明/文, 生活中心／李明報導. */
    private void atSlash(int slash) {
        int start = slash;
        while (start > 0 && slash - start < 5 && Chars.isWide(text.charAt(start - 1))) {
            start--;
        }
        String after = text.substring(slash + 1, Math.min(text.length(), slash + 12));
        boolean credit = after.startsWith("文") || after.contains("報導") || after.contains("报道") || after.contains("日電");
        if (credit && CjkNames.isPersonal(text.substring(start, slash))) {
            add(text.substring(start, slash));
        } else if (text.startsWith("中心", slash - 2) && after.indexOf("報導") == "李明華".length()) {
            CjkNames.listIn(after.substring(0, after.indexOf("報導"))).forEach(this::add);
        }
    }

    private void add(String name) {
        if (!names.contains(name)) {
            names.add(name);
        }
    }

    private int skipSpaces(int from) {
        int at = from;
        while (Chars.isSpace(charAt(at))) {
            at++;
        }
        return at;
    }

    private char charAt(int at) {
        return at >= 0 && at < text.length() ? text.charAt(at) : '\0';
    }
}
