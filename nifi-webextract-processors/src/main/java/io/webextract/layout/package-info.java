/**
 * Styles to boxes, close to a browser's. {@link io.webextract.layout.PageLayout} runs the steps: {@code BoxBuilder}
 * makes the boxes, {@code Engine} sizes each by its algorithm, {@code Positioning} gives them page coordinates, and
 * {@code Visibility} decides what shows.
 */
@NullMarked
package io.webextract.layout;

import org.jspecify.annotations.NullMarked;
