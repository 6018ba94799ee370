package io.webextract.fields;

/** What the words on a link say about where it leads. */
enum PagerLabel {
    /** "Next page", in so many words. */
    NEXT_PAGE,
    /** "Next", or an arrow: the next page, but as often the next story. */
    NEXT,
    /** Nothing about what comes next, or something that is not a page, such as the next thread. */
    OTHER;

    static final int LONGEST = 30;
    static final int MOST_WORDS = "次のページへ".length();

    private static final String NEXT_PAGES = "下一页|下一頁|下页|下頁|后页|後頁|后一页|後一頁|次页|次頁|次のページ|次のページへ|次ページ|다음 페이지|"
            + "next page|go to next page|nächste seite|zur nächsten seite|page suivante|"
            + "página siguiente|siguiente página|próxima página|página seguinte|pagina successiva|pagina seguente|"
            + "volgende pagina|nästa sida|næste side|neste side|seuraava sivu|następna strona|další strana|další stránka|"
            + "következő oldal|pagina următoare|sonraki sayfa|следующая страница|наступна сторінка|επόμενη σελίδα|"
            + "الصفحة التالية|صفحه بعد|העמוד הבא|अगला पेज|หน้าถัดไป|trang sau|trang tiếp|halaman berikutnya|"
            + "halaman selanjutnya";
    private static final String NEXTS = "次へ|次|다음|更多|加载更多|next|more|older|older posts|older entries|load more|continue|"
            + "weiter|nächste|vor|vorwärts|suivant|suivante|siguiente|próxima|próximo|seguinte|successiva|successivo|"
            + "avanti|prossimo|volgende|nästa|næste|neste|seuraava|następna|następny|dalej|další|következő|următoarea|"
            + "înainte|sonraki|далее|дальше|вперед|вперёд|след|следующая|далі|наступна|επόμενη|επόμενο|التالي|بعدی|"
            + "הבא|अगला|ถัดไป|tiếp|sau|berikutnya|selanjutnya";
    private static final Phrases LABELS = Phrases.grouped('|', NEXT_PAGES, NEXTS);
    private static final String ARROWS = ">›»→▶►▸❯⟩＞〉";

    static PagerLabel of(String text) {
        int letters = Phrases.hash(text);
        for (int i = 0; letters == Phrases.NO_LETTERS && i < text.length(); i++) {
            if (text.charAt(i) > ' ' && ARROWS.indexOf(text.charAt(i)) >= 0) {
                return NEXT;
            }
        }
        int group = LABELS.groupOf(letters);
        return group == Phrases.NO_GROUP ? OTHER : group == 0 ? NEXT_PAGE : NEXT;
    }
}
