#include "exercise.h"

#include "gfx/sprite.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Asset file = {"i", bytes, size};
    Image image;
    Error error;
    // A large one is only slower.
    if (image_measure(&image, &file, &error) && image.width * image.height < 1 << 16 &&
        image_decode(&image, &file, &error)) {
        Sprite sprite = sprite_from(image);
        sprite_free(&sprite);
    }
    return 0;
}
