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
            new Stems("publi|posted|creat|issued|öffentl|erstellt|erschien|geschrieben|datum|date:|gepubl|publik"
                    + "|pubbl|dodano|опублик|yayın|发布|发表|發布|發佈|發表|录入|添加|创建|上传|发稿|发文"
                    + "|成文|刊登|公開|配信|投稿|입력|등록");
    private static final Stems CHINESE_TIME = new Stems("时间|時間|日期");
    private static final Stems CHANGING =
            new Stems("updat|modif|edited|revis|reviewed|aktuali|ändert|änderung|bearbeit|à jour|actuali"
                    + "|atuali|aggiorn|bijgewerkt|uppdat|oppdat|opdat|päivit|обновл|оновл|güncel|更新"
                    + "|修改|修订|수정|업데이트");

    /** The label in the words that stand before a date. The nearer word wins. */
    static DateLabel in(String words) {

        int changing = CHANGING.lastIn(words);
        int publishing = PUBLISHING.lastIn(words);
        // In 更新时间 and "update date:" the second word only says that a time follows.
        if (changing >= 0 && publishing < changing + "updated ".length() + 1) {
            return MODIFIED;
        }
        if (publishing >= 0) {
            return PUBLISHED;
        }
        int time = CHINESE_TIME.lastIn(words);
        if (time < 0) {
            return NONE;
        }
        // A name or a source can run straight into the label, but then the line has other labels too.
        boolean qualified = time > 0 && Chars.isWide(words.charAt(time - 1)) && words.lastIndexOf('：', time) < 0;
        return qualified && !words.startsWith("北京", time - 2) ? OTHER : PUBLISHED;
    }
}
