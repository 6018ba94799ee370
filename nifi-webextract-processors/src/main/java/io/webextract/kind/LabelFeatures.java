package io.webextract.kind;

import io.webextract.fields.Phrases;
import io.webextract.model.FeatureRow;
import io.webextract.page.Chars;
import io.webextract.page.Page;
import io.webextract.page.Runs;
import java.util.Arrays;

/** Counts the short labels that give a page's trade away, such as "Quote", 责任编辑 or a price. */
final class LabelFeatures {
    /** A label is known by its first word, or its first two Chinese characters. */
    private enum Trade {
        REPLY("reply|antworten|répondre|responder|rispondi|ответить|回复|回覆|返信|답글"),
        FORUM("quote|joined|posts|messages|member|registered|moderator|threads|thread|forum|forums|topic|topics"
                + "|reputation|answered|asked|zitieren|zitat|beiträge|registriert|citer|inscrit|citar|mensajes"
                + "|сообщений|цитата|регистрация|форум|引用|帖子|积分|積分|楼主|樓主|只看|发表|發表|论坛|論壇|发帖|威望|沙发|主题|主題"),
        BOARD("replies|views|sticky|pinned|started|last|antw|hits|置顶|置頂|最后|最後|查看"),
        BYLINE("by|published|updated|written|photo|related|von|autor|foto|par|por|来源|來源|责任|責任|责编|编辑|編輯|记者|記者|原标"),

        SHOP("sort|filter|filters|price|cart|add|showing|results|sale|shop|buy|featured|quick|warenkorb|价格|购物"),
        MORE("read|continue|view|load|older|more|next|mehr|weiterlesen|weiter|lire|leer|leggi|ver|подробнее"
                + "|更多|详细|詳細|详情|阅读|閱讀|下一|尾页|末页"),
        OFFER("get|contact|book|request|our|services|pricing|schedule|call|learn|why");

        private final String firstWords;

        Trade(String firstWords) {
            this.firstWords = firstWords;
        }
    }

    private static final Trade[] TRADES = Trade.values();
    private static final Phrases FIRST_WORDS = Phrases.grouped(
            '|', Arrays.stream(TRADES).map(trade -> trade.firstWords).toArray(String[]::new));
    private static final int LONGEST_LABEL = 32;

    private final int[] trades = new int[TRADES.length];
    private int prices;

    LabelFeatures(Page page) {
        Runs runs = page.runs();
        for (int run = 0; run < runs.count(); run++) {
            if (runs.length(run) > LONGEST_LABEL || runs.length(run) == 0) {
                continue;
            }
            String text = runs.raw(run);
            int start = 0;
            while (start < text.length() - 1 && text.charAt(start) <= ' ') {
                start++;
            }
            char first = text.charAt(start);
            prices += first == '$' || first == '€' || first == '£' || first == '¥' || first == '￥' ? 1 : 0;
            int trade = FIRST_WORDS.groupOf(Phrases.hash(text, start, wordEnd(text, start)));
            if (trade != Phrases.NO_GROUP) {
                trades[trade]++;
            }
        }
    }

    boolean hintAtForum() {
        return trades[Trade.REPLY.ordinal()] + trades[Trade.FORUM.ordinal()] + trades[Trade.BOARD.ordinal()] > 1;
    }

    void addTo(FeatureRow row) {
        for (Trade trade : TRADES) {
            row.add(trade.name(), trades[trade.ordinal()]);
        }
        row.add("prices", prices);
    }

    private static int wordEnd(String text, int start) {
        if (Chars.isWide(text.charAt(start))) {
            return Math.min(text.length(), start + 2);
        }
        int end = start;
        while (end < text.length() && text.charAt(end) >= 'A') {
            end++;
        }
        return end;
    }
}
