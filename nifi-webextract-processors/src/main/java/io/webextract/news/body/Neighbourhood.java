package io.webextract.news.body;

import io.webextract.model.FeatureRow;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;

/** More evidence for the pages that are no story, whose main text is known less by its style than by its company. */
record Neighbourhood(LineEvidence evidence, Candidate candidate) {
    private static final int NEAR = 3;
    private static final int FAR = 12;

    void describe(FeatureRow row) {
        Prose text = evidence.text;
        int line = candidate.line();
        int count = text.lines.count();
        row.add("size before", text.size.between(Math.max(0, line - 1), line));
        row.add("size after", text.size.between(line + 1, Math.min(count, line + 2)));
        row.addShare("prose near", text.prose.around(line, NEAR), text.size.around(line, NEAR));
        row.addShare("links near", text.linked.around(line, NEAR), text.size.around(line, NEAR));
        row.add("clean prose far", text.clean.around(line, FAR));
        row.addShare("links far", text.linked.around(line, FAR), text.size.around(line, FAR));
        row.addShare("topical prose after", text.topical.between(line, count), text.topical.all());
        row.addShare("position", line, count);
        row.add("lines to page's end", count - line);
        describeElements(text, row);
    }

    private void describeElements(Prose text, FeatureRow row) {
        Page page = text.page;
        int container = evidence.region.container;
        int block = text.lines.block(candidate.line());
        int parent = Math.max(0, page.parent(block));
        int common = text.headline == Page.NONE ? 0 : page.commonAncestor(block, text.headlineBlock());
        int branch = candidate.branch();
        row.add("p tag", page.tag(block) == HtmlTag.P);
        row.add("depth", page.depth(block) - page.depth(container));
        row.add("parent's paragraphs", text.paragraphs.inside(parent));
        row.addShare("parent's prose", text.prose.inside(parent), text.prose.inside(container));
        row.addShare("branch's topical part", text.topical.inside(branch), text.prose.inside(branch));
        row.add("box's lines", page.lineCount(candidate.box()));
        row.add("box's controls", evidence.controlsIn(candidate.box()));
        row.addShare("text around headline", text.size.inside(common), text.size.inside(container));
        row.add("container's prose", text.prose.inside(container));
        row.addShare("container's prose density", text.prose.inside(container), text.size.inside(container));
    }
}
