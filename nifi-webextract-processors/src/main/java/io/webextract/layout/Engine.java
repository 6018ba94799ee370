package io.webextract.layout;

import io.webextract.css.Budget;
import io.webextract.css.Keyword;
import io.webextract.css.Length;
import io.webextract.css.Mode;
import io.webextract.css.Property;
import io.webextract.css.Style;
import io.webextract.layout.Box.Kind;
import java.util.Objects;

/**
 * Sizes boxes and hands each to its algorithm. A parent gives a child its frame, asks here for its width, and has it
 * laid out. Widths, heights and the last layout are remembered, so nested containers never multiply the work.
 */
final class Engine {
    final Budget budget;
    final Mode mode;

    Engine(Budget budget, Mode mode) {
        this.budget = budget;
        this.mode = mode;
    }

    /** The width of the border box, given the room for it. An automatic one fills the room or fits the contents. */
    float width(Box box, float room, boolean fills) {
        Span x = box.frame.x();
        float width = x.size();
        if (!x.isStated()) {
            boolean filling = fills && !box.button && box.kind != Kind.TABLE && box.kind != Kind.REPLACED;
            float fromHeight = widthFromHeight(box, box.frame);
            width = Float.isNaN(fromHeight) ? keywordWidth(box, Property.WIDTH, room, Float.NaN) : fromHeight;
            width = !Float.isNaN(width) ? width : filling || isFluid(box) ? room : fitContent(box, room);
        }
        return bound(box, width, room);
    }

    /** The width within the box's bounds, those given by keywords included. A table is never narrower than its contents. */
    float bound(Box box, float width, float room) {
        return bound(box, box.frame.x(), width, room);
    }

    private float bound(Box box, Span x, float width, float room) {
        float capped = x.clamp(Math.min(width, keywordWidth(box, Property.MAX_WIDTH, room, width)));
        float least = box.kind == Kind.TABLE ? minContent(box) + x.insets() : 0;
        return Math.max(Math.max(capped, least), keywordWidth(box, Property.MIN_WIDTH, room, 0));
    }

    private static boolean isFluid(Box box) {
        return box.replaced != null && Float.isNaN(box.replaced.width());
    }

    /** The width that a stated height and an aspect ratio give, or NaN. */
    static float widthFromHeight(Box box, Frame frame) {
        return frame.y().isStated() && box.ratio() > 0
                ? Length.bounded((frame.y().sizeOr(0) - frame.y().insets()) * box.ratio())
                        + frame.x().insets()
                : Float.NaN;
    }

    private float keywordWidth(Box box, Property property, float room, float otherwise) {
        return switch (box.look.style.keyword(property)) {
            case MIN_CONTENT -> fitContent(box, 0);
            case MAX_CONTENT -> fitContent(box, Float.POSITIVE_INFINITY);
            case FIT_CONTENT -> fitContent(box, room);
            // Stretching asks nothing of a parent that is being measured.
            case STRETCH -> room > 0 && room < Float.POSITIVE_INFINITY ? room : otherwise;
            default -> otherwise;
        };
    }

    /** The width of the border box around contents that get at most the room and at least what they need. */
    float fitContent(Box box, float room) {
        float insets = box.frame.x().insets();
        return Math.max(minContent(box) + insets, Math.min(box.maxContent + insets, room));
    }

    /** The narrowest width of the contents. It also sets {@link Box#maxContent}. */
    float minContent(Box box) {
        if (Float.isNaN(box.minContent)) {
            budget.spend(box.children.size());
            box.minContent = 0;
            if (!box.look.style.is(Property.CONTAINER_TYPE, Keyword.NONE)) {
                return 0;
            }
            switch (box.kind) {
                case FLEX -> FlexWidths.measure(this, box);
                case GRID -> new GridLayout(this, box).measure();
                case TABLE -> TableGrid.of(this, box).measure(this);
                case REPLACED -> measureReplaced(box);
                default -> FlowWidths.measure(this, box);
            }
            box.maxContent = Math.max(box.minContent, box.maxContent);
        }
        return box.minContent;
    }

    private static void measureReplaced(Box box) {
        float fromHeight =
                widthFromHeight(box, box.look.frame()) - box.look.frame().x().insets();
        float natural = isFluid(box) ? 0 : Objects.requireNonNull(box.replaced).width();
        box.minContent = Float.isNaN(fromHeight) ? natural : fromHeight;
    }

    /** The width that the box asks of its parent, margins included: the least that it can do with, or its ideal. */
    float contribution(Box box, boolean least) {
        Span x = box.look.frame().x();
        Style style = box.look.style;
        if (least
                && box.kind == Kind.REPLACED
                && (style.isRelative(Property.WIDTH) || style.isRelative(Property.MAX_WIDTH))) {
            return x.min() + x.margins();
        }
        float width = x.isStated() ? x.size() : widthFromHeight(box, box.look.frame());
        if (Float.isNaN(width)) {
            float min = minContent(box);
            boolean narrow = least
                    ? !style.is(Property.WIDTH, Keyword.MAX_CONTENT)
                    : style.is(Property.WIDTH, Keyword.MIN_CONTENT);
            float ideal = box.kind == Kind.TABLE && box.inTrack
                    ? Math.max(min, TableGrid.of(this, box).columns.natural())
                    : box.maxContent;
            width = (narrow ? min : ideal) + x.insets();
        }
        return bound(box, x, width, least ? 0 : Float.POSITIVE_INFINITY) + x.margins();
    }

    /** Lays the box out at this width, with the height that its style and contents give it. */
    void layOut(Box box, float width) {
        layOut(box, width, box.frame.y().sizeOr(Float.NaN));
    }

    /** The height that the box's contents ask for at this width, with insets, whatever height it is given. */
    float contentHeight(Box box, float width) {
        float inner = width - box.frame.x().insets();
        if (box.measuredWidth != inner) {
            layOut(box, width, Float.NaN);
            box.measuredWidth = inner;
            box.measuredHeight = box.contentHeight - box.frame.y().insets();
        }
        return box.measuredHeight + box.frame.y().insets();
    }

    /** The height that {@link #layOut(Box, float)} would give the box. */
    float height(Box box, float width) {
        Span y = box.frame.y();
        return y.isStated() && box.kind != Kind.TABLE
                ? y.clamp(y.size())
                : y.clamp(Math.max(y.sizeOr(0), contentHeight(box, width)));
    }

    /** Lays the box out at this size. A NaN height follows from the contents, within the frame's bounds. */
    void layOut(Box box, float width, float height) {
        box.independent = true;
        if (!canKeep(box, width, height)) {
            budget.spend(10L + 4L * box.children.size());
            box.laidFrame = box.frame;
            box.laidWidth = width;
            box.laidHeight = height;
            box.width = width;
            box.firstBaseline = Float.NaN;
            box.lastBaseline = Float.NaN;
            layOutContents(box, height);
        }
        float automatic = box.frame.y().clamp(box.contentHeight);
        box.height =
                Float.isNaN(height) ? automatic : box.kind == Kind.TABLE ? Math.max(height, box.contentHeight) : height;
        if (box.kind == Kind.FLOW) {
            float share = box.button ? 0.5f : Alignment.share(box.look.style.keyword(Property.ALIGN_CONTENT));
            box.contentShift = Math.max(0, box.height - box.contentHeight) * share;
        }
    }

    private static boolean canKeep(Box box, float width, float height) {
        if (box.laidWidth != width || !box.frame.equals(box.laidFrame)) {
            return false;
        }
        boolean same = Float.compare(height, box.laidHeight) == 0;
        return same
                || (!box.lendsHeight
                        && (box.kind == Kind.FLOW || (Float.isNaN(box.laidHeight) && height == box.height)));
    }

    private void layOutContents(Box box, float height) {
        Span y = box.frame.y();
        float width = Math.max(0, box.width - box.frame.x().insets());
        float ratioHeight = ratioHeight(box, width);
        float inner = Math.max(0, (Float.isNaN(height) ? y.clamp(ratioHeight) : height) - y.insets());
        float content = y.insets()
                + switch (box.kind) {
                    case FLEX -> new FlexLayout(this, box, width, inner).layOut();
                    case GRID -> new GridLayout(this, box).layOut(width, inner);
                    case TABLE -> new TableLayout(this, box).layOut(width, inner);
                    case COLUMNS -> ColumnLayout.layOut(this, box, width);
                    case REPLACED -> Objects.requireNonNull(box.replaced).height();
                    default -> new BlockLayout(this, box).layOut(width, inner);
                };
        boolean fixed = box.kind == Kind.REPLACED || box.look.scrolls;
        box.contentHeight = Float.isNaN(ratioHeight) ? content : fixed ? ratioHeight : Math.max(ratioHeight, content);
    }

    private static float ratioHeight(Box box, float innerWidth) {
        float ratio = box.ratio();
        if (ratio == 0) {
            return Float.NaN;
        }
        boolean outer = box.kind != Kind.REPLACED && box.look.style.is(Property.BOX_SIZING, Keyword.BORDER_BOX);
        return Length.bounded(
                outer ? box.width / ratio : innerWidth / ratio + box.frame.y().insets());
    }
}
