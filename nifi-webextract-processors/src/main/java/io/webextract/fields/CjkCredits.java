package io.webextract.fields;

import io.webextract.page.Chars;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/**
 * Reads writers' names out of Chinese, Japanese and Korean credits: 作者：李明, （记者 李明 王芳）, 〔記者李明／台北報導〕,
 * 李明/高雄報導, 홍길동 기자. Editors and photographers are not writers.
 */
public final class CjkCredits {
    private static final Stems ROLES = new Stems("记者|記者|作者|通讯员|通訊員|撰文|撰稿|执笔|執筆|著者|特派員|实习生|评论员|文");

    private static final String LABEL_MARKS = "：:/／|｜丨=＝";
    private static final String NAME_GAPS = "、，,和与與";
    private static final Stems AFTER_NAME = new Stems("报道|報導|報道|综合|綜合|整理|整合|编译|編譯|发自|通讯员|实习|记者|記者|系|为|為");
    private static final Stems OTHER_LABELS = new Stems("来源|來源|编辑|編輯|责编|責編|责任|責任|时间|時間|发布|日期|摄影|攝影|未知|佚名|不详|网络");
    private static final Stems DOUBLE_SURNAMES = new Stems("欧阳|歐陽|上官|司马|司徒|诸葛|皇甫|范姜|張簡");
    private static final String SURNAMES = "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾肖萧"
            + "蕭田董袁潘于蒋蔣蔡余杜叶葉程苏蘇魏吕呂丁任沈姚卢盧姜崔钟鍾鐘谭譚陆陸汪范金石廖贾賈夏韦韋付傅方白邹鄒"
            + "孟熊秦邱江尹薛闫阎閻段雷侯龙龍史陶黎贺賀顾顧毛郝龚龔邵万萬钱錢严嚴覃武戴莫孔向汤湯常温溫康施文牛樊葛"
            + "邢安齐齊易乔喬伍庞龐颜顏倪庄莊聂聶章鲁魯岳翟殷詹申欧歐耿关關兰蘭焦俞左柳甘祝包宁寧尚符舒阮柯纪紀梅童"
            + "凌毕畢单單季裴霍涂成苗谷盛曲翁冉骆駱蓝藍路游辛靳管柴蒙鲍鮑华華喻祁蒲房滕屈饶饒解牟艾尤阳陽时時穆农司"
            + "卓古吉缪简簡车車项項连連芦麦褚娄窦戚岑景党宫费費卜冷晏席卫衛米柏宗瞿桂全佟应應臧闵苟邬边卞姬师仇栾隋"
            + "商刁沙荣榮巫寇桑郎甄丛仲虞敖巩明佘池查麻苑迟邝官封谈匡鞠惠荆乐冀郁胥南班储原栗燕楚鄢劳谌奚皮粟冼蔺楼"
            + "盘满闻厉伊仝区郜海阚花权强帅屠豆朴盖练廉禹井祖漆巴丰支卿国狄平计索宣晋相初门云容敬来扈晁芮都普阙浦戈"
            + "伏鹿薄邸雍辜羊乌母裘亓修邰赫杭况那宿鲜印逯隆茹诸战慕危玉银亢嵇公哈湛宾戎勾茅利於呼居揭干但尉冶斯元束"
            + "檀衣信展阴昝智幸奉植衡富尧闭由洪赖賴";
    private static final int LONGEST_LABELLED = 14;

    private final String text;
    private final List<String> names = new ArrayList<>(0);

    private CjkCredits(String text) {
        this.text = text;
    }

    /** The writers that a line credits. */
    public static List<String> in(String line) {
        var credits = new CjkCredits(line);
        for (int at = 0; at < line.length(); at++) {
            char c = line.charAt(at);
            if (c == '/' || c == '／') {
                credits.beforeSlash(at);
            } else if (c == '기' || c == '특') {
                credits.beforeKoreanRole(at);
            } else if (mayOpenRole(c)) {
                credits.afterRole(at);
            }
        }
        return credits.names;
    }

    /** A quick look for a role or a slash, without which {@link #in} finds nothing. */
    public static boolean mayBeIn(String text) {
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '/' || c == '／' || c == '기' || c == '특' || (mayOpenRole(c) && isRole(text, at))) {
                return true;
            }
        }
        return false;
    }

    /** 文 alone is a role only where it is not inside a word. */
    private static boolean isRole(String text, int at) {
        int length = ROLES.lengthAt(text, at);
        return length > 1
                || (length == 1 && (at == 0 || text.charAt(at - 1) == '图' || !Chars.isWide(text.charAt(at - 1))));
    }

    /** The names in brackets that close an article's last paragraph: （李明 王芳）. */
    public static List<String> closing(String line) {
        int open = Math.max(line.lastIndexOf('（'), line.lastIndexOf('('));
        boolean afterSentence = open == 0 || (open > 0 && "。！？”」 ".indexOf(line.charAt(open - 1)) >= 0);
        if (!afterSentence || !(line.endsWith("）") || line.endsWith(")"))) {
            return List.of();
        }
        List<String> names = new ArrayList<>();
        for (var each = new StringTokenizer(line.substring(open + 1, line.length() - 1), " 、，");
                each.hasMoreTokens(); ) {
            names.add(each.nextToken());
            if (!isPersonalName(names.getLast())) {
                return List.of();
            }
        }
        return names;
    }

    /** Whether the text has the shape of a Chinese name: a surname and one or two more characters. */
    public static boolean isPersonalName(String name) {
        if (name.length() < 2 || name.length() > 4 || !Chars.isWide(name.charAt(name.length() - 1))) {
            return false;
        }
        boolean outlet = "网網报報社台".indexOf(name.charAt(name.length() - 1)) >= 0;
        boolean surname = name.length() < 4 && SURNAMES.indexOf(name.charAt(0)) >= 0;
        return !outlet
                && OTHER_LABELS.lengthAt(name, 0) < name.length()
                && (surname || DOUBLE_SURNAMES.startAt(name, 0));
    }

    private static boolean mayOpenRole(char c) {
        return switch (c) {
            case '记', '記', '作', '通', '撰', '执', '執', '著', '特', '实', '评', '文' -> true;
            default -> false;
        };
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
        if (single && (!labelled || (Chars.isWide(charAt(roleStart - 1)) && charAt(roleStart - 1) != '图'))) {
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
        return before.contains("摄") || before.contains("攝") || before.contains("圖／") || before.contains("图/");
    }

    private void readList(int from, boolean labelled, boolean spaced) {
        int known = names.size();
        int at = from;
        int end = nameEnd(at, labelled, spaced);
        while (end > at) {
            add(withoutAffiliation(text.substring(at, end)));
            at = skipSpaces(NAME_GAPS.indexOf(charAt(end)) >= 0 ? end + 1 : end);
            boolean goesOn = at > end && charAt(end) != '，';
            end = goesOn ? nameEnd(at, false, true) : at;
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
        if (afterBody > 3 && isPersonalName(credit.substring(afterBody))) {
            return credit.substring(afterBody);
        }
        int nameLength = credit.indexOf("大学") - "北京".length();
        return nameLength > 0 && isPersonalName(credit.substring(0, nameLength))
                ? credit.substring(0, nameLength)
                : credit;
    }

    /** Where the name that starts here ends; {@code from} if none does. */
    private int nameEnd(int from, boolean labelled, boolean spaced) {
        int end = from;
        while (end < text.length() && (Chars.isWide(text.charAt(end)) || isPartOfHandle(end, from, labelled))) {
            end++;
        }
        if (OTHER_LABELS.startAt(text, from) || ROLES.lengthAt(text, from) > 1) {
            return from;
        }
        for (int cut = from + 2; cut <= Math.min(end, from + 4); cut++) {
            boolean ends = cut == end ? isClosed(end, labelled || spaced) : endsName(cut);
            if (ends && isPersonalName(text.substring(from, cut))) {
                return cut;
            }
        }
        boolean runsOn = labelled && end - from > 4 && "，。,".indexOf(charAt(end)) >= 0;
        for (int cut = from + 2; labelled && !runsOn && cut <= Math.min(end, from + LONGEST_LABELLED); cut++) {
            if (cut == end ? charAt(end) != '：' : OTHER_LABELS.startAt(text, cut)) {
                return charAt(cut) == '=' || text.startsWith("员", cut - 1) || text.startsWith("记者", cut - 2)
                        ? from
                        : cut;
            }
        }
        return from;
    }

    private boolean endsName(int at) {
        return AFTER_NAME.startAt(text, at) || OTHER_LABELS.startAt(text, at) || "摄攝".indexOf(text.charAt(at)) >= 0;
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

    /** 李明／台北報導, 李明/文. */
    private void beforeSlash(int slash) {
        int start = slash;
        while (start > 0 && slash - start < 5 && Chars.isWide(text.charAt(start - 1))) {
            start--;
        }
        String after = text.substring(slash + 1, Math.min(text.length(), slash + 12));
        boolean credit = after.startsWith("文") || after.contains("報導") || after.contains("报道") || after.contains("日電");
        if (credit && isPersonalName(text.substring(start, slash))) {
            add(text.substring(start, slash));
        }
    }

    private void beforeKoreanRole(int roleStart) {
        int length = text.startsWith("기자", roleStart) ? 2 : text.startsWith("특파원", roleStart) ? 3 : 0;
        int start = roleStart - 1;
        while (isHangul(charAt(start - 1))) {
            start--;
        }
        boolean alone = length > 0 && charAt(roleStart - 1) == ' ' && !isHangul(charAt(roleStart + length));
        if (alone && roleStart - start == "홍길동 ".length()) {
            add(text.substring(start, roleStart - 1));
        }
    }

    private static boolean isHangul(char c) {
        return c >= '가' && c <= '힣';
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
