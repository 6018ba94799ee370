package io.webextract.fields;

import io.webextract.page.Chars;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Knows a Chinese or Japanese personal name by its surname and its length. */
public final class CjkNames {
    /** Words of a byline that start as names do. */
    static final Stems OTHER_LABELS =
            new Stems("来源|來源|编辑|編輯|责编|責編|责任|責任|时间|時間|发布|日期|摄影|攝影|未知|佚名|不详|审核|校对|关闭|關閉|关注|關注|全文|网络|本站|敬称略|admin");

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
    private static final Stems JAPANESE_SURNAMES =
            new Stems("佐藤|鈴木|高橋|田中|伊藤|渡辺|渡邊|山本|中村|小林|加藤|吉田|山田|佐々木|山口|松本|井上|木村|斎藤|斉藤|清水|山崎"
                    + "|阿部|池田|橋本|山下|石川|中島|前田|藤田|小川|後藤|岡田|長谷川|村上|近藤|石井|坂本|遠藤|青木|藤井|西村|福田|太田"
                    + "|三浦|藤原|岡本|松田|中川|中野|原田|小野|田村|竹内|金子|和田|中山|石田|上田|森田|柴田|酒井|工藤|横山|宮崎|宮本"
                    + "|内田|高木|安藤|谷口|大野|丸山|今井|高田|藤本|武田|村田|上野|杉山|増田|平野|大塚|久保|松井|小島|岩崎|桜井|野口"
                    + "|松尾|野村|木下|菊池|佐野|大西|杉本|新井|浜田|菅原|市川|水野|小松|島田|古川|小山|高野|西田|菊地|山内|西川");

    /** Most Japanese surnames hold one of these. */
    private static final String LANDSCAPE = "田山川野井村藤木原島沢澤松森林岡崎橋谷口宮浦池坂塚尾永吉久保";

    private static final Stems JAPANESE_BODIES = new Stems("新聞|通信|放送|支局|県|市|町|提供|撮影|参照|引用|より");

    /** The characters that spell Tibetan, Mongolian and Uyghur names. */
    private static final String SOUNDS =
            "格桑卓玛扎西次仁旦增尼拉姆洛布普巴达瓦央宗措吉多杰顿珠曲珍罗白德丹平旺堆索朗益乌兰图雅其木娜日勒苏斯琴高娃特尔那敖登哈萨阿依古丽买提热孜努艾合麦迪力帕克亚茹莎米娅";

    private static final Stems OFFICES = new Stems("局|办公室|科|处|部|委|院|中心|政府|镇|街道|公司|教授|研究员|主任|院长|大学|网|網|报|報");

    /** Platforms print where a post was sent from, beside its writer. */
    private static final Phrases PROVINCES = Phrases.of("江苏|江西|甘肃|宁夏|云南|安徽|吉林|海南");

    private static final Phrases ROLES = Phrases.of("记者|記者|文/图");

    private CjkNames() {}

    /** Whether the text has the shape of a name: a surname and one or two more characters, or in Japanese three. */
    public static boolean isPersonal(String name) {
        if (name.length() < 2 || name.length() > 6 || !Chars.isWide(name.charAt(name.length() - 1))) {
            return false;
        }
        int japanese = JAPANESE_SURNAMES.lengthAt(name, 0);
        boolean surname = (name.length() < 4 && Chars.isWide(name.charAt(1)) && SURNAMES.indexOf(name.charAt(0)) >= 0)
                || (name.length() <= 4 && DOUBLE_SURNAMES.startAt(name, 0))
                || (japanese > 0 && name.length() > japanese && name.length() <= japanese + 3);
        boolean outlet = "网網报報社台".indexOf(name.charAt(name.length() - 1)) >= 0;
        return surname && !outlet && !PROVINCES.contains(name) && OTHER_LABELS.lengthAt(name, 0) < name.length();
    }

    /** Whether any word of the text has the shape of a name. */
    public static boolean mayBeIn(String text) {
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at == text.length() || !Chars.isWide(text.charAt(at))) {
                if (at - start >= 2 && at - start <= 4 && isPersonal(text.substring(start, at))) {
                    return true;
                }
                start = at + 1;
            }
        }
        return false;
    }

    /** The names of a text that holds nothing else but their role, or first their office; otherwise none. */
    static List<String> listIn(String text) {
        List<String> names = new ArrayList<>();
        for (var each = new StringTokenizer(text, " 、，"); each.hasMoreTokens(); ) {
            String word = each.nextToken();
            if ((isPersonal(word) && !isOffice(word)) || isTranscribed(word)) {
                names.add(word);
            } else if (!ROLES.contains(word) && (!names.isEmpty() || !isOffice(word))) {
                return List.of();
            }
        }
        return names;
    }

    /** The names of a text that holds nothing but Japanese ones, known by their shape alone; otherwise none. */
    static List<String> japaneseListIn(String text) {
        List<String> words = List.of(text.split("、", -1));
        return words.stream().allMatch(CjkNames::mayBeJapanese) ? words : List.of();
    }

    private static boolean mayBeJapanese(String word) {
        return word.length() >= 3
                && word.length() <= 6
                && word.chars().allMatch(c -> Chars.isWide((char) c))
                && (LANDSCAPE.indexOf(word.charAt(0)) >= 0 || LANDSCAPE.indexOf(word.charAt(1)) >= 0)
                && !isOffice(word)
                && !JAPANESE_BODIES.occurIn(word);
    }

    /** Whether the word names a body, an outlet or a post. */
    static boolean isOffice(String word) {
        return OFFICES.endText(word);
    }

    /** Whether the word is a name that opens with both parents' surnames, or one spelled by its sounds. */
    static boolean isRare(String word) {
        int sounds = 0;
        for (int at = 0; at < word.length(); at++) {
            sounds += SOUNDS.indexOf(word.charAt(at)) >= 0 ? 1 : 0;
        }
        boolean twoSurnames =
                word.length() == 4 && SURNAMES.indexOf(word.charAt(0)) >= 0 && isPersonal(word.substring(1));
        return twoSurnames || (word.length() >= 2 && word.length() <= 6 && sounds >= Math.max(2, word.length() - 1));
    }

    /** A dot parts a name from another language: 买买提·艾力. */
    static boolean isTranscribed(String word) {
        int dot = word.indexOf('·');
        return dot > 1 && dot < word.length() - 2 && Chars.isWide(word.charAt(0)) && Chars.isWide(word.charAt(dot + 1));
    }

    /** Where a name such as 山田 太郎 that starts here ends; {@code from} if none does. */
    static int endOfSpacedJapanese(String text, int from) {
        int space = from + JAPANESE_SURNAMES.lengthAt(text, from);
        // After any surname, a word in hiragana is a given name.
        boolean kana = from + 4 < text.length() && Chars.isWide(text.charAt(from)) && isHiragana(text.charAt(from + 3));
        space = space == from && kana ? from + 2 : space;
        int end = space + 1;
        while (end < text.length() && end <= space + 4 && Chars.isWide(text.charAt(end))) {
            end++;
        }
        return space > from && text.startsWith(" ", space) && end > space + 1 && end <= space + 4 ? end : from;
    }

    static boolean isHiragana(char c) {
        return c >= 'ぁ' && c <= 'ゖ';
    }
}
