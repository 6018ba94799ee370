package io.webextract.css;

import io.webextract.css.Claim.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The strongest claim of each kind on one element, and what they come to together. */
final class Winners {
    private final @Nullable Claim[] claims = new Claim[Kind.ALL.size()];
    private final long[] priorities = new long[claims.length];

    void offer(Claim claim, long priority) {
        int slot = claim.kind().ordinal();
        if (priority > priorities[slot]) {
            priorities[slot] = priority;
            claims[slot] = claim;
        }
    }

    /** How the element is hidden once the claims of its style attribute have had their say, or null. */
    @Nullable
    Concealment with(List<Claim> inline) {
        for (Claim claim : inline) {
            offer(claim, Match.priority(claim.isImportant() ? Match.OVERRIDE + 1 : Match.INLINE, 0, claim.at()));
        }
        if (hides(Kind.DISPLAY)) {
            return Concealment.DISPLAY;
        }
        boolean outOfFlow = is(Kind.POSITION, "absolute") || is(Kind.POSITION, "fixed");
        boolean movable = outOfFlow || is(Kind.POSITION, "relative");
        boolean boxed = outOfFlow
                || is(Kind.FLOAT, "left")
                || is(Kind.FLOAT, "right")
                || (of(Kind.DISPLAY) != null && !is(Kind.DISPLAY, "inline"));
        // Far offsets on both sides are a way to centre a box.
        boolean movedAway = (hides(Kind.LEFT) && !hides(Kind.RIGHT)) || (hides(Kind.TOP) && !hides(Kind.BOTTOM));
        if ((outOfFlow && hides(Kind.CLIP)) || (movable && movedAway) || (boxed && hides(Kind.TEXT_INDENT))) {
            return Concealment.CLIP;
        }
        if (hides(Kind.VISIBILITY) || hides(Kind.OPACITY)) {
            return Concealment.VISIBILITY;
        }
        if (hides(Kind.TEXT_INDENT) && of(Kind.DISPLAY) == null) {
            return Concealment.INDENT;
        }
        return hides(Kind.FONT_SIZE) ? Concealment.FONT_SIZE : null;
    }

    private boolean hides(Kind kind) {
        Claim claim = of(kind);
        return claim != null && claim.hides();
    }

    private boolean is(Kind kind, String keyword) {
        Claim claim = of(kind);
        return claim != null && claim.is(keyword);
    }

    private @Nullable Claim of(Kind kind) {
        return claims[kind.ordinal()];
    }
}
