package io.webextract.css;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the rule around a position of a sheet without splitting the whole sheet. It knows no layers and no nesting. */
final class SheetExcerpt {
    /** How far back the start of a rule is looked for. */
    private static final int REACH = 8192;

    /** How many at-rules before a position are asked whether they hold it. */
    private static final int AT_RULES = 6;

    final List<Claim> claims;

    /** How many characters the sheets before this one have. */
    final int start;

    private final String text;
    private final Budget budget;
    private final BitSet comments = new BitSet(0);

    private int @Nullable [] atSigns;

    /** For each at sign, the end of the block that it switches off, or its own position; 0 until asked. */
    private int[] skippedUntil = {};

    SheetExcerpt(String text, int start, Budget budget) {
        this.text = text;
        this.start = start;
        this.budget = budget;
        claims = Claim.hidingIn(text);
        budget.spend(20L * claims.size());
    }

    int end() {
        return start + text.length();
    }

    /** The claims of these kinds that hide nothing. */
    List<Claim> showing(Set<Claim.Kind> kinds) {
        List<Claim> found = new ArrayList<>(claims);
        for (Claim.Kind kind : kinds) {
            found.addAll(kind.isAlwaysFound() ? List.of() : Claim.allIn(text, kind));
        }
        found.removeIf(claim -> !kinds.contains(claim.kind()) || claim.hides());
        return found;
    }

    /** The claim with the rule whose block holds it; null if there is none. */
    @Nullable
    SheetClaim withRule(Claim claim) {
        int at = claim.at();
        int open = markBefore(at, false);
        if (!text.startsWith("{", open)) {
            return null;
        }
        int mark = markBefore(open, true);
        int first = Syntax.skipSpace(text, mark + 1, open);
        boolean nested = text.startsWith("{", mark)
                && !text.startsWith("@", Syntax.skipSpace(text, markBefore(mark, true) + 1, mark));
        return nested || first == open || text.charAt(first) == '@'
                ? null
                : new SheetClaim(this, claim, new Rule(text, first, open, at, at, "", null));
    }

    private int markBefore(int at, boolean orSemicolon) {
        int i = at - 1;
        for (int limit = Math.max(0, at - REACH); i >= limit; i--) {
            char c = text.charAt(i);
            if (c == '{' || c == '}' || (c == ';' && orSemicolon)) {
                break;
            }
        }
        budget.spend((at - i) / 8);
        return i;
    }

    /** False inside a comment, and inside an at-rule whose condition fails or that holds no style rules. */
    boolean applies(int at) {
        if (atSigns == null) {
            atSigns = findMarks();
            skippedUntil = new int[atSigns.length];
        }
        if (comments.get(at)) {
            return false;
        }
        int nearest = -Arrays.binarySearch(atSigns, at) - 2;
        for (int i = nearest; i >= 0 && i > nearest - AT_RULES; i--) {
            if (skippedUntil[i] == 0) {
                skippedUntil[i] = endOfSkipped(atSigns[i]);
            }
            if (at < skippedUntil[i]) {
                return false;
            }
        }
        return true;
    }

    /** Notes the comments, and returns where at-rules start. */
    private int[] findMarks() {
        for (int star = text.indexOf('*', 1); star >= 0; ) {
            int end = star + 1;
            if (text.charAt(star - 1) == '/') {
                end = Syntax.afterComment(text, star - 1, text.length());
                comments.set(star, end++);
            }
            star = text.indexOf('*', end);
        }
        IntStream.Builder signs = IntStream.builder();
        for (int at = text.indexOf('@'); at >= 0; at = text.indexOf('@', at + 1)) {
            if (mayHoldRules(at) && !comments.get(at)) {
                signs.add(at);
            }
        }
        return signs.build().toArray();
    }

    /** The blocks of {@code @font-face} and {@code @keyframes} are many, and name no class. */
    private boolean mayHoldRules(int sign) {
        char before = sign == 0 ? ' ' : text.charAt(sign - 1);
        return (before == '{' || before == '}' || before == ';' || before == '/' || Syntax.isSpace(before))
                && !text.startsWith("font-face", sign + 1)
                && !text.startsWith("keyframes", sign + 1)
                && !text.startsWith("-webkit-keyframes", sign + 1);
    }

    /** The end of the at-rule's block if its rules do not apply, else its start. */
    private int endOfSkipped(int sign) {
        int open = Syntax.find(text, '{', sign, Math.min(text.length(), sign + REACH));
        boolean skips = Syntax.find(text, ';', sign, open) == open && !Conditions.opens(text.substring(sign + 1, open));
        int end = skips ? Syntax.find(text, '}', open + 1, text.length()) : sign;
        budget.spend((Math.max(open, end) - sign) / 4);
        return end;
    }
}
