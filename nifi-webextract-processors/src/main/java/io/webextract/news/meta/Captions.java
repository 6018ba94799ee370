package io.webextract.news.meta;

import io.webextract.fields.Names;
import io.webextract.fields.Stems;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;

/** Knows a picture's caption by its words, where the markup does not name it. */
final class Captions {
    private static final Stems LABELS =
            new Stems("photo|picture|image|figure|fig.|abbildung|abb.|foto|bild|фото|图|圖|资料图|資料照|写真|사진");
    private static final Stems CLIPS = new Stems("audio |video |vidéo |vídeo ");
    private static final Stems CREDITS = new Stems("摄|攝|供图|摄）|攝）");
    private static final int LONGEST_LABEL = "Photograph 12:".length();
    private static final int ELEMENTS_TO_PICTURE = 4;
    private static final int FEWEST_WORDS = 5;
    private static final int WORDS_IN_PHRASE = 2;

    private Captions() {}

    static boolean holds(Page page, int line) {
        if (page.lines().words(line) < FEWEST_WORDS) {
            return false;
        }
        String text = page.lines().text(line);
        // A picture's credit can share a row with the story's own date.
        return (opensWithLabel(text)
                        || CREDITS.endText(text)
                        || (followsPicture(page, line) && Names.everydayWordsIn(text) >= WORDS_IN_PHRASE))
                && text.indexOf('|') < 0
                && !Days.CREDITS.occurIn(text);
    }

    /** A player's row, such as "Audio 03:07 | Ann Hale", credits the clip. */
    static boolean isOfClip(Page page, int line) {
        return page.lines().digits(line) >= 3 && CLIPS.startAt(page.lines().text(line), 0);
    }

    private static boolean opensWithLabel(String text) {
        int colon = Math.max(text.indexOf(':'), text.indexOf('：'));
        return LABELS.startAt(text, 0) && colon > 0 && colon < LONGEST_LABEL;
    }

    /** Unlike a byline beside a portrait, a caption is one piece of text. */
    private static boolean followsPicture(Page page, int line) {
        Lines lines = page.lines();
        int owner = lines.owner(line);
        if (lines.endRun(line) - lines.firstRun(line) > 1) {
            return false;
        }
        for (int e = Math.max(0, owner - ELEMENTS_TO_PICTURE); e < Math.min(page.size(), owner + 2); e++) {
            if (page.tag(e) == HtmlTag.IMG && page.firstLine(e) == line) {
                return true;
            }
        }
        return false;
    }
}
