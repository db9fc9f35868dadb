#include "gfx/baked.h"

#include "base/bytes.h"

#include <string.h>

enum { MOST_COLOURS = 256 };

bool image_bake(const Image *image, Buffer *baked) {
    Colour palette[MOST_COLOURS];
    size_t count = 0;
    *buffer_extend(baked, 1) = BAKED_MARK;
    bytes_put_number(baked, (uint64_t)image->width);
    bytes_put_number(baked, (uint64_t)image->height);
    for (const Colour *pixel = image->pixels; pixel < image_at(image, 0, image->height); pixel++) {
        size_t index = 0;
        while (index < count && palette[index] != *pixel)
            index++;
        if (index == MOST_COLOURS) return false;
        if (index == count) palette[count++] = *pixel;
        *buffer_extend(baked, 1) = (char)index;
    }
    buffer_add(baked, palette, count * sizeof *palette);
    return true;
}

bool image_unbake(Image *image, const Asset *baked, bool with_pixels) {
    Bytes bytes = bytes_in(baked->bytes + 1, baked->size - 1);
    int width = (int)bytes_number(&bytes, IMAGE_MAX_SIDE);
    int height = (int)bytes_number(&bytes, IMAGE_MAX_SIDE);
    *image = with_pixels ? image_new(width, height) : (Image){width, height};
    const char *palette = bytes.at + width * height;
    for (int i = 0; with_pixels && i < width * height; i++)
        memcpy(&image->pixels[i], palette + (uint8_t)bytes.at[i] * sizeof(Colour), sizeof(Colour));
    return true;
}
