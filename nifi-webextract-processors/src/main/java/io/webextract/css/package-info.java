/**
 * Style sheets, selectors and the cascade. {@link io.webextract.css.Cascade} computes every element's style, for layout.
 * {@link io.webextract.css.HiddenRules} only tells what is hidden, for the other jobs. Both build on:
 *
 * <ul>
 *   <li>text to rules: {@code Syntax}, {@code SheetParser}, {@code Conditions};
 *   <li>selectors: {@code SelectorParser}, {@code SelectorMatcher}, {@code ElementTree};
 *   <li>values: {@code Property} lists what is read, and {@code Shorthands} under which names.
 * </ul>
 */
@NullMarked
package io.webextract.css;

import org.jspecify.annotations.NullMarked;
