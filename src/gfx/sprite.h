// Sprites and the sheets that they are cut from. Cutting studies each sprite once, so that the
// renderer can choose its fastest way to draw it.
#pragma once

#include "base/arena.h"
#include "base/geometry.h"
#include "gfx/image.h"

typedef enum {
    SPRITE_OPAQUE,      // every pixel within `ink` is opaque
    SPRITE_MASKED,      // pixels are opaque or absent
    SPRITE_TRANSLUCENT, // some must be blended
} SpriteKind;

// The part of a row from its first pixel to its last.
typedef struct {
    uint16_t start, end;
    bool opaque;
} Span;

typedef struct {
    Image image;
    SpriteKind kind;
    Rect ink;    // the bounds of the pixels that are not transparent
    Span *spans; // one a row
    // A bit for each opaque pixel, in upright strips 32 pixels wide: see sprite_mask().
    uint32_t *mask;
} Sprite;

// Sprites of one size, numbered row by row.
typedef struct {
    Sprite *sprites;
    int count, columns;
} Sheet;

// Names a PNG and the size of its cells. A size of zero makes the whole image one sprite.
typedef struct {
    const char *file;
    int width, height;
} SheetSpec;

// The sprite takes over the image.
Sprite sprite_from(Image image);
Sprite sprite_cut(const Image *image, Rect cell);
void sprite_free(Sprite *sprite);

// A sprite of a copy of the image, which the arena frees.
Sprite sprite_in(Arena *arena, const Image *image);

// A sprite that only borrows the image, and zeroed room for its notes.
Sprite sprite_study(Image image, void *notes);
size_t sprite_notes_size(const Image *image);

// One word a row, for columns 32 * strip and on. Three words can be read past the last row.
static inline uint32_t *sprite_mask(const Sprite *sprite, int strip) {
    return sprite->mask + (ptrdiff_t)strip * sprite->image.height;
}

bool sheet_load(Sheet *sheet, const Asset *assets, SheetSpec spec, Error *error);
void sheet_free(Sheet *sheet);

static inline const Sprite *sheet_at(const Sheet *sheet, int column, int row) {
    return &sheet->sprites[row * sheet->columns + column];
}
