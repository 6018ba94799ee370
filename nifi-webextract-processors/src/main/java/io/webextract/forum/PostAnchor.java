package io.webextract.forum;

import io.webextract.fields.Stems;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Span;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a site itself names a post.
 *
 * @param number the digits of its id or anchor name, or ""
 */
record PostAnchor(String number, @Nullable String url) {
    private static final Stems POST_WORDS =
            new Stems("post|pid|msg|message|comment|reply|answer|question|floor|read|entry");
    private static final List<String> DATA_IDS = List.of("data-post-id", "data-pid", "data-comment-id");
    private static final int LOOKED_AT = 150;

    /** A number this long is the site's key for the post. A shorter one may count the posts of one page. */
    static final int KEY_DIGITS = 4;

    /**
     * Reads the ids around the text. They must not depend on how the post was framed, which changes as replies come.
     *
     * @param top the outermost element that holds this post and no other
     * @param address the page's own, ending in "#"
     */
    static PostAnchor of(Page page, FoundPost post, int top, @Nullable String address) {
        String fragment = null;
        String number = "";
        int from = post.frame().whole().from();
        for (int e = innermost(page, post.body());
                e >= from || (e >= top && number.length() < KEY_DIGITS);
                e = page.parent(e)) {
            String own = numberIn(page.id(e));
            // Above its root, a lone post's frame can reach an element that is numbered for the whole thread.
            boolean mayReplace = e >= post.frame().root() || number.length() < KEY_DIGITS || own.equals(number);
            if (!own.isEmpty() && own.length() >= number.length() && mayReplace) {
                fragment = page.id(e);
                number = own;
            }
            for (int i = 0; i < DATA_IDS.size() && number.length() <= KEY_DIGITS; i++) {
                String stated = digits(page.attr(e, DATA_IDS.get(i)));
                number = stated.length() > number.length() ? stated : number;
            }
        }
        int start = Math.max(1, Math.min(from, top) - 1);
        for (int e = start; number.length() < KEY_DIGITS && e < Math.min(post.body(), start + LOOKED_AT); e++) {
            String name = anchorName(page, e);
            if (numberIn(name).length() > number.length()) {
                fragment = name;
                number = digits(name);
            }
        }
        return new PostAnchor(number, permalink(page, post, fragment, address));
    }

    /** The deepest wrapper of just the body's text. */
    private static int innermost(Page page, int body) {
        int run = page.firstRun(body);
        int e = run < page.endRun(body) ? page.block(page.runs().owner(run)) : body;
        while (e > body && page.textLength(e) < page.textLength(body)) {
            e = page.parent(e);
        }
        return Math.max(e, body);
    }

    private static String anchorName(Page page, int e) {
        if (page.tag(e) != HtmlTag.A || page.link(e) == e) {
            return "";
        }
        String name = page.attr(e, "name");
        return name.isEmpty() ? page.id(e) : name;
    }

    /** The link on the post's time, or else one that ends in its anchor, or else that anchor on this page. */
    private static @Nullable String permalink(
            Page page, FoundPost post, @Nullable String fragment, @Nullable String address) {
        int link = post.stamp() == null ? Page.NONE : page.link(post.stamp().element());
        if (link != Page.NONE
                && !digits(page.href(link)).isEmpty()
                && (post.author() == null || post.author().element() != link)) {
            return page.resolve(page.href(link));
        }
        if (fragment == null) {
            return null;
        }
        Span whole = post.frame().whole();
        String ending = "#" + fragment;
        for (int e = whole.from(); e < Math.min(whole.to(), whole.from() + LOOKED_AT); e++) {
            if (page.link(e) == e
                    && !post.frame().text().holds(e)
                    && page.href(e).endsWith(ending)) {
                return page.resolve(page.href(e));
            }
        }
        return address == null ? null : address + fragment;
    }

    /** Scripts number elements anew at each load ("ember412"), so a name counts only if it says that it is a post's. */
    private static String numberIn(String name) {
        String number = name.length() > 64 ? "" : digits(name);
        boolean namesPost = !number.isEmpty() && (name.length() - number.length() <= 2 || POST_WORDS.occurIn(name));
        return namesPost && isPlain(name) ? number : "";
    }

    /** Needs no escaping in an address. */
    private static boolean isPlain(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c >= 128 || (!Character.isLetterOrDigit(c) && "-_.:".indexOf(c) < 0)) {
                return false;
            }
        }
        return true;
    }

    /** The longest run of digits. */
    private static String digits(String text) {
        int bestFrom = 0;
        int bestTo = 0;
        int from = 0;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                from = i + 1;
            } else if (i + 1 - from >= bestTo - bestFrom) {
                bestFrom = from;
                bestTo = i + 1;
            }
        }
        return text.substring(bestFrom, bestTo);
    }
}
