// The input is a map, a tileset "s" and a template "t", with form feeds between them.
#include "exercise.h"

#include "games/breakout/state.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Bundle files = bundle_new();
    const Asset *image = asset_find(breakout_assets, "ball.png");
    bundle_add(&files, "i", image->bytes, image->size);
    for (const char *name = "mst"; *name; name++) {
        const uint8_t *feed = memchr(bytes, '\f', size);
        size_t length = feed ? (size_t)(feed - bytes) : size;
        bundle_add(&files, (char[]){*name, '\0'}, bytes, length);
        if (!feed) break;
        bytes += length + 1;
        size -= length + 1;
    }
    exercise_map(&files, "m");
    bundle_free(&files);
    return 0;
}
