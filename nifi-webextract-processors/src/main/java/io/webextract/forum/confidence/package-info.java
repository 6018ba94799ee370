/**
 * Says whether a page is a thread at all, once its likeliest posts are known. Start at Confidence.
 */
@NullMarked
package io.webextract.forum.confidence;

import org.jspecify.annotations.NullMarked;
