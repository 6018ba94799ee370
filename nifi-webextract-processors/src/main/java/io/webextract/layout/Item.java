package io.webextract.layout;

/**
 * Something that a box holds. Inline elements have no item of their own: their contents lie flat in the block around
 * them. Coordinates count from the corner of the nearest box that is laid out {@linkplain Box#independent on its own}.
 */
abstract sealed class Item permits Box, Text, Mark {
    final Look look;

    /** The element that the item lies in; -1 for the root. */
    final int host;

    float x;
    float y;
    float width;
    float height;

    /** How far the item is moved, with all that it holds, from where the flow put it. */
    float shiftX;

    float shiftY;

    Item(Look look, int host) {
        this.look = look;
        this.host = host;
    }
}
