package io.webextract.lab.visual;

import io.webextract.lab.corpus.CorpusOption;
import io.webextract.lab.corpus.Gold;
import io.webextract.page.PageReader;
import io.webextract.visual.vips.Cue;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Fits the degree of coherence to people's segments, on each page with its CSS and without. */
@Command(
        name = "fit-coherence",
        description = "Prints the weights for vips.Cue, and segment_f1 with each site held out.")
public final class FitCoherenceCommand implements Runnable {
    @Mixin
    private CorpusOption corpus = new CorpusOption();

    private record Sample(int fold, LabelledTree styled, LabelledTree bare) {}

    @Override
    public void run() {
        List<Sample> samples = new ArrayList<>();
        for (Gold gold : corpus.open().set("segments")) {
            var labels = SegmentLabels.of(gold);
            var bare = PageReader.standard().read(withoutCss(gold.bytes()));
            samples.add(new Sample(gold.fold(), new LabelledTree(gold.page(), labels), new LabelledTree(bare, labels)));
        }
        double styled = 0;
        double bare = 0;
        for (int fold = 0; fold < Gold.FOLDS; fold++) {
            double[] weights = fitWithout(fold, samples);
            for (Sample sample : samples) {
                styled += sample.fold() == fold ? f1(sample.styled(), weights) / samples.size() : 0;
                bare += sample.fold() == fold ? f1(sample.bare(), weights) / samples.size() : 0;
            }
        }
        double[] weights = fitWithout(-1, samples);
        for (Cue cue : Cue.values()) {
            System.out.printf(Locale.ROOT, "%s(%.2f)%n", cue, weights[cue.ordinal()]);
        }
        System.out.printf(Locale.ROOT, "held-out segment_f1 %.3f, without CSS %.3f%n", styled, bare);
    }

    /** The page as it is when its style sheets are out of reach. */
    private static String withoutCss(byte[] html) {
        Document page = Jsoup.parse(new String(html, StandardCharsets.UTF_8));
        page.select("style").remove();
        page.select("[style]").removeAttr("style");
        page.head().appendElement("link").attr("rel", "stylesheet").attr("href", "missing.css");
        page.outputSettings().prettyPrint(false);
        return page.outerHtml();
    }

    /** A page with its CSS counts twice, since only there do the visual cues mean much. */
    private static double[] fitWithout(int fold, List<Sample> samples) {
        return CoherenceFit.of(samples.stream()
                .filter(sample -> sample.fold() != fold)
                .flatMap(sample -> List.of(sample.styled(), sample.styled(), sample.bare()).stream())
                .toList());
    }

    private static double f1(LabelledTree tree, double[] weights) {
        return new SoftCut(tree, weights, score -> score > 0 ? 1 : 0).f1();
    }
}
