/**
 * VBPA: describes each region by five features, and finds the topic block of an article or the post blocks of a
 * thread. Start at {@link io.webextract.visual.vbpa.TopicBlockFinder} and {@link io.webextract.visual.vbpa.PostBlockFinder}.
 */
@NullMarked
package io.webextract.visual.vbpa;

import org.jspecify.annotations.NullMarked;
