package io.webextract.forum;

import static io.webextract.forum.Threads.SAID;
import static io.webextract.forum.Threads.each;
import static io.webextract.forum.Threads.page;
import static io.webextract.forum.Threads.post;
import static io.webextract.forum.Threads.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.webextract.page.Page;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import io.webextract.setting.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TemplatesTest {
    private static final Page USUAL = page(each(SAID, Threads::post));
    private static final Page REDESIGNED = page(each(
            SAID,
            said -> "<article class=x1><header>" + said.link() + " <time>" + said.time()
                    + "</time></header><section class=x2>" + said.text() + "</section></article>"));

    private final Map<String, String> stored = new HashMap<>();
    private final ForumExtractor extractor = new ForumExtractor(Settings.defaults(), new TemplateStore() {
        @Override
        public @Nullable String get(String key) {
            return stored.get(key);
        }

        @Override
        public void put(String key, String template) {
            stored.put(key, template);
        }
    });

    private ThreadPage read(Page page) {
        return (ThreadPage) extractor.extract(page);
    }

    private ThreadPage pinned(Page page, String template) {
        return (ThreadPage) extractor.extract(page, template);
    }

    @Test
    void learnsReadableSelectorsAndReusesThem() {
        ThreadPage first = read(USUAL);
        assertThat(first.templateStatus()).isEqualTo(TemplateStatus.LEARNED);
        assertThat(first.template()).contains("\"version\":1", "\"body\":\"div.cell > div.text\"");
        assertThat(stored).containsExactly(Map.entry("talk.allotment.example/threads", first.template()));
        assertThat(read(USUAL))
                .returns(TemplateStatus.REUSED, ThreadPage::templateStatus)
                .returns(first.posts(), ThreadPage::posts);
    }

    @Test
    void namesTheWrapperWhereAGuestHasNoLink() {
        String markup = each(
                SAID,
                said -> post(said)
                        .replace(
                                said.link(),
                                "<div class=name>" + (said.number() == 2 ? said.author() : said.link()) + "</div>"));
        assertThat(read(page(markup)).template()).contains("\"author\":\"div.user > div.name\"");
    }

    @Test
    void aTemplateForBareRowsGivesTheSamePostsWhenPinned() {
        Page rows = page("<table>"
                + each(
                        SAID,
                        said -> "<tr><td>" + said.author() + "<td>" + said.time() + "<tr><td colspan=2>" + said.text())
                + "</table>");
        ThreadPage learned = read(rows);
        assertThat(pinned(rows, learned.template()).posts()).hasSize(4).isEqualTo(learned.posts());
    }

    @Test
    void repairsATemplateOnceAfterARedesign() {
        read(USUAL);
        ThreadPage repaired = read(REDESIGNED);
        assertThat(repaired.templateStatus()).isEqualTo(TemplateStatus.REPAIRED);
        assertThat(repaired.posts()).extracting(Post::text).isEqualTo(texts(SAID));
        assertThat(read(REDESIGNED).templateStatus()).isEqualTo(TemplateStatus.REUSED);
    }

    @Test
    void servesTwoSkinsOfOneSiteWithoutRepairingAgain() {
        read(USUAL);
        read(REDESIGNED);
        assertThat(List.of(read(USUAL), read(REDESIGNED)))
                .extracting(ThreadPage::templateStatus)
                .containsOnly(TemplateStatus.REUSED);
    }

    @Test
    void findsPostsThatTheTemplateHasNeverSeen() {
        read(page(each(SAID, said -> post(said).replace("class=cell", "class='cell offline'"))));
        Page mixed = page(each(
                SAID,
                said -> post(said).replace("class=cell", said.number() == 2 ? "class=cell" : "class='cell offline'")));
        assertThat(read(mixed).posts()).extracting(Post::text).isEqualTo(texts(SAID));
    }

    @Test
    void rescuesAThreadOfOneShortPost() {
        read(USUAL);
        String rules =
                "<div>Please keep to the subject, search before you ask, and be kind to beginners, as we all were once.</div>";
        ThreadPage lone = read(page(post(SAID.getFirst().withText("Help?"), "", rules)));
        assertThat(lone.templateStatus()).isEqualTo(TemplateStatus.REUSED);
        assertThat(lone.posts()).extracting(Post::author, Post::text).containsExactly(tuple("marrow_mo", "Help?"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"div.tools", "div.post", "div.user", "div.head"})
    void aMisleadingTemplateChangesNothingOnAClearPage(String body) {
        stored.put(
                "talk.allotment.example/threads",
                "{\"version\":1,\"posts\":[{\"body\":\"" + body
                        + "\",\"author\":\"div.user > div\",\"time\":\"span.date\",\"learned_from\":30}]}");
        assertThat(read(USUAL).posts()).isEqualTo(Threads.thread(USUAL).posts());
    }

    @Test
    void learnsAnewWhenTheStoredTemplateCannotBeRead() {
        stored.put("talk.allotment.example/threads", "{\"version\":9}");
        assertThat(read(USUAL).templateStatus()).isEqualTo(TemplateStatus.LEARNED);
    }

    @Test
    void aLearnedTemplateGivesTheSamePostsWhenPinned() {
        ThreadPage learned = read(USUAL);
        assertThat(pinned(USUAL, learned.template()))
                .returns(TemplateStatus.PINNED, ThreadPage::templateStatus)
                .returns(learned.posts(), ThreadPage::posts);
    }

    @Test
    void followsAnEditedTemplateToTheLetterAndStoresNothing() {
        String edited =
                "{\"version\":1,\"posts\":[{\"body\":\".post:not(#post-7002) .text\",\"author\":\".user > div\"}]}";
        assertThat(pinned(USUAL, edited).posts())
                .extracting(Post::position, Post::author)
                .containsExactly(tuple(1, "Member"), tuple(2, "Member"), tuple(3, "Member"));
        assertThat(stored).isEmpty();
    }

    @Test
    void loadsAStoredTemplateOfVersionOne() {
        assertThat(pinned(USUAL, Threads.resource("template-version-1.json")).posts())
                .extracting(Post::author, Post::timeText, Post::text)
                .containsExactlyElementsOf(SAID.stream()
                        .map(said -> tuple(said.author(), said.time(), said.text()))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"body", "author", "time"})
    void refusesAPinnedTemplateThatNoLongerFits(String field) {
        String template = read(USUAL).template().replace("\"" + field + "\":\"", "\"" + field + "\":\"div.gone > ");
        assertThatThrownBy(() -> pinned(USUAL, template))
                .hasMessageContaining("its " + field + " selector matches no post")
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(Reason.NO_POSTS));
    }
}
