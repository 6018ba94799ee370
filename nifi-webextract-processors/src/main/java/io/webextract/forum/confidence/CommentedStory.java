package io.webextract.forum.confidence;

import io.webextract.fields.LinkShape;
import io.webextract.fields.Stems;
import io.webextract.fields.StructuredData;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Name;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Survey;
import io.webextract.page.Chars;
import io.webextract.page.Hint;
import io.webextract.page.Page;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a short story from an opening post, though both have a byline and perhaps comments. */
final class CommentedStory {
    /** With more, the discussion is what the page is about. */
    private static final int MOST_COMMENTS = 20;

    private static final int BYLINE_RUNS = 12;
    private static final int HEADING_RUNS = 24;
    private static final Stems COMMENTS = new Stems("omment|omentar|评论|評論|留言|コメント|댓글|омментар");

    private CommentedStory() {}

    /**
     * Whoever opens a thread is a member like those who reply. A reporter is not, and the page says as much.
     *
     * @param isConversation whether anyone writes twice
     */
    static boolean isCommentedOn(Survey survey, List<FoundPost> posts, boolean isConversation) {
        if (posts.size() < 2 || posts.size() > MOST_COMMENTS) {
            return false;
        }
        FoundPost story = posts.getFirst();
        FoundPost comment = posts.get(1);
        boolean isAlike = story.kind() == comment.kind()
                && survey.labels().first(story.frame().root())
                        == survey.labels().first(comment.frame().root());
        boolean isByOutsider = isOutsider(survey, story.author(), comment.author())
                && isOutsider(survey, story.author(), posts.getLast().author());
        if (isAlike
                || !isByOutsider
                || story.stamp() == null
                || story.frame().text().endRun() <= survey.headlineRun()) {
            return false;
        }
        return signs(survey, story, comment) >= (isConversation || !endsSentence(survey.page(), story) ? 2 : 1);
    }

    private static int signs(Survey survey, FoundPost story, FoundPost comment) {
        String url = survey.page().url();
        // Forums call their threads articles too, which is no sign where the writer may merely have been missed.
        boolean isCalledArticle =
                story.author() != null && StructuredData.of(survey.page()).isArticle();
        return (areCalledComments(survey, story, comment) ? 1 : 0)
                + (creditsSource(survey, story) ? 1 : 0)
                + (url != null && LinkShape.withHost(url).dated() ? 1 : 0)
                + (isCalledArticle ? 1 : 0);
    }

    /** News names its outlet between the headline and the text. Forums do not. */
    static boolean creditsSource(Survey survey, FoundPost first) {
        int start = first.frame().text().firstRun();
        for (int run = Math.max(0, start - BYLINE_RUNS); run < start; run++) {
            String text = survey.page().runs().raw(run);
            if (text.contains("来源") || text.contains("來源")) {
                return true;
            }
        }
        return false;
    }

    private static boolean endsSentence(Page page, FoundPost story) {
        Span text = story.frame().text();
        int line = text.endRun() > text.firstRun() ? page.runs().line(text.endRun() - 1) : Page.NONE;
        char last = line == Page.NONE ? ' ' : page.lines().lastChar(line);
        return Chars.isStop(last) || "\"”’」)）".indexOf(last) >= 0;
    }

    private static boolean isOutsider(Survey survey, @Nullable Name writer, @Nullable Name member) {
        if (writer == null || member == null) {
            return member != null;
        }
        String theirs = survey.page().href(member.element());
        String own = survey.page().href(writer.element());
        return survey.userLinks().is(member.element())
                && (!survey.userLinks().is(writer.element()) || (own.contains("author") && !theirs.contains("author")));
    }

    private static boolean areCalledComments(Survey survey, FoundPost story, FoundPost comment) {
        Page page = survey.page();
        if ((page.inheritedHints(comment.body()) & ~page.inheritedHints(story.body()) & Hint.COMMENT.bit()) != 0) {
            return true;
        }
        int end = comment.frame().text().firstRun();
        for (int run = Math.max(story.frame().text().endRun(), end - HEADING_RUNS); run < end; run++) {
            if (page.tag(page.block(page.runs().owner(run))).headingLevel() > 0
                    && COMMENTS.occurIn(page.runs().raw(run))) {
                return true;
            }
        }
        return false;
    }
}
