package io.webextract.css;

import org.jspecify.annotations.Nullable;

/** A claim in an embedded sheet, with the rule that makes it. */
final class SheetClaim {
    final Claim claim;
    final Rule rule;

    private final SheetExcerpt sheet;
    private @Nullable Boolean applies;

    SheetClaim(SheetExcerpt sheet, Claim claim, Rule rule) {
        this.sheet = sheet;
        this.claim = claim;
        this.rule = rule;
    }

    /** False inside a comment or a failing condition. */
    boolean applies() {
        if (applies == null) {
            applies = sheet.applies(claim.at());
        }
        return applies;
    }

    /** Its strength for an element that this selector of the rule matches. */
    long priority(Selector selector) {
        int level = claim.isImportant() ? Match.OVERRIDE : Match.AUTHOR;
        return Match.priority(level, selector.specificity, sheet.start + claim.at());
    }
}
