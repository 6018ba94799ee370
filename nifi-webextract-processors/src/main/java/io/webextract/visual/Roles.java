package io.webextract.visual;

import io.webextract.layout.Rect;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import io.webextract.visual.vbpa.PageView;
import io.webextract.visual.vips.Content;
import io.webextract.visual.vips.Region;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names each block by its landmark tags and class names, and by where it lies beside the topic or the posts. */
final class Roles {
    private static final long MENUS = Hint.mask(Hint.NAVIGATION, Hint.BREADCRUMB, Hint.PAGER, Hint.CONTENTS_LIST);
    private static final float HEADER_HEIGHT = 320;
    private static final float FOOTER_HEIGHT = 500;
    private static final float SIDEBAR_HEIGHT = 200;
    private static final float SIDEBAR_WIDTH = 430;
    private static final float COLUMN_WIDTH = 480;
    private static final int WORDS_OF_A_MENU_ITEM = 4;
    private static final int ROWS_OF_A_LIST = 4;
    private static final int ROW_DEPTH = 3;
    private static final int ROWS_COMPARED = 12;

    private final PageView view;
    private final Region root;
    private final @Nullable Region topic;
    private final Set<Region> posts;
    private final Set<Region> aboveMain = new HashSet<>();
    /** The runs before the first and from the second on lie outside the headline, the topic and the posts. */
    private int mainStart = Integer.MAX_VALUE;

    private int mainEnd;

    Roles(PageView view, @Nullable Region topic, List<Region> posts) {
        this.view = view;
        this.topic = topic;
        this.posts = new HashSet<>(posts);
        root = view.tree().root();
        for (Region main : topic == null ? posts : List.of(topic)) {
            mainStart = Math.min(mainStart, main.content().firstRun());
            mainEnd = Math.max(mainEnd, main.content().endRun());
            Region step = main.parent();
            while (step != null && aboveMain.add(step)) {
                step = step.parent();
            }
        }
        Region title = view.titleRegion();
        if (title != null && mainEnd > 0) {
            mainStart = Math.min(mainStart, title.content().firstRun());
        }
    }

    /** True for a region with the topic or a post below it. */
    boolean leadsToMain(Region region) {
        return aboveMain.contains(region);
    }

    /** The role of a region that lies inside a block with the role {@code around}. */
    Role of(Region region, Role around) {
        if (region.equals(topic)) {
            return Role.TOPIC;
        }
        if (posts.contains(region)) {
            return Role.POST;
        }
        if (around.isMain() || leadsToMain(region) || region.parent() == null) {
            return Role.OTHER;
        }
        if (around != Role.OTHER) {
            return around == Role.HEADER && isMenu(region) ? Role.NAVIGATION : around;
        }
        return byItself(region);
    }

    private Role byItself(Region region) {
        if (isFooter(region)) {
            return Role.FOOTER;
        }
        if (isSidebar(region)) {
            return Role.SIDEBAR;
        }
        if (isMenu(region) && (region.hints() & Hint.HEADER.bit()) == 0) {
            return Role.NAVIGATION;
        }
        return isHeader(region) ? Role.HEADER : Role.OTHER;
    }

    private static boolean isMenu(Region region) {
        Content content = region.content();
        if ((region.hints() & MENUS) != 0) {
            return content.linkShare() > 0.4;
        }
        return content.linkShare() > 0.85
                && content.links() >= 4
                && content.words() <= WORDS_OF_A_MENU_ITEM * content.links();
    }

    private boolean isHeader(Region region) {
        int before = wordsBefore(region);
        if (region.content().endRun() > mainStart || isMostOfThePage(region)) {
            return false;
        }
        boolean isNamed = (region.hints() & Hint.HEADER.bit()) != 0;
        boolean isAtTheTop = region.box().bottom() <= HEADER_HEIGHT && isWide(region);
        return isNamed
                ? isAtTheTop || 4 * before < root.content().words()
                : isAtTheTop && region.content().prose() < 20 && !isRowOfAList(region);
    }

    private boolean isFooter(Region region) {
        Content content = region.content();
        if (content.firstRun() < mainEnd || content.chars() == 0 || isMostOfThePage(region)) {
            return false;
        }
        int after = root.content().words() - wordsBefore(region) - content.words();
        if ((region.hints() & Hint.mask(Hint.FOOTER, Hint.LEGAL)) != 0) {
            return 8 * after < root.content().words() && isWide(region);
        }
        return after == 0
                && isWide(region)
                && region.box().height() <= FOOTER_HEIGHT
                && 5 * content.words() < root.content().words()
                && !isRowOfAList(region);
    }

    /** The first and last rows of a board can lie where a header or a footer would. So can its cells and column heads. */
    private boolean isRowOfAList(Region region) {
        Page page = view.page();
        Region first = region.element() == Page.NONE && !region.isText()
                ? region.parts().getFirst()
                : region;
        int e = first.element() != Page.NONE ? first.element() : first.text().holder();
        for (int up = 0; up < ROW_DEPTH && e > 0; up++, e = page.parent(e)) {
            if (isRow(page, e)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isRow(Page page, int row) {
        if (page.tag(row) == HtmlTag.THEAD) {
            return true;
        }
        int alike = 0;
        int sibling = page.firstChild(page.parent(row));
        for (int i = 0; i < ROWS_COMPARED && sibling != Page.NONE; i++, sibling = page.nextSibling(sibling)) {
            alike += areAlike(page, row, sibling) ? 1 : 0;
        }
        return alike >= ROWS_OF_A_LIST;
    }

    /** The same tag, and about as many elements and lines inside. Classes differ: a pinned row has one more. */
    private static boolean areAlike(Page page, int a, int b) {
        return page.tag(a) == page.tag(b)
                && isNear(page.end(a) - a, page.end(b) - b)
                && isNear(page.lineCount(a), page.lineCount(b));
    }

    private static boolean isNear(int a, int b) {
        return 3 * Math.abs(a - b) <= Math.max(a, b);
    }

    /** A narrow column at the side of a much wider one. Without the sheets, only its name shows that. */
    private boolean isSidebar(Region region) {
        Rect box = region.box();
        if ((region.hints() & Hint.SIDEBAR.bit()) != 0 && !isMostOfThePage(region)) {
            return true;
        }
        if (box.width() > SIDEBAR_WIDTH
                || box.height() < SIDEBAR_HEIGHT
                || region.content().pieces() < 2) {
            return false;
        }
        List<Region> siblings = Objects.requireNonNull(region.parent()).children();
        for (Region other : siblings.subList(0, Math.min(siblings.size(), 8))) {
            Rect column = other.box();
            boolean isBeside = box.centerX() < column.left() || box.centerX() > column.right();
            boolean isMain = mainEnd == 0
                    ? 4 * other.content().words() > root.content().words()
                    : leadsToMain(other) || other.equals(topic);
            if (isBeside && isMain && column.width() >= COLUMN_WIDTH && box.top() < column.bottom()) {
                return true;
            }
        }
        return false;
    }

    private boolean isWide(Region region) {
        return region.box().width() >= COLUMN_WIDTH;
    }

    /** With no topic to go by, a wrapper named "has-sidebar" must not pass for a sidebar. */
    private boolean isMostOfThePage(Region region) {
        return mainEnd == 0 && 2 * region.content().words() > root.content().words();
    }

    private int wordsBefore(Region region) {
        return region.content().chars() == 0
                ? 0
                : view.wordsBefore(region.content().firstRun());
    }
}
