package io.webextract.css;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("fuzz")
class CssFuzz {
    static Stream<byte[]> seeds() {
        return DamagedCssTest.SAMPLES.stream().map(css -> css.getBytes(StandardCharsets.UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "10m")
    void anyCssGivesBoxesOrARefusal(byte[] css) {
        // A page full of U+FFFD is refused as garbled before its CSS is read.
        AnyCss.check(css == null ? "" : new String(css, StandardCharsets.UTF_8).replace('\ufffd', 'é'));
    }
}
