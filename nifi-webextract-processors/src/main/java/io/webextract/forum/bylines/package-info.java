/**
 * Gives posts their Times, by rules, and their Authors, by a model. Both line up the like parts of all posts in Slots,
 * and judge a slot as a whole.
 */
@NullMarked
package io.webextract.forum.bylines;

import org.jspecify.annotations.NullMarked;
