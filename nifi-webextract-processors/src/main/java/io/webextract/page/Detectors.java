package io.webextract.page;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.apache.tika.detect.BOMDetector;
import org.apache.tika.detect.CompositeEncodingDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.detect.MetadataCharsetDetector;
import org.apache.tika.detect.html.HtmlEncodingDetector;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.apache.tika.ml.junkdetect.JunkDetector;
import org.apache.tika.ml.junkdetect.JunkFilterEncodingDetector;
import org.apache.tika.parser.html.charsetdetector.StandardHtmlEncodingDetector;
import org.apache.tika.quality.TextQualityComparison;
import org.apache.tika.quality.TextQualityDetector;
import org.apache.tika.quality.TextQualityScore;
import org.jspecify.annotations.Nullable;

/** The configuration of Tika's charset detectors. */
final class Detectors {
    /** Labels that someone chose. ISO-8859-1 is not among them, being what servers say when nobody has. */
    private static final Pattern CHOSEN_LABEL =
            Pattern.compile("(?i)charset\\W{1,3}(?:utf-?8|gb|big5|shift|euc-|koi8|windows-125[^2])");

    private static final EncodingDetector BOM = new BOMDetector();
    private static final EncodingDetector HEADER = new MetadataCharsetDetector();
    private static final EncodingDetector META_TAG = new HtmlEncodingDetector();
    private static final EncodingDetector STATISTICS = Uncheck.get(MojibusterEncodingDetector::new);
    private static final EncodingDetector JUDGE = new JunkFilterEncodingDetector(new Quality());

    /** Believes a server's label unless the page contradicts it, and is quick. */
    private static final EncodingDetector LABELLED = chain(
            BOM,
            chain(HEADER, earlyMetaTag(), new StandardHtmlEncodingDetector(), briefJudge()),
            chain(STATISTICS, JUDGE));

    /** Also weighs the bytes themselves, because a saved file often keeps the meta tag of its former charset. */
    private static final EncodingDetector UNLABELLED = chain(BOM, chain(META_TAG, HEADER, STATISTICS, JUDGE));

    private Detectors() {}

    static EncodingDetector forHeader(@Nullable String contentType) {
        return contentType != null && CHOSEN_LABEL.matcher(contentType).find() ? LABELLED : UNLABELLED;
    }

    private static EncodingDetector chain(EncodingDetector... detectors) {
        return new CompositeEncodingDetector(List.of(detectors));
    }

    /** HTML wants the tag in the first 1,024 bytes, and reading less is quicker. */
    private static EncodingDetector earlyMetaTag() {
        var config = new HtmlEncodingDetector.Config();
        config.setMarkLimit(2048);
        return new HtmlEncodingDetector(config);
    }

    /** A kilobyte of text tells two labels apart, at a tenth of the usual cost. */
    private static EncodingDetector briefJudge() {
        JunkFilterEncodingDetector judge = new JunkFilterEncodingDetector(new Quality());
        judge.setReadLimit(1024);
        return judge;
    }

    /** The judge's model takes a tenth of a second to load, so it waits for a page whose readings differ. */
    private static final class Quality implements TextQualityDetector {
        private static final class Loaded {
            static final JunkDetector MODEL = Uncheck.get(JunkDetector::loadFromClasspath);
        }

        @Override
        public TextQualityScore score(String text) {
            return Loaded.MODEL.score(text);
        }

        @Override
        public TextQualityComparison compare(String firstLabel, String first, String secondLabel, String second) {
            return Loaded.MODEL.compare(firstLabel, first, secondLabel, second);
        }
    }
}
