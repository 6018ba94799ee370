package io.webextract.page;

import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;
import org.apache.tika.detect.BOMDetector;
import org.apache.tika.detect.CompositeEncodingDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.detect.EncodingResult;
import org.apache.tika.detect.MetadataCharsetDetector;
import org.apache.tika.detect.html.HtmlEncodingDetector;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.HttpHeaders;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.metadata.TikaCoreProperties;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.apache.tika.ml.junkdetect.JunkDetector;
import org.apache.tika.ml.junkdetect.JunkFilterEncodingDetector;
import org.apache.tika.parser.ParseContext;
import org.apache.tika.parser.html.charsetdetector.StandardHtmlEncodingDetector;
import org.jspecify.annotations.Nullable;

/** Bytes as text, in the charset that Tika finds. */
public record Decoded(String text, Charset charset, CharsetSource source) {
    /** Labels that someone chose. ISO-8859-1 is not among them, being what servers say when nobody has. */
    private static final Pattern CHOSEN_LABEL =
            Pattern.compile("(?i)charset\\W{1,3}(?:utf-?8|gb|big5|shift|euc-|koi8|windows-125[^2])");

    private static final List<String> GUESSERS =
            List.of(MojibusterEncodingDetector.class.getSimpleName(), JunkFilterEncodingDetector.class.getSimpleName());

    /** Decodes a page or a style sheet, given its Content-Type header if it had one. */
    public static Decoded of(byte[] bytes, @Nullable String contentType) {
        Metadata metadata = new Metadata();
        metadata.set(HttpHeaders.CONTENT_TYPE, contentType);
        boolean labelled =
                contentType != null && CHOSEN_LABEL.matcher(contentType).find();
        EncodingDetector detector = labelled ? Detectors.LABELLED : Detectors.UNLABELLED;
        // Tika's AutoDetectReader makes this same call, but first loads a second copy of the models.
        try (TikaInputStream in = TikaInputStream.get(bytes)) {
            List<EncodingResult> found = detector.detect(in, metadata, new ParseContext());
            boolean isGuess = GUESSERS.contains(metadata.get(TikaCoreProperties.ENCODING_DETECTOR));
            return as(found.getFirst().getDecodeAs(), bytes, isGuess ? CharsetSource.GUESSED : CharsetSource.DECLARED);
        } catch (IOException e) {
            throw new Refusal(
                    Reason.NOT_HTML, "The content is in no known character set. If it is a page, name its charset.");
        }
    }

    static Decoded as(Charset charset, byte[] bytes) {
        return as(charset, bytes, CharsetSource.SET);
    }

    private static Decoded as(Charset charset, byte[] bytes, CharsetSource source) {
        String text = new String(bytes, charset);
        return new Decoded(text.startsWith("\ufeff") ? text.substring(1) : text, charset, source);
    }

    /** Built at the first page that needs them, since their models take a quarter of a second to load. */
    private static final class Detectors {
        private static final EncodingDetector BOM = new BOMDetector();
        private static final EncodingDetector HEADER = new MetadataCharsetDetector();
        private static final EncodingDetector META_TAG = new HtmlEncodingDetector();
        private static final EncodingDetector STATISTICS = loaded(MojibusterEncodingDetector::new);
        private static final JunkDetector QUALITY = loaded(JunkDetector::loadFromClasspath);
        private static final EncodingDetector JUDGE = new JunkFilterEncodingDetector(QUALITY);

        /** Believes a server's label unless the page contradicts it, and is quick. */
        static final EncodingDetector LABELLED = chain(
                BOM,
                chain(HEADER, earlyMetaTag(), new StandardHtmlEncodingDetector(), briefJudge()),
                chain(STATISTICS, JUDGE));

        /** Also weighs the bytes themselves, because a saved file often keeps the meta tag of its former charset. */
        static final EncodingDetector UNLABELLED = chain(BOM, chain(META_TAG, HEADER, STATISTICS, JUDGE));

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
            JunkFilterEncodingDetector judge = new JunkFilterEncodingDetector(QUALITY);
            judge.setReadLimit(1024);
            return judge;
        }

        private static <T> T loaded(IOSupplier<T> model) {
            try {
                return model.get();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
