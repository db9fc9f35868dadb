#include "gfx/sprite.h"

#include "base/memory.h"

#include <string.h>

static Span find_span(const Colour *row, int width) {
    int start = 0;
    int end = width;
    while (end > 0 && !row[end - 1])
        end--;
    while (start < end && !row[start])
        start++;
    bool opaque = true;
    for (int x = start; x < end; x++)
        opaque &= colour_alpha(row[x]) == 255;
    return (Span){(uint16_t)start, (uint16_t)end, opaque};
}

static SpriteKind classify(const Image *image, Rect ink) {
    SpriteKind kind = SPRITE_OPAQUE;
    for (int y = ink.y; y < ink.y + ink.height; y++)
        for (int x = ink.x; x < ink.x + ink.width; x++) {
            Colour pixel = *image_at(image, x, y);
            if (colour_alpha(pixel) == 255) continue;
            if (pixel) return SPRITE_TRANSLUCENT;
            kind = SPRITE_MASKED;
        }
    return kind;
}

static size_t mask_words(const Image *image) {
    return (size_t)(image->width + 31) / 32 * (size_t)image->height + 3;
}

static void make_mask(Sprite *sprite) {
    const Image *image = &sprite->image;
    sprite->mask = memory_new(mask_words(image), sizeof(uint32_t));
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            sprite_mask(sprite, x / 32)[y] |= (uint32_t)(*image_at(image, x, y) != 0) << x % 32;
}

Sprite sprite_from(Image image) {
    Sprite sprite = {.image = image, .spans = memory_new((size_t)image.height, sizeof(Span))};
    for (int y = 0; y < image.height; y++) {
        Span span = sprite.spans[y] = find_span(image_at(&image, 0, y), image.width);
        if (span.end)
            sprite.ink = rect_union(sprite.ink, (Rect){span.start, y, span.end - span.start, 1});
    }
    sprite.kind = classify(&sprite.image, sprite.ink);
    if (sprite.kind == SPRITE_MASKED) make_mask(&sprite);
    return sprite;
}

Sprite sprite_cut(const Image *image, Rect cell) {
    return sprite_from(image_crop(image, cell));
}

void sprite_free(Sprite *sprite) {
    image_free(&sprite->image);
    free(sprite->spans);
    free(sprite->mask);
    *sprite = (Sprite){0};
}

static void *copy_to(Arena *arena, const void *items, size_t count, size_t size) {
    return items ? memcpy(arena_new(arena, count, size), items, count * size) : NULL;
}

Sprite sprite_in(Arena *arena, const Image *image) {
    Sprite loose = sprite_from(*image);
    Sprite kept = loose;
    size_t rows = (size_t)image->height;
    kept.image.pixels = copy_to(arena, image->pixels, rows * (size_t)image->width, sizeof(Colour));
    kept.spans = copy_to(arena, loose.spans, rows, sizeof(Span));
    kept.mask = copy_to(arena, loose.mask, mask_words(image), sizeof(uint32_t));
    free(loose.spans);
    free(loose.mask);
    return kept;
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
    *sheet = (Sheet){0};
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
    *sheet = (Sheet){0};
}
