package io.webextract.fields;

import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.page.PageReader;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en_gb | The mill was sold. | en-GB
            en-US | Die Mühle ist verkauft und das Wehr wird auch nicht mit ihr erhalten. | de
            en    | 水库的清水今天送上了山。 | zh
            zh-TW | 渡輪昨天上午復航。 | zh-TW
            ''    | 校舎を木工の作業場として貸し出す。 | ja
            in-ID | Kincir tua dijual. | id-ID
            en    | पुरानी चक्की एक न्यास को बेच दी गई है और अब खुलेगी | hi
            ''    | Değirmen bir vakfa satıldı ve bu yıl onarım için daha çok gönüllü aranıyor. | tr
            en-US | Cối xay của làng đã được bán cho một quỹ và sẽ mở cửa trong năm nay. | vi
            ''    | Mill sold. |
            """)
    void believesTheDeclarationUnlessTheTextPlainlyDiffers(String declared, String text, @Nullable String expected) {
        var page = PageReader.standard().read("<html lang='" + declared + "'><p>" + text);
        assertThat(Language.of(page)).isEqualTo(expected);
    }
}
