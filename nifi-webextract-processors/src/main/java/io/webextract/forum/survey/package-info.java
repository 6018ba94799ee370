/**
 * What is measured of a page once, for every step of finding posts, and the places that those steps name. Start at
 * Survey: text totals (Tally), class names (Labels), links to members (UserLinks), printed times (StampScanner)
 * and the Teasers that are left out.
 */
@NullMarked
package io.webextract.forum.survey;

import org.jspecify.annotations.NullMarked;
