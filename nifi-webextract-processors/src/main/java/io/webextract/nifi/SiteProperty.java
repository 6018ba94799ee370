package io.webextract.nifi;

import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import java.util.Map;
import java.util.function.Function;
import org.apache.nifi.components.ConfigVerificationResult;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.components.PropertyValue;
import org.apache.nifi.context.PropertyContext;
import org.apache.nifi.expression.ExpressionLanguageScope;
import org.jspecify.annotations.Nullable;

/**
 * A property that can differ by site, and so takes Expression Language over the FlowFile's attributes. An empty value
 * counts as unset.
 *
 * @param parser reads a value, or refuses it
 */
record SiteProperty<T>(PropertyDescriptor descriptor, Function<String, T> parser) {
    static <T> SiteProperty<T> of(String name, String description, Function<String, T> parser) {
        PropertyDescriptor descriptor = new PropertyDescriptor.Builder()
                .name(name)
                .description(description)
                .expressionLanguageSupported(ExpressionLanguageScope.FLOWFILE_ATTRIBUTES)
                .addValidator((subject, input, context) -> input.isBlank() || context.isExpressionLanguagePresent(input)
                        ? PageProperties.VALID
                        : PageProperties.check(subject, input, parser))
                .build();
        return new SiteProperty<>(descriptor, parser);
    }

    /** The value for a FlowFile with these attributes, or null where it is unset. */
    interface BySite<T> {
        @Nullable
        T of(Map<String, String> attributes);
    }

    /** A value with no expression in it is parsed here, once. */
    BySite<T> in(PropertyContext context) {
        PropertyValue property = context.getProperty(descriptor);
        if (property.isSet() && property.isExpressionLanguagePresent()) {
            return attributes -> value(property, attributes);
        }
        T fixed = property.isSet() ? value(property, Map.of()) : null;
        return attributes -> fixed;
    }

    private @Nullable T value(PropertyValue property, Map<String, String> attributes) {
        try {
            String typed = property.evaluateAttributeExpressions(attributes).getValue();
            return typed == null || typed.isBlank() ? null : parser.apply(typed);
        } catch (Refusal refusal) {
            throw new Refusal(refusal.reason(), descriptor.getName() + ": " + refusal.getMessage());
        } catch (RuntimeException e) {
            throw new Refusal(
                    Reason.BAD_PROPERTY,
                    descriptor.getName() + ": its expression fails on this FlowFile's attributes.");
        }
    }

    ConfigVerificationResult verify(PropertyContext context, Map<String, String> attributes) {
        var result = new ConfigVerificationResult.Builder().verificationStepName("Read " + descriptor.getName());
        try {
            return in(context).of(attributes) == null
                    ? result.outcome(ConfigVerificationResult.Outcome.SKIPPED)
                            .explanation("With these attributes it is empty, and so unset.")
                            .build()
                    : result.outcome(ConfigVerificationResult.Outcome.SUCCESSFUL)
                            .explanation("The value is well formed.")
                            .build();
        } catch (Refusal refusal) {
            return result.outcome(ConfigVerificationResult.Outcome.FAILED)
                    .explanation(refusal.getMessage())
                    .build();
        }
    }
}
