package io.webextract.visual.vbpa;

import io.webextract.setting.Settings;
import io.webextract.setting.Threshold;

/** VBPA's thresholds: one for each of the five features. A block outside them cannot be the topic's body. */
public record Bounds(double maxOffsetX, double maxOffsetY, double minArea, double minText, double maxLinks) {
    public static final Threshold MAX_OFFSET_X = new Threshold(
            "Maximum Horizontal Offset",
            "max-offset-x",
            "How far the centre of the topic, or of a column that it is in, may lie from its parent block's, as a share"
                    + " of the parent's width. Lower it if a side column is taken for the topic.",
            0.4,
            0,
            0.5);
    public static final Threshold MAX_OFFSET_Y = new Threshold(
            "Maximum Vertical Offset",
            "max-offset-y",
            "How far the topic's centre may lie from its parent block's, as a share of the parent's height."
                    + " Lower it if a notice at the top or the foot is taken for the topic.",
            0.49,
            0,
            0.5);
    public static final Threshold MIN_AREA = new Threshold(
            "Minimum Area Share",
            "min-area-share",
            "The least share of the page's area that the topic's body covers. Raise it if a small box is taken for"
                    + " the topic; lower it for short stories on long pages.",
            0.002,
            0,
            1);
    public static final Threshold MIN_TEXT = new Threshold(
            "Minimum Text Density",
            "min-text-density",
            "The fewest characters outside links that the topic's body has in 1,000 square pixels. Lower it for"
                    + " stories that are mostly pictures.",
            0.01,
            0,
            100);
    public static final Threshold MAX_LINKS = new Threshold(
            "Maximum Link Density",
            "max-link-density",
            "The most characters in links that the topic's body or a post has in 1,000 square pixels. Lower it if a"
                    + " list of links is taken for one.",
            1.5,
            0,
            100);

    public static Bounds of(Settings settings) {
        return new Bounds(
                settings.get(MAX_OFFSET_X),
                settings.get(MAX_OFFSET_Y),
                settings.get(MIN_AREA),
                settings.get(MIN_TEXT),
                settings.get(MAX_LINKS));
    }

    boolean admitTopic(FiveFeatures block) {
        return admitColumn(block)
                && block.centerOffsetY() <= maxOffsetY
                && block.areaShare() >= minArea
                && block.textDensity() >= minText
                && block.linkDensity() <= maxLinks;
    }

    /** A side column cannot hold the topic, however well a block is centred within it. */
    boolean admitColumn(FiveFeatures block) {
        return block.centerOffsetX() <= maxOffsetX;
    }

    /** A post is one of many, so neither its place in the column nor its size says anything. */
    boolean admitPost(FiveFeatures block) {
        return block.linkDensity() <= maxLinks;
    }
}
