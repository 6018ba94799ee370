package io.webextract.forum.bylines;

import io.webextract.forum.survey.Frame;
import io.webextract.forum.survey.KeyTable;
import io.webextract.forum.survey.Survey;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lines up the like parts of the posts of one kind, so that each part is judged by all its instances. */
public final class Slots<T> {
    private static final int PATH_LEVELS = 4;

    /** One instance of a part, in the post with this index. */
    public record Entry<T>(int post, T value) {}

    private final Survey survey;
    private final Map<Long, List<Entry<T>>> byKey = new HashMap<>();
    private final List<List<Entry<T>>> slots = new ArrayList<>();

    Slots(Survey survey) {
        this.survey = survey;
    }

    /** Add the parts post by post. A second part with the same path in one post goes to a slot of its own. */
    void add(int post, Frame frame, int element, int variant, T value) {
        Page page = survey.page();
        int e = element;
        // A moderator's name is often coloured, and a guest's has no link, inside the same wrapper.
        while (e > frame.root() + 1
                && page.textLength(e) > 0
                && page.textLength(page.parent(e)) == page.textLength(e)) {
            e = page.parent(e);
        }
        long key = KeyTable.mix(survey.labels().first(e), variant);
        for (int level = 0; level < PATH_LEVELS && e != frame.root() && e > 0; level++) {
            e = page.parent(e);
            key = KeyTable.mix(
                    key,
                    level == 0 && e != frame.root()
                            ? survey.labels().first(e)
                            : page.tag(e).ordinal());
        }
        List<Entry<T>> slot = byKey.get(key);
        while (slot != null && slot.getLast().post() == post) {
            key = KeyTable.mix(key, 1);
            slot = byKey.get(key);
        }
        if (slot == null) {
            slot = new ArrayList<>();
            byKey.put(key, slot);
            slots.add(slot);
        }
        slot.add(new Entry<>(post, value));
    }

    List<List<Entry<T>>> all() {
        return slots;
    }
}
