package io.webextract.time;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class YearFirstReaderTest {
    @Provide
    Arbitrary<String> stamps() {
        return Combinators.combine(
                        Arbitraries.of(
                                "2020-03-05",
                                "2020-02-30",
                                "2020-13-01",
                                "20x0-03-05",
                                "2020/3/5",
                                "2020.03-05",
                                "2020年3月5日",
                                "2020年03月05",
                                "2020-03-051"),
                        Arbitraries.of(
                                "",
                                "T21:14",
                                " 21:14",
                                "T24:14",
                                "T21:14:05",
                                " 21:14:05.120",
                                "T21:14:61",
                                "21:14",
                                " 9:14",
                                "T21:14:05.120456"),
                        Arbitraries.of(
                                "", "Z", "+08:00", "-05:00", "+05:30", "+15:00", " pm", ":", "+0800", " 来源", " 星期四",
                                "下午", " | 9:14", "Z 作者"))
                .as((day, clock, zone) -> day + clock + zone);
    }

    @Property(seed = "1", tries = 2000)
    void readsWhatTheGeneralReaderWouldOrNothing(@ForAll("stamps") String stamp) {
        PrintedTime general = new PhraseReader(stamp).read(0);
        PrintedTime quick = YearFirstReader.read(stamp, 0);
        assertThat(quick == null ? general : quick)
                .usingRecursiveComparison()
                .withEqualsForType(Clock::equals, Clock.class)
                .isEqualTo(general);
    }
}
