/**
 * Finds a thread's posts. {@link io.webextract.forum.posts.PostFinder} runs the steps:
 *
 * <ol>
 *   <li>Survey gathers what all steps ask: text totals (Tally), class names (Labels) and printed times (StampScanner).
 *   <li>Candidates shortlists the Groups that the Routes lead to. Framer finds the post around each member.
 *   <li>BodyFeatures describes a group, the Judge scores it, and Choice picks. Taken holds what has been picked, and
 *       Remainder says where more posts can be.
 *   <li>Times and Authors fill each post's fields, Weeding drops adverts and copies, and Nesting finds parents.
 *   <li>Confidence says whether the page is a thread at all.
 * </ol>
 */
@NullMarked
package io.webextract.forum.posts;

import org.jspecify.annotations.NullMarked;
