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
                    + "|objavlj|yayın|giriş|δημοσι|опублик|опубліков|نشر|פורסם|प्रकाशित|发布|发表|發布|發佈|發表|出版|录入|添加|创建"
                    + "|上传|发稿|发文|成文|刊登|公開|配信|投稿|掲載|입력|등록|승인");
    private static final Stems CHANGING = new Stems(
            "updat|modif|edited|revis|reviewed|aktuali|ändert|änderung|bearbeit|à jour|maj le|màj|actuali|atuali"
                    + "|aggiorn|bijgewerkt|gewijzigd|uppdat|oppdat|opdat|päivit|frissít|ažurir|diperbarui|cập nhật|güncel|ενημερ"
                    + "|обновл|оновл|تحديث|עודכן|अपडेट|更新|修改|修订|수정|업데이트");
    private static final Stems EVENTS = new Stems(
            "event|deadline|when:|starts|ends:|closing|closes|expir|valid |effective|born:|termin:|wann:|frist|beginn:"
                    + "|gültig|date limite|quand|plazo|scadenza");
    private static final Stems VISITS =
            new Stems("printed|generated|retrieved|accessed|today is|gedruckt|abgerufen|今天是");
    /** These only say that a time follows. */
    private static final Stems TIME = new Stems("date:|datum|时间|時間|日期");

    /** The label in the words that stand before a date. The nearer word wins. */
    static DateLabel before(String words) {
        int changing = CHANGING.lastIn(words);
        int publishing = PUBLISHING.lastIn(words);
        if (changing >= 0 && publishing < changing + "updated ".length() + 1 && !creditsSomeone(words, changing)) {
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
        if (time < 0) {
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
}
