#include "gfx/image.h"

#include "base/memory.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>

Image image_new(int width, int height) {
    return (Image){width, height, memory_new((size_t)width * (size_t)height, sizeof(Colour))};
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

bool image_decode(Image *image, const Asset *png, Error *error) {
    *image = (Image){0};
    image->pixels = (Colour *)stbi_load_from_memory(png->bytes, (int)png->size, &image->width,
                                                    &image->height, NULL, 4);
    if (!image->pixels)
        return error_set(error, ERROR_DATA, "%s: cannot be read as a PNG image (%s)", png->name,
                         stbi_failure_reason());
    const Colour *end = image_at(image, 0, image->height);
    for (Colour *pixel = image->pixels; pixel < end; pixel++)
        if (colour_alpha(*pixel) != 255)
            *pixel = colour_fade(*pixel | RGB(0), (int)colour_alpha(*pixel));
    return true;
}

static void append(void *png, void *bytes, int size) {
    buffer_add(png, bytes, (size_t)size);
}

void image_encode(const Image *image, Buffer *png) {
    // Only a lack of memory fails, and memory_new() treats that the same way.
    if (!stbi_write_png_to_func(append, png, image->width, image->height, 4, image->pixels, 0))
        abort();
}
