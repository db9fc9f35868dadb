#include "gfx/sprite.h"

#include "base/memory.h"

#include <string.h>

static size_t mask_words(const Image *image) {
    return (size_t)(image->width + 31) / 32 * (size_t)image->height + 3;
}

size_t sprite_notes_size(const Image *image) {
    return (mask_words(image) + 2 * (size_t)image->height) * sizeof(uint32_t);
}

// Returns how many of its pixels are opaque.
static int study_row(Sprite *sprite, int y) {
    const Colour *row = image_at(&sprite->image, 0, y);
    int start = 0;
    int end = sprite->image.width;
    while (end > 0 && !row[end - 1])
        end--;
    while (start < end && !row[start])
        start++;
    int opaque = 0;
    for (int x = start; x < end;) {
        uint32_t *word = sprite_mask(sprite, x / 32) + y;
        uint32_t bits = 0;
        for (int stop = int_min((x | 31) + 1, end); x < stop; x++)
            if (colour_alpha(row[x]) == 255) bits |= 1U << x % 32, opaque++;
            else if (row[x]) sprite->kind = SPRITE_TRANSLUCENT;
        *word = bits;
    }
    sprite->spans[y] = (Span){(uint16_t)start, (uint16_t)end, opaque == end - start};
    if (end) sprite->ink = rect_union(sprite->ink, (Rect){start, y, end - start, 1});
    return opaque;
}

Sprite sprite_study(Image image, void *notes) {
    Sprite sprite = {image, SPRITE_MASKED, .mask = notes};
    sprite.spans = (Span *)(sprite.mask + mask_words(&image));
    int opaque = 0;
    for (int y = 0; y < image.height; y++)
        opaque += study_row(&sprite, y);
    if (opaque == sprite.ink.width * sprite.ink.height) sprite.kind = SPRITE_OPAQUE;
    return sprite;
}

Sprite sprite_from(Image image) {
    return sprite_study(image, memory_new(1, sprite_notes_size(&image)));
}

Sprite sprite_cut(const Image *image, Rect cell) {
    return sprite_from(image_crop(image, cell));
}

void sprite_free(Sprite *sprite) {
    image_free(&sprite->image);
    free(sprite->mask);
    *sprite = (Sprite){};
}

Sprite sprite_in(Arena *arena, const Image *image) {
    size_t size = (size_t)image->width * (size_t)image->height * sizeof(Colour);
    Image copy = {image->width, image->height,
                  memcpy(arena_new(arena, 1, size), image->pixels, size)};
    return sprite_study(copy, arena_new(arena, 1, sprite_notes_size(image)));
}

static bool cut_sheet(Sheet *sheet, const Image *image, SheetSpec spec, Error *error) {
    int width = spec.width ? spec.width : image->width;
    int height = spec.height ? spec.height : image->height;
    if (image->width % width || image->height % height)
        return error_set(error, ERROR_DATA, "%s: %dx%d pixels do not divide into cells of %dx%d",
                         spec.file, image->width, image->height, width, height);
    sheet->columns = image->width / width;
    sheet->count = sheet->columns * (image->height / height);
    sheet->sprites = memory_new((size_t)sheet->count, sizeof(Sprite));
    for (int i = 0; i < sheet->count; i++) {
        Rect cell = {i % sheet->columns * width, i / sheet->columns * height, width, height};
        sheet->sprites[i] = sprite_cut(image, cell);
    }
    return true;
}

bool sheet_load(Sheet *sheet, const Asset *assets, SheetSpec spec, Error *error) {
    *sheet = (Sheet){};
    const Asset *png = asset_find(assets, spec.file);
    if (!png) return error_set(error, ERROR_FILE, "%s: not among the assets", spec.file);
    Image image;
    bool loaded = image_decode(&image, png, error) && cut_sheet(sheet, &image, spec, error);
    image_free(&image);
    return loaded;
}

void sheet_free(Sheet *sheet) {
    for (int i = 0; i < sheet->count; i++)
        sprite_free(&sheet->sprites[i]);
    free(sheet->sprites);
    *sheet = (Sheet){};
}
