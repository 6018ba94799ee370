package io.webextract.news.body;

import io.webextract.kind.Verdict;

/** A first look at a page: where its story would be, and what kind of page it is. */
public record Glance(Region region, Verdict kind) {}
