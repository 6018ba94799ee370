package io.webextract.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeScannerTest {
    private static final Instant FETCH = Instant.parse("2026-03-10T12:00:00Z");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            2020-03-05T21:14:05+08:00 | | 2020-03-05T21:14:05+08:00
            2020-03-05T21:14:00.123Z | | 2020-03-05T21:14:00+00:00
            2020-03-05T21:14-05:00 | | 2020-03-05T21:14-05:00
            2020-03-05 21:14:05 -0500 | | 2020-03-05T21:14:05-05:00
            2020-03-05 10:00-12:00 | | 2020-03-05T10:00
            2020-03-0521:14 | | 2020-03-05T21:14
            3/5(木) 16:42 | ja | 2026-03-05T16:42
            2026-2-8 11:31 | | 2026-02-08T11:31
            2019.08.03 15:35 | | 2019-08-03T15:35
            2020. 3. 5. 오후 9:14 | ko | 2020-03-05T21:14
            2019-02-23, 09:14 PM | | 2019-02-23T21:14
            Thu, 05 Mar 2020 21:14:05 GMT | | 2020-03-05T21:14:05+00:00
            Sat Jul 4 13:48:46 2020 | | 2020-07-04T13:48:46
            Sat Jul 04 13:48:46 CST 2020 | | 2020-07-04T13:48:46
            Wed Aug 07, 2019 12:50 am | | 2019-08-07T00:50
            Sept. 5, 2020 at 9:14 p.m. ET | | 2020-09-05T21:14-04:00
            5 March 2020, 21:14 (GMT+8) | | 2020-03-05T21:14+08:00
            9:14 PM EST, Thu March 5, 2020 | | 2020-03-05T21:14-05:00
            3:21pm On Mar 09, 2023 | | 2023-03-09T15:21
            Friday January 12, 2024 @11:40AM | | 2024-01-12T11:40
            30th March 2025, 16:26 | | 2025-03-30T16:26
            the 1st of May, 2020 | | 2020-05-01
            10-August-2011 20:18 | | 2011-08-10T20:18
            Thu 21-Nov-19 10:53:49 | | 2019-11-21T10:53:49
            22 Apr 22,, 09:05 | | 2022-04-22T09:05
            Feb 11 '11 at 23:49 | | 2011-02-11T23:49
            September 2019 | | 2019-09
            11.06.2020, 16:22 | | 2020-06-11T16:22
            5. März 2020 um 21.14 Uhr | de | 2020-03-05T21:14
            12:30 am 5. März 2020 | de | 2020-03-05T12:30
            Mar 5 Juin 2018 22:06 | fr | 2018-06-05T22:06
            le 1er août 2020 à 21h14 | fr | 2020-08-01T21:14
            5 de marzo de 2020 a las 21:14 | es | 2020-03-05T21:14
            18 окт 2015, 19:44 | ru | 2015-10-18T19:44
            5 марта 2020 г. в 21:14 | ru | 2020-03-05T21:14
            5 listopada 2020 | pl | 2020-11-05
            5. listopada 2020. | hr | 2020-10-05
            2020. március 5. 21:14 | hu | 2020-03-05T21:14
            5 ARALIK 2020 | tr | 2020-12-05
            ngày 5 tháng 3 năm 2020 | vi | 2020-03-05
            5 มีนาคม 2563 | th | 2020-03-05
            ٥ مارس ٢٠٢٠ | ar | 2020-03-05
            24 نيسان / أبريل 2020 | ar | 2020-04-24
            7/5/2005 9:23 PM | zh | 2005-07-05T21:23
            1394/11/27, 00:31 | fa | 2016-02-16T00:31
            ۱ فروردین ۱۴۰۴ | fa | 2025-03-21
            发布时间：2020年3月5日 星期四 下午9:14 | zh | 2020-03-05T21:14
            2020年03月05日21时14分 | zh | 2020-03-05T21:14
            二〇二〇年十二月二十五日 | zh | 2020-12-25
            民國109年3月5日 | zh | 2020-03-05
            令和2年3月5日(木) 21:14 | ja | 2020-03-05T21:14
            2020년 3월 5일 | ko | 2020-03-05
            2022 年 5 月 | zh | 2022-05
            19-02-23 09:14 | zh | 2019-02-23T09:14
            3/13/2014 | | 2014-03-13
            28/11/2025 at 7:07 pm | | 2025-11-28T19:07
            03/04/2020 | en-US | 2020-03-04
            03/04/2020 | en-GB | 2020-04-03
            03/04/20 | fr | 2020-04-03
            03.04.2020 | en-US | 2020-04-03
            8 February at 5:50PM | | 2026-02-08T17:50
            Thursday 23rd April | | 2025-04-23
            02-08 11:31 | zh | 2026-02-08T11:31
            3月5日 | zh | 2026-03-05
            Today at 3:26 AM | | 2026-03-10T03:26
            Yesterday | | 2026-03-09
            发表于 昨天 21:14 | zh | 2026-03-09T21:14
            Hier à 21:14 | fr | 2026-03-09T21:14
            Friday at 9:14 PM | | 2026-03-06T21:14
            3 hours ago | | 2026-03-10T09:00+00:00
            about an hour ago | | 2026-03-10T11:00+00:00
            3小时前 | zh | 2026-03-10T17:00+08:00
            半小时前 | zh | 2026-03-10T19:30+08:00
            5 小时 15 分钟前 | zh | 2026-03-10T14:45+08:00
            vor 3 Stunden | de | 2026-03-10T09:00+00:00
            il y a 2 jours | fr | 2026-03-08
            3 часа назад | ru | 2026-03-10T09:00+00:00
            for 3 timer siden | da | 2026-03-10T09:00+00:00
            3시간 전 | ko | 2026-03-10T18:00+09:00
            2h | | 2026-03-10T10:00+00:00
            10月前 | zh | 2025-05
            2 years ago | | 2024
            刚刚 | zh | 2026-03-10T20:00+08:00
            """)
    void readsAFormExactlyAsPreciseAsPrinted(String text, @Nullable String language, String expected) {
        assertThat(iso(TimeScanner.first(text), language)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Call 0571-2019-03-12",
                "Case CV-2019-03-12",
                "Order 2019-03-12-0042",
                "version 1.2.13",
                "10.11.12.13",
                "rated 2 out of 5",
                "won 3-1 at home",
                "© 2020 Dale News",
                "2020-13-45",
                "30.02.2020",
                "Klicken Sie hier",
                "open for 3 hours",
                "a 2h walk",
                "5M",
                "Today we look at the weather"
            })
    void findsNoDateInOtherNumbersAndWords(String text) {
        assertThat(TimeScanner.first(text)).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "1583442845, 2020-03-05T21:14:05+00:00",
        "1583442845123, 2020-03-05T21:14:05+00:00",
        "20200305, 2020-03-05",
        "202003052114, 2020-03-05T21:14",
        "20200305T211405Z, 2020-03-05T21:14:05+00:00",
        "123456789,",
        "99999999,"
    })
    void readsMachineFormsInAttributes(String value, @Nullable String expected) {
        assertThat(iso(TimeScanner.inAttribute(value), null)).isEqualTo(expected);
    }

    @Test
    void givesTheSpanOfEachTime() {
        String text = "Published Thu 5 March 2020, 21:14 | Updated 2 hours ago by Ann";
        List<String> spans = TimeScanner.findAll(text).stream()
                .map(time -> text.substring(time.start(), time.end()))
                .toList();
        assertThat(spans).containsExactly("Thu 5 March 2020, 21:14", "2 hours ago");
    }

    private static @Nullable String iso(@Nullable PrintedTime time, @Nullable String language) {
        PageTime resolved =
                time == null ? null : TimeContext.of(language, FETCH, null).resolve(time);
        return resolved == null ? null : resolved.iso();
    }

    @Test
    void theEndOfANameIsNoWeekday() {
        assertThat(TimeScanner.findAll("marrow_mo, 2021-06-03 08:14"))
                .extracting(PrintedTime::start)
                .containsExactly("marrow_mo, ".length());
    }

    @ParameterizedTest
    @CsvSource({
        "2020-03-05 21:14, false",
        "5 March 2020, false",
        "03/04/2020, true",
        "5 listopada 2020, true",
        "yesterday 21:14, true"
    })
    void knowsWhenTheLanguageMatters(String text, boolean matters) {
        assertThat(TimeScanner.findAll(text))
                .extracting(PrintedTime::needsLanguage)
                .containsExactly(matters);
    }
}
