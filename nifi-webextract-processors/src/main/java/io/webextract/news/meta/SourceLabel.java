package io.webextract.news.meta;

import io.webextract.fields.Stems;
import io.webextract.page.Chars;
import io.webextract.page.Hint;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import org.jspecify.annotations.Nullable;

/** The format of a source credit: a label such as 来源 or "Source", a colon, and the outlet's name. */
final class SourceLabel {
    private static final Stems LABELS =
            new Stems("来源|來源|出处|出處|来自|來自|稿源|供稿|供稿单位|转自|转载自|轉載自|出典|出所|출처|source|quelle|fuente"
                    + "|fonte|bron|źródło|источник|kaynak|sumber|nguồn"
                    + "|zdroj|forrás|källa|kilde|lähde|sursa|πηγή|джерело|المصدر|منبع|מקור");
    private static final Stems OF_PICTURES = new Stems("图|圖|片|数据|资料|資料|视频|素材|画像|image|photo|data|open|bild|foto");
    private static final Stems NEXT_LABELS =
            new Stems("作者|编辑|編輯|责任|責任|责编|发布时间|发布日期|时间|時間|日期|浏览|点击|點閱|阅读|字号|字体" + "|记者|記者|分享|访问|人气|閱讀|瀏覽");
    private static final Stems CONTROLS = new Stems(
            "评论|評論|关注|收藏|打印|举报|参与|播报|文章|原创|更新|发布|发表|發布|来自|来源|報導|报道" + "|再讀|字型|标签|分类|字號|手机|下载|修改|扫码|订阅|登录|返回|摘要|导读|查看");
    private static final Stems OUTLET_ENDINGS =
            new Stems("网|網|报|報|社|刊|台|臺|》|新闻|新聞|在线|客户端|频道|财经|杂志|社区|专栏|电视|广播|廣|快訊|新媒体|网络版");
    /** Controls and sections that end as outlets do. */
    private static final Stems FALSE_OUTLETS =
            new Stems("举报|播报|下载|听新闻|行业新闻|公司新闻|企业新闻|集团新闻|国内新闻|国际新闻|社会新闻|本地新闻|综合新闻|校园新闻|学院新闻|图片新闻");

    private static final Stems ACCOUNTS = new Stems("微信公众号|公众号");
    private static final int LONGEST_NAME = 40;

    private SourceLabel() {}

    /** The outlet that a line credits after a label, or null. */
    static @Nullable String valueIn(Outline story, int line) {
        Page page = story.page();
        Lines lines = page.lines();
        if ((lines.wide(line) == 0 && !LineText.holds(page, line, ":")) || !LineText.holds(page, line, LABELS)) {
            return null;
        }
        String text = LineText.withEdges(page, line);
        for (int at = LABELS.firstIn(text, 0, text.length());
                at != Stems.ABSENT;
                at = LABELS.firstIn(text, at + 1, text.length())) {
            int end = at + LABELS.lengthAt(text, at);
            if (!isInCaption(story, line, text.charAt(at))) {
                boolean endsLine = text.substring(end).strip().length() <= 1 && line + 1 < lines.count();
                String value = after(endsLine ? text + lines.text(line + 1) : text, at);
                if (value != null) {
                    return value;
                }
            }
        }
        return null;
    }

    /** Outside Chinese, "Source:" above the headline or inside the body credits a chart or a picture. */
    private static boolean isInCaption(Outline story, int line, char initial) {
        int owner = story.page().lines().owner(line);
        boolean inBody =
                line < story.anchor() || (line > Math.max(story.first(), story.anchor() + 2) && line < story.last());
        boolean caption = (new Place(owner, line).foreignHints(story) & Hint.mask(Hint.CAPTION, Hint.MEDIA)) != 0;
        return !Chars.isWide(initial) && (inBody || caption);
    }

    /** An operator's selector may take in the label with the name. */
    static String withoutLabel(String text) {
        for (int at = 0; at < text.length(); at++) {
            String value = after(text, at);
            if (value != null) {
                return value;
            }
        }
        return text;
    }

    /** The name after a label that starts at this offset, or null. */
    private static @Nullable String after(String text, int at) {
        int labelEnd = at + LABELS.lengthAt(text, at);
        if (labelEnd == at
                || Character.isLowerCase(text.charAt(at))
                || OF_PICTURES.occurIn(text.substring(Math.max(0, at - 6), at))) {
            return null;
        }
        int start = labelEnd + (text.charAt(labelEnd - 1) == '自' ? ACCOUNTS.lengthAt(text, labelEnd) : 0);
        boolean colon = false;
        while (start < text.length()
                && (Chars.isSpace(text.charAt(start)) || "：:|｜丨/[【".indexOf(text.charAt(start)) >= 0)) {
            colon |= !Chars.isSpace(text.charAt(start++));
        }
        boolean setApart =
                text.charAt(labelEnd - 1) == '源' && start > labelEnd && (at == 0 || !Chars.isWide(text.charAt(at - 1)));
        if (!colon && "转轉".indexOf(text.charAt(at)) >= 0) {
            return reprintedFrom(text, start + ACCOUNTS.lengthAt(text, start));
        }
        return colon || setApart ? nameAt(text, start, Chars.isWide(text.charAt(at))) : null;
    }

    /** 转载自 needs no colon: 本文转载自微信公众号“澜溪发布”. */
    private static @Nullable String reprintedFrom(String text, int start) {
        int close = text.startsWith("“", start) ? text.indexOf('”', start) : -1;
        String name = close > 0 ? nameAt(text.substring(0, close), start + 1, true) : nameAt(text, start, true);
        return name != null && (close > 0 || endsLikeOutlet(name)) ? name : null;
    }

    private static @Nullable String nameAt(String text, int start, boolean chinese) {
        int end = start;
        while (end < text.length() && !endsAt(text, end, chinese)) {
            end++;
        }
        String name = text.substring(start, end).strip();
        boolean anotherLabel = end < text.length() && "：:".indexOf(text.charAt(end)) >= 0;
        boolean named = hasLetter(name) && name.indexOf('=') < 0 && !name.equals("未知") && !name.equals("http");
        return named && !anotherLabel && name.length() <= LONGEST_NAME ? name : null;
    }

    private static boolean endsAt(String text, int at, boolean chinese) {
        char c = text.charAt(at);
        if (c == ' ') {
            boolean inLatinName = at + 1 < text.length()
                    && text.charAt(at - 1) < 0x2000
                    && Character.isLetter(text.charAt(at + 1))
                    && text.charAt(at + 1) < 0x2000;
            return chinese && !inLatinName;
        }
        boolean dateFollows = chinese
                && text.startsWith("20", at)
                && at + 4 < text.length()
                && "-/年.".indexOf(text.charAt(at + 4)) >= 0;
        int labelEnd = at + NEXT_LABELS.lengthAt(text, at);
        boolean labelFollows = labelEnd > at && (text.startsWith("责任", at) || hasColonSoon(text, labelEnd));
        return dateFollows || labelFollows || endsName(c) || c == '：' || c == ':';
    }

    /** A label can go on for a little: 浏览量：, 阅读次数：. */
    private static boolean hasColonSoon(String text, int from) {
        int at = from;
        while (at < text.length() && "量次数數".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return text.startsWith("：", at) || text.startsWith(":", at);
    }

    static boolean endsName(char c) {
        return Chars.isSpace(c) || "|｜丨[]【】()（）<>，。；;".indexOf(c) >= 0;
    }

    /** Whether a word of a byline row is more than a label, a count or a control. */
    static boolean mayNameOutlet(String word) {
        boolean chinese = word.length() >= 2
                && word.length() <= 16
                && (Chars.isWide(word.charAt(1)) || Chars.isWide(word.charAt(word.length() - 1)));
        return chinese && !FALSE_OUTLETS.occurIn(word) && (endsLikeOutlet(word) || !isControl(word));
    }

    static boolean isControl(String word) {
        return NEXT_LABELS.occurIn(word) || CONTROLS.occurIn(word);
    }

    static boolean endsLikeOutlet(String name) {
        return OUTLET_ENDINGS.endText(name);
    }

    private static boolean hasLetter(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (Character.isLetter(name.charAt(i))) {
                return true;
            }
        }
        return false;
    }
}
