package io.webextract.forum.template;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.code_intelligence.jazzer.junit.FuzzTest;
import io.webextract.forum.survey.Survey;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import org.junit.jupiter.api.Tag;

@Tag("fuzz")
class TemplateJsonFuzz {
    private static final Survey SURVEY = new Survey(TemplateJsonTest.PAGE, null);

    @FuzzTest(maxDuration = "10m")
    void anyTextIsRefusedOrIsATemplateThatReadsBackAndMatches(FuzzedDataProvider data) {
        boolean asSelector = data.consumeBoolean();
        String text = data.consumeRemainingAsString();
        try {
            Template template =
                    TemplateJson.read(asSelector ? "{\"version\":1,\"posts\":[{\"body\":\"" + text + "\"}]}" : text);
            String written = TemplateJson.write(template);
            assertThat(TemplateJson.write(TemplateJson.read(written))).isEqualTo(written);
            assertThat(template.match(SURVEY)).hasSameSizeAs(template.rules());
        } catch (Refusal refusal) {
            assertThat(refusal.reason()).isIn(Reason.BAD_PROPERTY, Reason.TOO_COMPLEX);
        }
    }
}
