package io.webextract.forum.survey;

import io.webextract.fields.Stems;
import io.webextract.page.Hint;
import io.webextract.page.Page;

/** What the words beside a time say that it is the time of. */
public enum StampLabel {
    /** Nothing, or the post itself. */
    NONE,
    /** A member's joining or last visit. */
    MEMBER,
    EDIT,
    /** Another post, as in "last reply". */
    LATEST;

    private static final int REACH = 40;
    private static final Stems MEMBER_WORDS = new Stems("join|regist|since|seit|dabei|inscri|iscritt|depuis|desde|seen"
            + "|visit|online|active|注册|註冊|加入|登录|登錄|регистр|на форуме с|dołącz|kayıt|登録|가입");
    private static final Stems EDIT_WORDS = new Stems("edited|last edit|modified|updated|bearbeitet|geändert|editiert"
            + "|modifi|édit|editad|edición|редакт|изменен|编辑|編輯|修改|更新|編集");
    private static final Stems EDIT_WORDS_AFTER = new Stems("编辑|編輯|bearbeitet|geändert|editiert");
    private static final Stems LATEST_WORDS = new Stems("last |latest|letzte|dernier|最后|最後");
    private static final Stems AGES = new Stems("last week|last month|last year|last night");
    private static final long ROLE_HINTS = Hint.mask(Hint.MODIFIED, Hint.PUBLISHED, Hint.POST, Hint.AUTHOR);

    /**
     * @param before the words on the time's line since its start, or since an earlier time
     * @param around the run of a time that does not open its line, or the whole of a note in brackets, or ""
     */
    static StampLabel of(Page page, int element, String before, String around) {
        long hints = page.hints(element) | page.hints(Math.max(0, page.parent(element)));
        // The words of an earlier sentence are the writer's.
        int sentence = Math.max(before.lastIndexOf(". ¦"), before.lastIndexOf('。')) + 1;
        String words = before.substring(Math.max(sentence, before.length() - REACH));
        if ((hints & ROLE_HINTS) == Hint.MODIFIED.bit()
                || EDIT_WORDS.occurIn(words)
                || EDIT_WORDS_AFTER.occurIn(around)) {
            return EDIT;
        }
        if (MEMBER_WORDS.occurIn(words)) {
            return MEMBER;
        }
        return announcesLatest(words) ? LATEST : NONE;
    }

    /** Whether the words are a short label such as "last reply by". */
    public static boolean announcesLatest(String words) {
        return words.length() <= REACH && LATEST_WORDS.occurIn(words) && !AGES.occurIn(words);
    }

    /** The run before a time, if that can be its label: a definition list puts one on a line of its own. */
    static String inRunBefore(Page page, int element, int run) {
        if (run == 0 || page.runs().length(run - 1) > REACH / 2) {
            return "";
        }
        int owner = page.runs().owner(run - 1);
        boolean isNear = page.depth(element) - page.depth(page.commonAncestor(element, owner)) <= 2;
        return isNear && page.link(owner) == Page.NONE && page.hider(owner) == page.hider(element)
                ? page.runs().raw(run - 1).strip()
                : "";
    }
}
