package io.webextract.visual;

import static io.webextract.visual.SamplePages.article;
import static io.webextract.visual.SamplePages.leaves;
import static io.webextract.visual.SamplePages.segment;
import static io.webextract.visual.SamplePages.thread;
import static io.webextract.visual.SamplePages.withRole;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import io.webextract.setting.Settings;
import io.webextract.text.TextFormat;
import io.webextract.visual.vbpa.Bounds;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlockSegmenterTest {
    private static final String HEADLINE = "Ferry returns to Marlow Sound after nine years";

    private static String withoutSheets(String html) {
        return html.replaceFirst("(?s)<style>.*</style>", "<link rel=stylesheet href=/site.css>");
    }

    private static Role roleOfLeaf(Segmentation found, String words) {
        return leaves(found).stream()
                .filter(leaf -> leaf.text() != null && leaf.text().contains(words))
                .findFirst()
                .orElseThrow()
                .role();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void findsTheTopicWithOrWithoutTheSheets(boolean styled) {
        Segmentation found = segment(styled ? article() : withoutSheets(article()));
        assertThat(found.geometry()).isEqualTo(styled ? Geometry.STYLED : Geometry.ESTIMATED);
        assertThat(found.topic().title()).isEqualTo(HEADLINE);
        assertThat(found.topic().text())
                .startsWith("The first ferry")
                .endsWith("the summer is busy.")
                .hasLineCount(4);
        assertThat(found.topic().block().text()).startsWith(HEADLINE).doesNotContain("Most read");
        assertThat(withRole(found, Role.TOPIC)).containsExactly(found.topic().block());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void namesTheBlocksAroundTheTopic(boolean styled) {
        Segmentation found = segment(styled ? article() : withoutSheets(article()));
        assertThat(roleOfLeaf(found, "since 1921")).isEqualTo(Role.HEADER);
        assertThat(roleOfLeaf(found, "Letters")).isEqualTo(Role.NAVIGATION);
        assertThat(roleOfLeaf(found, "Seal count")).isEqualTo(Role.SIDEBAR);
        assertThat(roleOfLeaf(found, "Copyright")).isEqualTo(Role.FOOTER);
    }

    @Test
    void namesBlocksByTheirPlaceWhereTheMarkupSaysNothing() {
        Segmentation found = segment(article()
                .replace("masthead", "c1")
                .replace("menu", "c2")
                .replace("rail", "c3")
                .replace("footer {", ".c4 {")
                .replace("<footer", "<div class=c4")
                .replaceAll("(</?)(header|nav|aside|footer)", "$1div"));
        assertThat(roleOfLeaf(found, "since 1921")).isEqualTo(Role.HEADER);
        assertThat(roleOfLeaf(found, "Letters")).isEqualTo(Role.NAVIGATION);
        assertThat(roleOfLeaf(found, "Seal count")).isEqualTo(Role.SIDEBAR);
        assertThat(roleOfLeaf(found, "Copyright")).isEqualTo(Role.FOOTER);
    }

    @Test
    void findsAChineseTopicInATableOfLines() {
        Topic topic = segment("""
                <title>青溪镇新建图书馆开放_青溪新闻网</title><table width=960><tr>
                <td width=200><a href=/1>首页</a><br><a href=/2>要闻</a><br><a href=/3>民生</a>
                <td><h1>青溪镇新建图书馆开放</h1><div>2024年5月14日 来源：青溪日报</div><div>
                青溪镇新建的图书馆昨天正式开放，第一天就迎来了六百多位读者，其中一半是中小学生。<br><br>
                图书馆共有三层，藏书四万册，设有儿童阅览室和自习室，每天早上八点开门，晚上九点关门。<br><br>
                馆长介绍，今年秋天还将开通流动书车，每周到各个村子停靠一次，方便老人借书还书。</div></table>""").topic();
        assertThat(topic.title()).isEqualTo("青溪镇新建图书馆开放");
        assertThat(topic.text()).startsWith("青溪镇新建的图书馆").endsWith("借书还书。").hasLineCount(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"opacity: 0", "visibility: hidden", "display: none"})
    void findsAStoryThatAScriptWouldFadeIn(String hiding) {
        Segmentation found = segment(article().replace(".story {", ".story { " + hiding + ";"));
        assertThat(found.topic().text()).startsWith("The first ferry").hasLineCount(4);
    }

    @Test
    void leavesHiddenTextOutWhereTheStoryShows() {
        String terms = "<div hidden>"
                + "<p>These terms apply to every reader of this site, at home or abroad, from the day on which they first visit."
                        .repeat(60);
        assertThat(leaves(segment(article().replace("</body>", terms))))
                .noneMatch(leaf -> leaf.text().contains("These terms"));
    }

    @Test
    void keepsTheSitesHeaderOutOfTheTopicWhenABarRepeatsTheHeadline() {
        String bar = "<h1 style='font-size:12px'>" + HEADLINE + "</h1>";
        Segmentation found = segment(article().replace("h1>", "h2>").replace("<body>", "<body>" + bar));
        assertThat(found.topic().block().text()).startsWith(HEADLINE + "\nBy Ines Calder");
    }

    @Test
    void thePapersMethodAloneFindsTheBody() {
        Topic topic =
                segment(article(), Settings.defaults().withPaperOnly(true)).topic();
        assertThat(topic.text()).startsWith("The first ferry").endsWith("the summer is busy.");
    }

    @Test
    void findsNoTopicOutsideTheThresholds() {
        assertThat(segment(article(), Settings.defaults().with(Bounds.MIN_TEXT, 50))
                        .topic())
                .isNull();
    }

    @Test
    void findsNoTopicInAListOfLinks() {
        String links =
                "<li><a href=/news/2024/story-%d.html>Harbour board meets again over the fees, part %d</a> 14 May";
        StringBuilder html = new StringBuilder("<title>News</title><h1>News</h1><ul>");
        for (int i = 0; i < 40; i++) {
            html.append(links.replace("%d", Integer.toString(i)));
        }
        assertThat(segment(html.toString()).topic()).isNull();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 10})
    void givesEachPostABlockWithItsAuthorAtAnyCoherence(int coherence) {
        Segmentation found = segment(thread(6), coherence);
        List<Block> posts = withRole(found, Role.POST);
        assertThat(posts).hasSize(6);
        assertThat(posts.get(3).text()).contains("grower3", "Thanks!").doesNotContain("grower4");
        assertThat(found.topic()).isNull();
    }

    @Test
    void findsPostsWithoutTheSheetsAndWithoutAModel() {
        assertThat(withRole(segment(withoutSheets(thread(6))), Role.POST)).hasSize(6);
        assertThat(withRole(segment(thread(6), Settings.defaults().withPaperOnly(true)), Role.POST))
                .hasSize(6);
    }

    @Test
    void measuresTheFiveFeatures() {
        List<Block> blocks = segment("""
                <body style='margin:0'><div style='height:600px;background:#eee'>0123456789</div>
                <div style='width:683px;height:200px;background:#ddd'>01234<a href=/x>56789abcde</a><img width=9 height=9></div>""", 10).blocks();
        Block lower = blocks.getLast();
        assertThat(List.of(lower.x(), lower.y(), lower.width(), lower.height())).containsExactly(0, 600, 683, 200);
        assertThat(lower.centerOffsetX()).isEqualTo(0.25);
        assertThat(lower.centerOffsetY()).isEqualTo(0.375);
        assertThat(lower.areaShare()).isEqualTo(0.125);
        assertThat(lower.textDensity()).isCloseTo(5 / 136.6, within(0.0001));
        assertThat(lower.linkDensity()).isCloseTo(10 / 136.6, within(0.0001));
        assertThat(lower.imageCount()).isEqualTo(1);
    }

    @Test
    void givesEachBlockAUidOfItsOwnThatIsTheSameAtEachRun() {
        List<String> uids = segment(article()).blocks().stream().map(Block::uid).toList();
        assertThat(uids).doesNotHaveDuplicates();
        assertThat(segment(article()).blocks()).extracting(Block::uid).isEqualTo(uids);
        assertThat(segment(thread(2)).blocks()).extracting(Block::uid).doesNotContainAnyElementsOf(uids);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<style>a { margin-right: 16px }</style><a href=/1>Bread</a><a href=/2>Pastry</a>",
                "<link rel=stylesheet href=/site.css><a href=/1>Bread</a><a href=/2>Pastry</a>",
                "<div style='display:flex'><span>Bread</span><span>Pastry</span></div>",
                "<p style='float:left'>Bread</p><div><span class=sr-only>Pastry</span></div>",
                "<span style='float:left'>B</span>read Pa<span style='display:inline-block'>stry</span>"
            })
    void partsWordsAsTheStylesDo(String html) {
        assertThat(leaves(segment("<p>Menu</p><div>" + html + "</div>", 1))
                        .getLast()
                        .text())
                .isEqualTo("Bread Pastry");
    }

    @ParameterizedTest
    @EnumSource(TextFormat.class)
    void partsWordsInEveryFormat(TextFormat format) {
        Segmentation found = segment(
                "<p>Menu</p><div style='display:flex'><span>Bread</span><span>Pastry</span></div>",
                Settings.defaults().with(BlockSegmenter.PERMITTED_COHERENCE, 1).withTextFormat(format));
        assertThat(leaves(found).getLast().text()).contains("Bread Pastry");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<table width=900><thead><tr><th>Topic<th>Replies<tbody>|<tr><td><a href=/t/%d>Rye loaf number %d</a><td>3 replies",
                "<div>|<div style='display:flex;gap:9px;border:1px solid'><a href=/t/%d>Rye loaf number %d</a><p>3 replies</div>"
            })
    void takesNoRowOfABoardForHeaderOrFooter(String markup) {
        StringBuilder html =
                new StringBuilder("<header>Crumb Club</header>" + markup.substring(0, markup.indexOf('|')));
        for (int i = 0; i < 8; i++) {
            html.append(markup.substring(markup.indexOf('|') + 1).replace("%d", Integer.toString(i)));
        }
        assertThat(leaves(segment(html.toString(), 10)))
                .filteredOn(leaf -> leaf.role() == Role.HEADER || leaf.role() == Role.FOOTER)
                .extracting(Block::text)
                .containsExactly("Crumb Club");
    }

    @Test
    void looksForTheTopicOnlyInColumnsWithinTheHorizontalOffset() {
        String notes =
                "<p>The harbour office reminds all owners that moorings must be paid for, and inspected, before the spring."
                        .repeat(8);
        String html =
                "<div style='display:flex'><div style='width:1000px'><p>The ferry sails again today, and tickets are sold on board.<p>It leaves at nine, and is back by noon on most days.</div>"
                        + "<div style='width:340px'><h3>Notes</h3><div>" + notes + "</div></div></div>";
        assertThat(segment(html).topic().text()).contains("moorings");
        assertThat(segment(html, Settings.defaults().with(Bounds.MAX_OFFSET_X, 0.3))
                        .topic()
                        .block()
                        .x())
                .isLessThan(100);
    }

    @Test
    void writesTextInTheChosenFormat() {
        Segmentation found = segment(article(), Settings.defaults().withTextFormat(TextFormat.MARKDOWN));
        assertThat(found.topic().block().text()).startsWith("# " + HEADLINE);
    }

    @Test
    void refusesAPageThatShowsNothing() {
        assertThatThrownBy(() -> segment("<p style='display:none'>Not yet</p>"))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isIn(Reason.EMPTY, Reason.SCRIPT_ONLY));
    }

    @Test
    void doesNotRepeatTextAtEveryLevelOfADeepPage() {
        Segmentation found = segment("<div>ten letters".repeat(500), 10);
        assertThat(leaves(found)).hasSize(500);
        assertThat(found.blocks().stream()
                        .mapToInt(
                                block -> block.text() == null ? 0 : block.text().length())
                        .sum())
                .isLessThanOrEqualTo(2 * 500 * "ten letters\n".length());
    }

    @Test
    void refusesMoreTextsThanTheLimit() {
        assertThatThrownBy(() -> segment("<p>" + "x<br>".repeat(300_001)))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(Reason.TOO_COMPLEX));
    }

    @Test
    void answersALongThreadInFull() {
        assertThat(withRole(segment(thread(2000)), Role.POST)).hasSize(2000);
    }
}
