package io.webextract.news.meta;

import io.webextract.fields.Stems;
import io.webextract.page.Chars;

/** What a page calls a date. */
public enum DateLabel {
    NONE,
    PUBLISHED,
    MODIFIED,
    /** The time of something else, as in 报名日期 or 活动时间. */
    OTHER;

    private static final Stems PUBLISHING =
            new Stems("publi|posted|creat|issued|öffentl|erstellt|erschien|geschrieben|gepubl|pubbl|dodano|julkais"
                    + "|en ligne|terbit|oluştur|paskelb|انتشار|เผยแพร่"
                    + "|objavlj|yayın|giriş|δημοσι|опублик|опубліков|نشر|פורסם|प्रकाशित|发布|发表|發布|發佈|發表|出版|录入|添加|创建"
                    + "|上传|发稿|刊登|刊发|公开|上版|上稿|上线|新闻时间|信息时间|加入时间|発表|작성|公開|配信|投稿|掲載|입력|등록|승인");
    private static final Stems CHANGING = new Stems(
            "updat|modif|edited|revis|reviewed|last checked|aktualis|aktualiz|ändert|te änderung|änderung:|bearbeit|à jour|maj le|màj"
                    + "|actualiz|actualis|actualitz|atualiz|aggiornat|aggiornamento"
                    + "|bijgewerkt|gewijzigd|uppdat|oppdat|opdat|päivit|frissít|ažurir|diperbarui|cập nhật|güncelle|ενημερ"
                    + "|diperbaharui|atnaujin|актуализ|روزرسانی|ปรับปรุง|อัปเดต"
                    + "|обновл|оновл|تحديث|עודכן|अपडेट|更新|编辑于|編輯於|最后编辑|最後編輯|修改|修订|수정|업데이트");
    private static final Stems EVENTS = new Stems(
            "event|deadline|when:|starts|ends:|closing|closes|due:|expir|valid |effective|born:|termin:|wann:|frist|beginn:"
                    + "|gültig|date limite|quand|plazo|scadenza");
    private static final Stems VISITS =
            new Stems("printed|generated|retrieved|accessed|today is|gedruckt|abgerufen|今天是");
    private static final Stems LATEST =
            new Stems("last|latest|recent|laatste|letzte|ultimo|terakhir|page|content|最后|最後|最近|最新|最終|内容|页面");

    /** Words of change that also end the name of a section, and what shows that a date belongs to them. */
    private static final Stems NOUNS = new Stems("update|reviewed|更新|修改|修订");

    private static final Stems LINKS = new Stems("d| on | by |于|於|日|时间|時間|：");

    /** An official paper is drawn up some days before it is published. */
    private static final Stems DRAFTING = new Stems("成文|发文|印发|签发");

    /** These only say that a time follows. */
    private static final Stems TIME = new Stems("date:|datum|时间|時間|日期");

    /** The label in the words that stand before a date. The nearer word wins. */
    static DateLabel before(String words) {
        int changing = CHANGING.lastIn(words);
        int publishing = PUBLISHING.lastIn(words);
        if (changing >= 0
                && publishing < changing + "updated ".length() + 1
                && !creditsSomeone(words, changing)
                && !namesSection(words, changing)) {
            return MODIFIED;
        }
        if (publishing >= 0) {
            return PUBLISHED;
        }
        int event = EVENTS.lastIn(words);
        if ((event >= 0 && words.indexOf(':', event) >= 0) || VISITS.occurIn(words)) {
            return OTHER;
        }
        int time = TIME.lastIn(words);
        if (time < 0 || DRAFTING.startAt(words, time - 2)) {
            return NONE;
        }
        // A name or a source can run straight into the label, but then the line has other labels too.
        boolean qualified = time > 0 && Chars.isWide(words.charAt(time - 1)) && words.lastIndexOf('：', time) < 0;
        return qualified && !words.startsWith("北京", time - 2) ? OTHER : PUBLISHED;
    }

    /** The label right after a date that ends at this offset, where Japanese and Chinese can put it: 5月6日 更新. */
    static DateLabel after(String text, int end) {
        int at = end < text.length() && Chars.isSpace(text.charAt(end)) ? end + 1 : end;
        int changing = CHANGING.lengthAt(text, at);
        int next = at + Math.max(changing, PUBLISHING.lengthAt(text, at));
        boolean closed = next == text.length() || " \n)）]】/／|｜".indexOf(text.charAt(next)) >= 0;
        if (next == at || !closed || !Chars.isWide(text.charAt(at))) {
            return NONE;
        }
        return changing > 0 ? MODIFIED : PUBLISHED;
    }

    /** "Edited by Tom Reed | 5 May" names an editor, where "Edited by Tom Reed on 5 May" dates an update. */
    private static boolean creditsSomeone(String words, int label) {
        return words.indexOf(" by", label) >= 0 && words.indexOf(" on", label) < 0;
    }

    /** "Market update", "Updates", "Peer reviewed" and 城市更新 are kinds of story, where "Last update" is a label. */
    private static boolean namesSection(String words, int label) {
        int end = label + NOUNS.lengthAt(words, label);
        if (end == label || LINKS.startAt(words, end)) {
            return false;
        }
        int before = label > 0 && " -".indexOf(words.charAt(label - 1)) >= 0 && words.charAt(label) < 0x80
                ? label - 2
                : label - 1;
        boolean afterWord = before >= 0 && Character.isLetter(words.charAt(before));
        return words.startsWith("s", end) || (afterWord && !LATEST.occurIn(words));
    }
}
