#include "gfx/baked.h"

#include "base/bytes.h"

#include <string.h>

enum { MOST_COLOURS = 256, STRIP_WIDTH = 8 };

// Upright strips bring the rows of a glyph together.
static Colour *nth_pixel(const Image *image, int n) {
    int left = n / (STRIP_WIDTH * image->height) * STRIP_WIDTH;
    int width = int_min(STRIP_WIDTH, image->width - left);
    n -= left * image->height;
    return image_at(image, left + n % width, n / width);
}

static int bits_for(int colours) {
    return colours <= 2 ? 1 : 8;
}

static int index_of(Colour colour, const Colour *palette, int count) {
    int index = 0;
    while (index < count && palette[index] != colour)
        index++;
    return index;
}

bool image_bake(const Image *image, Buffer *baked) {
    Colour palette[MOST_COLOURS + 1];
    int count = 0;
    int pixels = image->width * image->height;
    for (int n = 0; n < pixels && count <= MOST_COLOURS; n++)
        if (index_of(image->pixels[n], palette, count) == count)
            palette[count++] = image->pixels[n];
    if (count > MOST_COLOURS) return false;
    *buffer_extend(baked, 1) = BAKED_MARK;
    bytes_put_number(baked, (uint64_t)image->width);
    bytes_put_number(baked, (uint64_t)image->height);
    bytes_put_number(baked, (uint64_t)count);
    buffer_add(baked, palette, (size_t)count * sizeof *palette);
    // The bits are inverted, because the linker would cut the data in two at each run of zeros.
    for (int n = 0, bit = 0; n < pixels; n++, bit = (bit + bits_for(count)) % 8) {
        if (!bit) *(uint8_t *)buffer_extend(baked, 1) = UINT8_MAX;
        uint8_t *last = (uint8_t *)baked->bytes + baked->size - 1;
        *last ^= (uint8_t)(index_of(*nth_pixel(image, n), palette, count) << bit);
    }
    return true;
}

bool image_unbake(Image *image, const Asset *baked, bool with_pixels) {
    Bytes bytes = bytes_in(baked->bytes + 1, baked->size - 1);
    int width = (int)bytes_number(&bytes, IMAGE_MAX_SIDE);
    int height = (int)bytes_number(&bytes, IMAGE_MAX_SIDE);
    int count = (int)bytes_number(&bytes, MOST_COLOURS);
    int bits = bits_for(count);
    *image = with_pixels ? image_new(width, height) : (Image){width, height};
    const uint8_t *indices = (const uint8_t *)bytes.at + (size_t)count * sizeof(Colour);
    for (int n = 0; with_pixels && n < width * height; n++) {
        size_t index = ~(unsigned)indices[n * bits / 8] >> n * bits % 8 & ((1U << bits) - 1);
        memcpy(nth_pixel(image, n), bytes.at + index * sizeof(Colour), sizeof(Colour));
    }
    return true;
}
