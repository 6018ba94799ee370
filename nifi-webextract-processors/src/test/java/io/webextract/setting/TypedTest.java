package io.webextract.setting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypedTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-03-01T08:00:00Z",
                " 2026-03-01 16:00+08:00",
                "2026-03-01T13:30:00.000+0530",
                "2026-03-01 16:00:00+08",
                "Sun, 01 Mar 2026 08:00:00 GMT",
                "1772352000000"
            })
    void readsAFetchTimeInEachForm(String typed) {
        assertThat(Typed.instant(typed)).isEqualTo("2026-03-01T08:00:00Z");
    }

    @Test
    void doesNotGuessTheZoneOfAFetchTime() {
        assertThatThrownBy(() -> Typed.instant("2026-03-01T08:00")).hasMessageContaining("must have a zone");
    }

    @Test
    void widensANarrowChineseLabel() {
        assertThat(Typed.charset("gb2312").newEncoder().canEncode('镕')).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.5", "-1", "0,5", "NaN", "half", ""})
    void namesTheRangeOfAThreshold(String typed) {
        Threshold threshold = new Threshold("Share", "share", "", 0.5, 0, 1);
        assertThatThrownBy(() -> threshold.parse(typed)).hasMessage("Share must be a number from 0 to 1, such as 0.5.");
    }
}
