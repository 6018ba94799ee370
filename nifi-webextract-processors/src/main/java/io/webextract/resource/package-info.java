/** The word lists, tables and style sheets in the jar, as text. */
@NullMarked
package io.webextract.resource;

import org.jspecify.annotations.NullMarked;
