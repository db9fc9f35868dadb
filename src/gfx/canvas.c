#include "gfx/canvas.h"

#include "base/memory.h"
#include "gfx/blit.h"
#include "gfx/quad.h"
#include "gfx/variants.h"

#include <string.h>

enum {
    QUEUE_SIZE = 16384,
    QUEUE_ROOM = QUEUE_SIZE + 2048, // culling cuts large stamps into several
    // Culling pays for itself once the queue would paint each pixel this many times,
    OVERDRAW_WORTH_CULLING = 3,
    // not counting the pixels that could be painted in the time it takes to cull each stamp.
    PIXELS_TO_CULL_A_STAMP = 150,
};

Canvas canvas_new(int width, int height) {
    return (Canvas){.viewport.clip = {0, 0, width, height},
                    .image = image_new(width, height),
                    .coverage = coverage_new(width, height),
                    .variants = variants_new(),
                    .queue = memory_resize(nullptr, QUEUE_ROOM, sizeof(Stamp))};
}

void canvas_free(Canvas *canvas) {
    image_free(&canvas->image);
    coverage_free(&canvas->coverage);
    free(canvas->variants);
    free(canvas->queue);
    *canvas = (Canvas){};
}

static bool is_worth_culling(const Canvas *canvas) {
    int64_t screen = (int64_t)canvas->image.width * canvas->image.height;
    int64_t cost = (int64_t)canvas->queued * PIXELS_TO_CULL_A_STAMP;
    return canvas->queued_pixels - cost > OVERDRAW_WORTH_CULLING * screen;
}

static const Image *paint_queue(Canvas *canvas) {
    Stamp *first = canvas->queue;
    Stamp *end = first + canvas->queued;
    if (is_worth_culling(canvas)) {
        end = first + QUEUE_ROOM;
        first = cull_stamps(&canvas->coverage, first, canvas->queued, end);
    } else cull_backdrop(first, canvas->queued);
    blit_stamps(&canvas->image, first, (int)(end - first));
    canvas->queued = 0;
    canvas->queued_pixels = 0;
    return &canvas->image;
}

const Image *canvas_finish(Canvas *canvas) {
    paint_queue(canvas);
    variants_forget(canvas->variants);
    return &canvas->image;
}

Viewport canvas_shift(Canvas *canvas, int x, int y) {
    Viewport before = canvas->viewport;
    canvas->viewport.origin = iv2(before.origin.x + x, before.origin.y + y);
    return before;
}

Viewport canvas_clip(Canvas *canvas, Rect window) {
    Viewport before = canvas->viewport;
    canvas->viewport.clip =
        rect_intersect(before.clip, rect_move(window, before.origin.x, before.origin.y));
    return before;
}

Viewport canvas_enter(Canvas *canvas, Rect window) {
    Viewport before = canvas_clip(canvas, window);
    canvas_shift(canvas, window.x, window.y);
    return before;
}

Rect canvas_visible(const Canvas *canvas) {
    return rect_move(canvas->viewport.clip, -canvas->viewport.origin.x, -canvas->viewport.origin.y);
}

// Takes a stamp in the viewport's coordinates. It is stored field by field, because copying a
// struct that was only just written stalls the processor.
static ALWAYS_INLINE void enqueue(Canvas *canvas, Stamp stamp) {
    ivec2s origin = canvas->viewport.origin;
    Rect area = rect_intersect(rect_move(stamp.area, origin.x, origin.y), canvas->viewport.clip);
    if (rect_is_empty(area)) return;
    Stamp *queued = &canvas->queue[canvas->queued++];
    queued->sprite = stamp.sprite;
    queued->place = rect_move(stamp.place, origin.x, origin.y);
    queued->area = area;
    queued->colour = stamp.colour;
    queued->flip = stamp.flip;
    queued->transformed = stamp.transformed;
    canvas->queued_pixels += (int64_t)area.width * area.height;
    if (canvas->queued == QUEUE_SIZE) paint_queue(canvas);
}

void canvas_clear(Canvas *canvas, Colour colour) {
    canvas_fill(canvas, canvas_visible(canvas), colour);
}

void canvas_erase(Canvas *canvas) {
    const Image *image = canvas_finish(canvas);
    memset(image->pixels, 0, (size_t)image->width * (size_t)image->height * sizeof(Colour));
}

void canvas_tint(Canvas *canvas, Rect rect, Colour colour) {
    if (colour != WHITE)
        enqueue(canvas, (Stamp){.area = rect, .colour = colour, .transformed = true});
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour) {
    if (colour) enqueue(canvas, (Stamp){.area = rect, .colour = colour});
}

void canvas_sprite(Canvas *canvas, const Sprite *sprite, int x, int y) {
    enqueue(canvas, (Stamp){.sprite = sprite,
                            .place = {x, y, sprite->image.width, sprite->image.height},
                            .area = rect_move(sprite->ink, x, y),
                            .colour = WHITE});
}

void canvas_styled(Canvas *canvas, const Sprite *sprite, int x, int y, Style style) {
    bool turned = style.flip & FLIP_DIAGONAL;
    int width = turned ? sprite->image.height : sprite->image.width;
    int height = turned ? sprite->image.width : sprite->image.height;
    Rect place = {x, y, style.width ? style.width : width, style.height ? style.height : height};
    Colour tint = style.tint ? style.tint : WHITE;
    if (style.fade) tint = colour_fade(tint, 255 - int_clamp(style.fade, 0, 255));

    bool reshaped = style.flip || place.width != width || place.height != height;
    Stamp stamp = {sprite,
                   place,
                   reshaped ? place : rect_move(sprite->ink, x, y),
                   tint,
                   (uint8_t)style.flip,
                   reshaped || tint != WHITE};
    if (!rect_overlaps(stamp.area, canvas_visible(canvas))) return;
    const Sprite *variant = stamp.transformed ? variants_use(canvas->variants, &stamp) : nullptr;
    if (variant) canvas_sprite(canvas, variant, x, y);
    else enqueue(canvas, stamp);
}

// Queueing a tile of a few pixels would cost more than painting it.
void canvas_row(Canvas *canvas, const Placed *list, int count, int y, ivec2s size) {
    Rect seen = canvas_visible(canvas);
    bool is_tiny =
        (size.x == 4 || size.x == 8) && y >= seen.y && y + size.y <= seen.y + seen.height;
    if (is_tiny) paint_queue(canvas);
    ivec2s origin = canvas->viewport.origin;
    Stamp stamp = {.place = {0, 0, size.x, size.y}, .colour = WHITE, .transformed = true};
    for (const Placed *each = list; each < list + count; each++) {
        stamp.sprite = each->sprite;
        bool is_whole = is_tiny && each->x >= seen.x && each->x + size.x <= seen.x + seen.width;
        const Sprite *tiny = is_whole ? variants_use(canvas->variants, &stamp) : nullptr;
        if (tiny && tiny->kind != SPRITE_TRANSLUCENT)
            blit_tiny(&canvas->image, &tiny->image, each->x + origin.x, y + origin.y);
        else canvas_styled(canvas, each->sprite, each->x, y, (Style){0, size.x, size.y});
    }
}

void canvas_warp(Canvas *canvas, const Sprite *sprite, Affine placing, Colour tint) {
    Rect bounds = affine_bounds(placing, sprite->image.width, sprite->image.height);
    Rect area = rect_intersect(bounds, canvas_visible(canvas));
    if (!rect_is_empty(area))
        blit_warped(paint_queue(canvas), canvas->viewport.origin, area, &sprite->image, placing,
                    tint);
}

void canvas_copy(Canvas *canvas, const Image *image, int x, int y) {
    Rect place = {x + canvas->viewport.origin.x, y + canvas->viewport.origin.y, image->width,
                  image->height};
    Rect area = rect_intersect(place, canvas->viewport.clip);
    if (rect_is_empty(area)) return;
    const Image *target = canvas_finish(canvas);
    // The image may be the canvas's own, so rows are taken before they are written over.
    for (int i = 0; i < area.height; i++) {
        int row = area.y + (place.y > 0 ? area.height - 1 - i : i);
        memmove(image_at(target, area.x, row), image_at(image, area.x - place.x, row - place.y),
                (size_t)area.width * sizeof(Colour));
    }
}

void canvas_pattern(Canvas *canvas, const Sprite *sprite, Rect rect, ivec2s anchor) {
    int width = sprite->image.width;
    int height = sprite->image.height;
    int left = anchor.x - rect.x + floor_divide(rect.x - anchor.x, width) * width;
    int top = anchor.y - rect.y + floor_divide(rect.y - anchor.y, height) * height;
    Viewport outside = canvas_enter(canvas, rect);
    for (int y = top; y < rect.height; y += height)
        for (int x = left; x < rect.width; x += width)
            canvas_sprite(canvas, sprite, x, y);
    canvas->viewport = outside;
}
