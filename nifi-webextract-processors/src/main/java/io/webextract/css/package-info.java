/**
 * Style sheets, selectors and the cascade. There are two ways in, which share the parsers and the matcher. {@link
 * io.webextract.css.Cascade} computes every element's style, for layout. {@link io.webextract.css.HiddenRules} only
 * tells what is hidden, for the other jobs.
 */
@NullMarked
package io.webextract.css;

import org.jspecify.annotations.NullMarked;
