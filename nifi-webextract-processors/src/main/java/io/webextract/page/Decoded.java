package io.webextract.page;

import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.apache.tika.detect.EncodingResult;
import org.apache.tika.io.TemporaryResources;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.HttpHeaders;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.metadata.TikaCoreProperties;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.apache.tika.ml.junkdetect.JunkFilterEncodingDetector;
import org.apache.tika.parser.ParseContext;
import org.jspecify.annotations.Nullable;

/** Bytes as text, in the charset that Tika finds. */
public record Decoded(String text, Charset charset, CharsetSource source) {
    private static final List<String> GUESSERS =
            List.of(MojibusterEncodingDetector.class.getSimpleName(), JunkFilterEncodingDetector.class.getSimpleName());

    /** Decodes a page or a style sheet, given its Content-Type header if it had one. */
    public static Decoded of(byte[] bytes, @Nullable String contentType) {
        Metadata metadata = new Metadata();
        metadata.set(HttpHeaders.CONTENT_TYPE, contentType);
        // AutoDetectReader would load a second copy of the models, and a stream on plain bytes all MIME types.
        try (var in = TikaInputStream.get(() -> new ByteArrayInputStream(bytes), new TemporaryResources(), null)) {
            List<EncodingResult> found = Detectors.forHeader(contentType).detect(in, metadata, new ParseContext());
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
}
