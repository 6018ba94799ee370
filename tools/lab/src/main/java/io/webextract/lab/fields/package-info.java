/**
 * What the forests for an article's headline, day and authors learn from.
 * Each labels the library's own candidates by comparing them with the corpus.
 */
@NullMarked
package io.webextract.lab.fields;

import org.jspecify.annotations.NullMarked;
