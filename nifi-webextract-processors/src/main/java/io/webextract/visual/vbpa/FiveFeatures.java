package io.webextract.visual.vbpa;

import io.webextract.layout.Rect;
import io.webextract.model.FeatureRow;
import io.webextract.visual.vips.Content;
import io.webextract.visual.vips.Region;
import java.util.Objects;

/**
 * VBPA's description of a block.
 *
 * @param centerOffsetX from the parent's centre to the block's, over the parent's width: 0 to 0.5
 * @param centerOffsetY the same, over the parent's height
 * @param areaShare the block's area over the page's
 * @param textDensity characters outside links for each 1,000 square pixels
 * @param linkDensity characters in links for each 1,000 square pixels
 */
public record FiveFeatures(
        float centerOffsetX, float centerOffsetY, float areaShare, float textDensity, float linkDensity) {

    static FiveFeatures of(Region region, Region root) {
        Rect box = region.box();
        Rect parent = Objects.requireNonNullElse(region.parent(), region).box();
        Content content = region.content();
        float area = Math.max(1, box.area());
        return new FiveFeatures(
                Math.abs(box.centerX() - parent.centerX()) / Math.max(1, parent.width()),
                Math.abs(box.centerY() - parent.centerY()) / Math.max(1, parent.height()),
                area / Math.max(1, root.box().area()),
                1000f * (content.chars() - content.linkChars()) / area,
                1000f * content.linkChars() / area);
    }

    void describe(FeatureRow row) {
        row.add("centerOffsetX", centerOffsetX);
        row.add("centerOffsetY", centerOffsetY);
        row.add("areaShare", areaShare);
        row.add("textDensity", textDensity);
        row.add("linkDensity", linkDensity);
    }
}
