package io.webextract.css;

import static io.webextract.css.Grammar.keywords;
import static io.webextract.css.Grammar.single;

import java.util.List;

/** The properties that decide where text is and whether it shows, each with its initial value and its grammar. */
@SuppressWarnings("ImmutableEnumChecker") // Values are immutable.
public enum Property {
    FONT_SIZE(Fonts.MEDIUM, Fonts.SIZE),
    FONT_WEIGHT(new Value.Amount(400), Fonts.WEIGHT),
    FONT_FAMILY(Keyword.SERIF, Fonts::family),
    LINE_HEIGHT(Keyword.NORMAL, Fonts.LINE_HEIGHT),
    LETTER_SPACING(Keyword.NORMAL, Grammars.LENGTH.or(keywords("normal"))),
    WORD_SPACING(Keyword.NORMAL, Grammars.LENGTH.or(keywords("normal"))),
    TEXT_TRANSFORM(Keyword.NONE, keywords("none uppercase lowercase capitalize")),
    TEXT_ALIGN(
            Keyword.START,
            keywords(
                    "start end left right center justify=start -webkit-left=left -webkit-center=webkit-center -webkit-right=webkit-right")),
    TEXT_INDENT(Length.ZERO, Grammars.LENGTH),
    WHITE_SPACE_COLLAPSE(Keyword.COLLAPSE, keywords("collapse preserve preserve-breaks break-spaces=preserve")),
    TEXT_WRAP_MODE(Keyword.WRAP, keywords("wrap nowrap")),
    WORD_BREAK(Keyword.NORMAL, keywords("normal break-all keep-all break-word")),
    OVERFLOW_WRAP(Keyword.NORMAL, keywords("normal break-word anywhere")),
    DIRECTION(Keyword.LTR, keywords("ltr rtl")),
    VISIBILITY(Keyword.VISIBLE, keywords("visible hidden collapse")),
    BORDER_COLLAPSE(Keyword.SEPARATE, keywords("separate collapse")),
    CAPTION_SIDE(Keyword.TOP, keywords("top bottom")),
    BORDER_SPACING_X(Length.ZERO, Grammars.EXTENT),
    BORDER_SPACING_Y(Length.ZERO, Grammars.EXTENT),

    // The properties above are inherited, and those from here on are not.
    DISPLAY(Display.INLINE, Grammars.DISPLAY),
    POSITION(Position.STATIC, Grammar.named("static relative absolute fixed sticky", Position::valueOf)),
    FLOAT(Keyword.NONE, keywords("none left right inline-start=left inline-end=right")),
    CLEAR(Keyword.NONE, keywords("none left right both inline-start=left inline-end=right")),
    TOP(Keyword.AUTO, Grammars.OFFSET),
    RIGHT(Keyword.AUTO, Grammars.OFFSET),
    BOTTOM(Keyword.AUTO, Grammars.OFFSET),
    LEFT(Keyword.AUTO, Grammars.OFFSET),
    MARGIN_TOP(Length.ZERO, Grammars.OFFSET),
    MARGIN_RIGHT(Length.ZERO, Grammars.OFFSET),
    MARGIN_BOTTOM(Length.ZERO, Grammars.OFFSET),
    MARGIN_LEFT(Length.ZERO, Grammars.OFFSET),
    PADDING_TOP(Length.ZERO, Grammars.EXTENT),
    PADDING_RIGHT(Length.ZERO, Grammars.EXTENT),
    PADDING_BOTTOM(Length.ZERO, Grammars.EXTENT),
    PADDING_LEFT(Length.ZERO, Grammars.EXTENT),
    BORDER_TOP_WIDTH(Length.pixels(3), Grammars.BORDER_WIDTH),
    BORDER_RIGHT_WIDTH(Length.pixels(3), Grammars.BORDER_WIDTH),
    BORDER_BOTTOM_WIDTH(Length.pixels(3), Grammars.BORDER_WIDTH),
    BORDER_LEFT_WIDTH(Length.pixels(3), Grammars.BORDER_WIDTH),
    BORDER_TOP_STYLE(Keyword.NONE, Grammars.BORDER_STYLE),
    BORDER_RIGHT_STYLE(Keyword.NONE, Grammars.BORDER_STYLE),
    BORDER_BOTTOM_STYLE(Keyword.NONE, Grammars.BORDER_STYLE),
    BORDER_LEFT_STYLE(Keyword.NONE, Grammars.BORDER_STYLE),
    WIDTH(Keyword.AUTO, Grammars.SIZE),
    HEIGHT(Keyword.AUTO, Grammars.SIZE),
    MIN_WIDTH(Keyword.AUTO, Grammars.SIZE),
    MIN_HEIGHT(Keyword.AUTO, Grammars.SIZE),
    MAX_WIDTH(Keyword.AUTO, Grammars.MAX_SIZE),
    MAX_HEIGHT(Keyword.AUTO, Grammars.MAX_SIZE),
    BOX_SIZING(Keyword.CONTENT_BOX, keywords("content-box border-box")),
    ASPECT_RATIO(Keyword.AUTO, Grammars::ratio),
    VERTICAL_ALIGN(
            Keyword.BASELINE,
            keywords("baseline top middle bottom text-top text-bottom sub super")
                    .or(Grammars.LENGTH)),
    OVERFLOW_X(Keyword.VISIBLE, Grammars.OVERFLOW),
    OVERFLOW_Y(Keyword.VISIBLE, Grammars.OVERFLOW),
    OPACITY(new Value.Amount(1), single(Effects::opacity)),
    ANIMATION_NAME(Keyword.NONE, Value.Words::new),
    ANIMATION_FILL_MODE(Keyword.NONE, Effects::fillMode),
    CLIP(Keyword.AUTO, single(Effects::clip)),
    CLIP_PATH(Keyword.NONE, Effects::clipPath),
    TRANSFORM(Keyword.NONE, Effects::transform),
    TRANSLATE(Keyword.NONE, Effects::translate),
    SCALE(Keyword.NONE, Effects::scale),
    FILTER(Keyword.NONE, Effects::any),
    BACKDROP_FILTER(Keyword.NONE, Effects::any),
    WILL_CHANGE(Keyword.NONE, Effects::willChange),
    CONTAIN(Keyword.NONE, Effects::contain),
    CONTAINER_TYPE(Keyword.NONE, keywords("normal=none size=layout inline-size=layout")),
    CONTENT_VISIBILITY(Keyword.VISIBLE, keywords("visible auto=visible hidden")),
    CONTENT(Keyword.NONE, Grammars::content),
    LINE_CLAMP(Keyword.NONE, Grammars.NUMBER.or(keywords("none"))),
    BOX_ORIENT(Keyword.HORIZONTAL, keywords("horizontal vertical inline-axis=horizontal block-axis=vertical")),
    BOX_PACK(Keyword.START, keywords("start end center justify=space-between")),
    BOX_ALIGN(Keyword.STRETCH, Grammars.ALIGNMENT),
    BOX_FLEX(new Value.Amount(0), Grammars.NUMBER),
    FLEX_DIRECTION(Keyword.ROW, keywords("row row-reverse column column-reverse")),
    FLEX_WRAP(Keyword.NOWRAP, keywords("nowrap wrap wrap-reverse")),
    FLEX_GROW(new Value.Amount(0), Grammars.NUMBER),
    FLEX_SHRINK(new Value.Amount(1), Grammars.NUMBER),
    FLEX_BASIS(Keyword.AUTO, Grammars.SIZE.or(keywords("content"))),
    ORDER(new Value.Amount(0), Grammars.NUMBER),
    JUSTIFY_CONTENT(Keyword.NORMAL, Grammars.ALIGNMENT),
    JUSTIFY_ITEMS(Keyword.NORMAL, Grammars.ALIGNMENT),
    JUSTIFY_SELF(Keyword.AUTO, Grammars.ALIGNMENT),
    ALIGN_CONTENT(Keyword.NORMAL, Grammars.ALIGNMENT),
    ALIGN_ITEMS(Keyword.NORMAL, Grammars.ALIGNMENT),
    ALIGN_SELF(Keyword.AUTO, Grammars.ALIGNMENT),
    ROW_GAP(Keyword.NORMAL, Grammars.GAP),
    COLUMN_GAP(Keyword.NORMAL, Grammars.GAP),
    GRID_TEMPLATE_ROWS(Keyword.NONE, GridGrammar::tracks),
    GRID_TEMPLATE_COLUMNS(Keyword.NONE, GridGrammar::tracks),
    GRID_TEMPLATE_AREAS(Keyword.NONE, GridGrammar::areas),
    GRID_AUTO_ROWS(Keyword.NONE, GridGrammar::tracks),
    GRID_AUTO_COLUMNS(Keyword.NONE, GridGrammar::tracks),
    GRID_AUTO_FLOW(Keyword.ROW, GridGrammar::flow),
    GRID_ROW_START(Keyword.AUTO, GridGrammar::line),
    GRID_COLUMN_START(Keyword.AUTO, GridGrammar::line),
    GRID_ROW_END(Keyword.AUTO, GridGrammar::line),
    GRID_COLUMN_END(Keyword.AUTO, GridGrammar::line),
    TABLE_LAYOUT(Keyword.AUTO, keywords("auto fixed")),
    COLUMN_COUNT(Keyword.AUTO, Grammars.NUMBER.or(keywords("auto"))),
    COLUMN_WIDTH(Keyword.AUTO, Grammars.EXTENT.or(keywords("auto"))),
    BACKGROUND_COLOR(Colors.TRANSPARENT, single(Colors::read)),
    BOX_SHADOW(Keyword.NONE, Effects::any);

    static final List<Property> ALL = List.of(values());

    final Value initial;
    final Grammar grammar;

    Property(Value initial, Grammar grammar) {
        this.initial = initial;
        this.grammar = grammar;
    }

    /** The place of this property in a style's array. */
    int slot() {
        return ordinal();
    }

    boolean isInherited() {
        return compareTo(DISPLAY) < 0;
    }

    /** For the top one of four properties, its fellow on the given side. */
    public Property on(Side side) {
        return ALL.get(ordinal() + side.ordinal());
    }

    /** The same property on the other side of the box, if this is one of the left or the right side. */
    Property mirrored() {
        return name().contains("LEFT")
                ? ALL.get(ordinal() - 2)
                : name().contains("RIGHT") ? ALL.get(ordinal() + 2) : this;
    }

    String cssName() {
        return Syntax.lower(name()).replace('_', '-');
    }
}
