/**
 * Finds the lines of an article's body. Forests choose a container and judge the lines in and around it, and the body
 * is grown over those that they accept. Start at BodyFinder.
 */
@NullMarked
package io.webextract.news.body;

import org.jspecify.annotations.NullMarked;
