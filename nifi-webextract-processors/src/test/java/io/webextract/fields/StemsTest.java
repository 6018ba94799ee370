package io.webextract.fields;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StemsTest {
    private static final Stems STEMS = new Stems("up|updat|社|社区");

    @Test
    void findsTheLongestStemInAnyCase() {
        assertThat(STEMS.lengthAt("Last UPDATED", 5)).isEqualTo(5);
        assertThat(STEMS.lengthAt("Last upd", 5)).isEqualTo(2);
        assertThat(STEMS.lengthAt("Last u", 5)).isZero();
    }

    @Test
    void tellsAStemInsideATextFromOneThatClosesIt() {
        assertThat(STEMS.lastIn("up and up again")).isEqualTo(7);
        assertThat(STEMS.endText("up and up again")).isFalse();
        assertThat(STEMS.endText("澜溪社区")).isTrue();
    }
}
