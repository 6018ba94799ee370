package io.webextract.forum.survey;

/** One row for a model, with its columns named by an enum. */
public final class FeatureSums<F extends Enum<F>> {
    private final float[] values;

    public FeatureSums(int columns) {
        values = new float[columns];
    }

    /** Roughly the base-2 logarithm: the models only compare it, and the exact one is slow. */
    public static float log(int value) {
        return value <= 0 ? 0 : (Float.floatToRawIntBits(value + 1f) - Float.floatToRawIntBits(1f)) / (float) (1 << 23);
    }

    public void add(F feature, boolean holds) {
        values[feature.ordinal()] += holds ? 1 : 0;
    }

    public void add(F feature, double value) {
        values[feature.ordinal()] += (float) value;
    }

    public void set(F feature, double value) {
        values[feature.ordinal()] = (float) value;
    }

    public float get(F feature) {
        return values[feature.ordinal()];
    }

    /** Turns the sums over this many samples into means. */
    public void average(int samples) {
        for (int column = 0; column < values.length; column++) {
            values[column] /= samples;
        }
    }

    public float[] values() {
        return values;
    }
}
