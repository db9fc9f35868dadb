#include "gfx/image.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

Image image_new(int width, int height) {
    return (Image){width, height, memory_new((size_t)width * (size_t)height, sizeof(Colour))};
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){};
}

Image image_crop(const Image *image, Rect area) {
    Image part = image_new(area.width, area.height);
    for (int y = 0; y < area.height; y++)
        memcpy(image_at(&part, 0, y), image_at(image, area.x, area.y + y),
               (size_t)area.width * sizeof(Colour));
    return part;
}
