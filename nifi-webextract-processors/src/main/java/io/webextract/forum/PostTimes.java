package io.webextract.forum;

import io.webextract.fields.Language;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Stamp;
import io.webextract.forum.survey.Survey;
import io.webextract.page.Page;
import io.webextract.time.PageTime;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeContext;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says which moment a post's time is. An attribute's exact value beats the printed text. */
final class PostTimes {
    private final TimeContext context;

    PostTimes(Survey survey, List<FoundPost> posts) {
        Page page = survey.page();
        boolean needsLanguage = false;
        for (FoundPost post : posts) {
            needsLanguage |= post.stamp() != null && needsLanguage(post.stamp());
        }
        context = needsLanguage
                ? TimeContext.of(Language.of(page), page.fetchedAt(), page.zone())
                        .withEvidence(fullDates(survey))
                : TimeContext.of(null, page.fetchedAt(), page.zone());
    }

    private static boolean needsLanguage(Stamp stamp) {
        PrintedTime exact = stamp.exact();
        if (exact != null && !exact.needsLanguage() && exact.hasClock()) {
            return false;
        }
        return (exact != null && exact.needsLanguage())
                || (stamp.printed() != null && stamp.printed().needsLanguage());
    }

    private static List<PrintedTime> fullDates(Survey survey) {
        List<PrintedTime> dates = new ArrayList<>();
        for (Stamp stamp : survey.everyStamp()) {
            for (PrintedTime time : new PrintedTime[] {stamp.printed(), stamp.exact()}) {
                if (time != null && time.form() == PrintedTime.Form.DATE) {
                    dates.add(time);
                }
            }
        }
        return dates;
    }

    @Nullable
    PageTime of(FoundPost post) {
        Stamp stamp = post.stamp();
        if (stamp == null) {
            return null;
        }
        PageTime exact = stamp.exact() == null ? null : context.resolve(stamp.exact());
        if (stamp.printed() == null || (exact != null && (exact.hasClock() || !isAbsolute(stamp.printed())))) {
            return exact;
        }
        PageTime printed = context.resolve(stamp.printed());
        return printed != null && (exact == null || printed.hasClock()) ? printed : exact;
    }

    /** Whether the post's time reads the same at every fetch. */
    static boolean isFixed(FoundPost post) {
        return post.stamp() != null
                && (isAbsolute(post.stamp().exact()) || isAbsolute(post.stamp().printed()));
    }

    private static boolean isAbsolute(@Nullable PrintedTime time) {
        return time != null && time.form() == PrintedTime.Form.DATE;
    }
}
