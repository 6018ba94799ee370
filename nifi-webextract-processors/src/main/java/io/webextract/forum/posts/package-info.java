/**
 * Finds a thread's posts. {@link io.webextract.forum.posts.PostFinder} runs the steps:
 *
 * <ol>
 *   <li>Candidates shortlists the Groups that the Routes lead to. Framer finds the post around each member.
 *   <li>BodyFeatures describes a group, the Judge scores it, and Choice picks. Taken holds what has been picked, and
 *       Remainder says where more posts can be.
 *   <li>BareText, RuledPosts and AlikePosts find by rule the posts that no group describes.
 *   <li>Weeding drops adverts and copies.
 * </ol>
 */
@NullMarked
package io.webextract.forum.posts;

import org.jspecify.annotations.NullMarked;
