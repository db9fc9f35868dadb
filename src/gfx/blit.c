#include "gfx/blit.h"

#include "base/parts.h"
#include "gfx/quad.h"

#include <string.h>

// Rows that are stretched, flipped or tinted pass through a buffer of this many pixels.
enum { CHUNK = 256 };

// From this width on, memcpy() repays its call: it has the widest moves that the processor offers.
enum { WIDTH_WORTH_MEMCPY = 128 };

// The functions that take a `kind` are inlined with a constant, so each kind gets its own loop.
static ALWAYS_INLINE Quad combine(Quad front, Quad back, SpriteKind kind) {
    if (kind == SPRITE_OPAQUE) return front;
    return kind == SPRITE_MASKED ? quad_mask(front, back) : quad_blend(front, back);
}

static ALWAYS_INLINE void put_quad(Colour *to, const Colour *from, SpriteKind kind) {
    quad_store(to, combine(quad_load(from), quad_load(to), kind));
}

static ALWAYS_INLINE void put_sixteen(Colour *to, const Colour *from, SpriteKind kind) {
    put_quad(to, from, kind);
    put_quad(to + 4, from + 4, kind);
    put_quad(to + 8, from + 8, kind);
    put_quad(to + 12, from + 12, kind);
}

// Pixels that are not blended can be written twice, so the last step overlaps the one before.
static ALWAYS_INLINE void put_row(Colour *to, const Colour *from, int width, SpriteKind kind) {
    int x = 0;
    for (; x + 16 <= width; x += 16)
        put_sixteen(to + x, from + x, kind);
    for (; x + 4 <= width; x += 4)
        put_quad(to + x, from + x, kind);
    if (kind != SPRITE_TRANSLUCENT && width >= 4) put_quad(to + width - 4, from + width - 4, kind);
    else
        for (; x < width; x++)
            to[x] = combine(quad_of(from[x]), quad_of(to[x]), kind)[0];
}

static void put_any_row(Colour *to, const Colour *from, int width, SpriteKind kind) {
    switch (kind) {
    case SPRITE_OPAQUE: put_row(to, from, width, SPRITE_OPAQUE); break;
    case SPRITE_MASKED: put_row(to, from, width, SPRITE_MASKED); break;
    case SPRITE_TRANSLUCENT: put_row(to, from, width, SPRITE_TRANSLUCENT); break;
    }
}

// Where a part of a sprite comes from and goes to.
typedef struct {
    Colour *to;
    const Colour *from;
    int to_stride, from_stride, rows;
} Block;

static ALWAYS_INLINE void put_column(Block block, int x, int width, SpriteKind kind) {
    Colour *to = block.to + x;
    const Colour *from = block.from + x;
    for (int rows = block.rows; rows; rows--, to += block.to_stride, from += block.from_stride) {
        if (width == 1) *to = *from ? *from : *to;
        if (width == 4 || width == 8) put_quad(to, from, kind);
        if (width == 8) put_quad(to + 4, from + 4, kind);
        if (width >= 16) put_sixteen(to, from, kind);
        if (width == 32) put_sixteen(to + 16, from + 16, kind);
    }
}

// Any width is a few upright runs of vector moves, of which the last overlaps the one before.
static ALWAYS_INLINE void blit_narrow(const Image *target, const Stamp *stamp, SpriteKind kind) {
    const Image *image = &stamp->sprite->image;
    Rect area = stamp->area;
    Block block = {image_at(target, area.x, area.y),
                   image_at(image, area.x - stamp->place.x, area.y - stamp->place.y), target->width,
                   image->width, area.height};
    for (int x = 0, step = 0; x < area.width; x += step) {
        int rest = area.width - x;
        if (area.width == 32) put_column(block, 0, step = 32, kind);
        else if (rest > 8 && area.width >= 16)
            put_column(block, int_min(x, area.width - 16), step = 16, kind);
        else if (rest > 4 && area.width >= 8)
            put_column(block, int_min(x, area.width - 8), step = 8, kind);
        else if (area.width >= 4) put_column(block, int_min(x, area.width - 4), step = 4, kind);
        else put_column(block, x, step = 1, kind);
    }
}

void blit_tiny(const Image *target, const Image *image, int x, int y) {
    Block block = {image_at(target, x, y), image->pixels, target->width, image->width,
                   image->height};
    if (image->width == 4) put_column(block, 0, 4, SPRITE_MASKED);
    else put_column(block, 0, 8, SPRITE_MASKED);
}

// A wide sprite gains more by skipping each row's empty ends than it loses by asking.
static void blit_spans(const Image *target, const Stamp *stamp) {
    const Sprite *sprite = stamp->sprite;
    Rect part = rect_move(stamp->area, -stamp->place.x, -stamp->place.y);
    for (int y = part.y; y < part.y + part.height; y++) {
        Span span = sprite->spans[y];
        int start = int_max(span.start, part.x);
        int width = int_min(span.end, part.x + part.width) - start;
        if (width <= 0) continue;
        put_any_row(image_at(target, stamp->place.x + start, stamp->place.y + y),
                    image_at(&sprite->image, start, y), width,
                    span.opaque ? SPRITE_OPAQUE : sprite->kind);
    }
}

// Blending costs more than anything else, so each row is cut to the quads that hold its span. The
// pixels beside the span are transparent, and change nothing.
static void blit_translucent(const Image *target, const Stamp *stamp) {
    const Sprite *sprite = stamp->sprite;
    Rect part = rect_move(stamp->area, -stamp->place.x, -stamp->place.y);
    const Span *span = sprite->spans + part.y;
    const Colour *from = image_at(&sprite->image, part.x, part.y);
    Colour *to = image_at(target, stamp->area.x, stamp->area.y);
    for (int rows = part.height; rows; rows--, span++) {
        int start = int_max(span->start - part.x, 0);
        int width = (int_min(span->end - part.x, part.width) - start + 3) & ~3;
        start = int_max(int_min(start, part.width - width), 0);
        put_row(to + start, from + start, int_min(width, part.width), SPRITE_TRANSLUCENT);
        from += sprite->image.width;
        to += target->width;
    }
}

static void blit_plain(const Image *target, const Stamp *stamp) {
    SpriteKind kind = stamp->sprite->kind;
    if (stamp->area.width > (kind == SPRITE_TRANSLUCENT ? 64 : 32)) blit_spans(target, stamp);
    else if (kind == SPRITE_TRANSLUCENT) blit_translucent(target, stamp);
    else if (kind == SPRITE_OPAQUE) blit_narrow(target, stamp, SPRITE_OPAQUE);
    else blit_narrow(target, stamp, SPRITE_MASKED);
}

// How one direction on the screen walks through a sprite's pixels.
typedef struct {
    int start, length;      // of the stamp's place
    int pixels, pixel_step; // of the sprite
    bool backwards;
} Axis;

// The offset of the sprite's pixel under the centre of the screen's.
static int axis_offset(Axis axis, int position) {
    int along = position - axis.start;
    if (axis.backwards) along = axis.length - 1 - along;
    if (axis.length != axis.pixels)
        along = (int)((2 * (int64_t)along + 1) * axis.pixels / (2 * (int64_t)axis.length));
    return along * axis.pixel_step;
}

static void gather_row(Colour *row, const Colour *from, const int *offsets, int width,
                       Colour tint) {
    for (int x = 0; x < width; x += 4) {
        const int *at = offsets + x;
        Quad quad = {from[at[0]], from[at[1]], from[at[2]], from[at[3]]};
        quad_store(row + x, tint == WHITE ? quad : quad_tint(quad, tint));
    }
}

static void blit_transformed_chunk(const Image *target, const Stamp *stamp, Rect chunk) {
    const Image *image = &stamp->sprite->image;
    Rect place = stamp->place;
    bool turned = stamp->flip & FLIP_DIAGONAL;
    Axis across = {place.x, place.width, turned ? image->height : image->width,
                   turned ? image->width : 1, stamp->flip & FLIP_X};
    Axis down = {place.y, place.height, turned ? image->width : image->height,
                 turned ? 1 : image->width, stamp->flip & FLIP_Y};
    bool blends = stamp->sprite->kind == SPRITE_TRANSLUCENT || colour_alpha(stamp->colour) < 255;

    int offsets[CHUNK];
    for (int x = 0; x < chunk.width || x % 4; x++)
        offsets[x] = x < chunk.width ? axis_offset(across, chunk.x + x) : 0;

    Colour row[CHUNK];
    int gathered = 0;
    for (int y = chunk.y; y < chunk.y + chunk.height; y++) {
        int offset = axis_offset(down, y);
        if (y == chunk.y || offset != gathered)
            gather_row(row, image->pixels + offset, offsets, chunk.width, stamp->colour);
        gathered = offset;
        put_any_row(image_at(target, chunk.x, y), row, chunk.width,
                    blends ? SPRITE_TRANSLUCENT : SPRITE_MASKED);
    }
}

// Text, shadows and whatever fades: with nothing to gather, each row is tinted as it is blended.
static void blit_tinted(const Image *target, const Stamp *stamp) {
    const Sprite *sprite = stamp->sprite;
    Rect part = rect_move(stamp->area, -stamp->place.x, -stamp->place.y);
    for (int y = part.y; y < part.y + part.height; y++) {
        const Colour *from = image_at(&sprite->image, 0, y);
        int x = int_max(sprite->spans[y].start, part.x);
        int end = int_min(sprite->spans[y].end, part.x + part.width);
        if (x >= end) continue;
        Colour *to = image_at(target, stamp->place.x + x, stamp->place.y + y);
        for (; x + 4 <= end; x += 4, to += 4)
            quad_store(to,
                       quad_blend(quad_tint(quad_load(from + x), stamp->colour), quad_load(to)));
        for (; x < end; x++, to++)
            *to = quad_blend(quad_tint(quad_of(from[x]), stamp->colour), quad_of(*to))[0];
    }
}

static void blit_transformed(const Image *target, const Stamp *stamp) {
    const Sprite *sprite = stamp->sprite;
    Rect area = stamp->area;
    if (!stamp->flip && stamp->place.width == sprite->image.width &&
        stamp->place.height == sprite->image.height) {
        blit_tinted(target, stamp);
        return;
    }
    for (int x = 0; x < area.width; x += CHUNK)
        blit_transformed_chunk(
            target, stamp, (Rect){area.x + x, area.y, int_min(CHUNK, area.width - x), area.height});
}

typedef enum { WASH_COVER, WASH_BLEND, WASH_TINT } Wash;

static ALWAYS_INLINE Quad washed(Quad back, Colour colour, Wash wash) {
    if (wash == WASH_COVER) return quad_of(colour);
    return wash == WASH_BLEND ? quad_blend(quad_of(colour), back) : quad_light(back, colour);
}

// A row's last quad overlaps the one before, and so is read before any is written.
static ALWAYS_INLINE void wash_area(const Image *target, Rect area, Colour colour, Wash wash) {
    Colour *row = image_at(target, area.x, area.y);
    for (int stride = target->width; area.height; area.height--, row += stride) {
        if (area.width < 4) {
            for (int x = 0; x < area.width; x++)
                row[x] = washed(quad_of(row[x]), colour, wash)[0];
            continue;
        }
        Colour *last = row + area.width - 4;
        Quad end = washed(quad_load(last), colour, wash);
        for (Colour *to = row; to < last; to += 4)
            quad_store(to, washed(quad_load(to), colour, wash));
        quad_store(last, end);
    }
}

static void cover(const Image *target, Rect area, Colour colour) {
    int washed_rows = area.width < WIDTH_WORTH_MEMCPY ? area.height : 1;
    wash_area(target, (Rect){area.x, area.y, area.width, washed_rows}, colour, WASH_COVER);
    for (int y = area.y + washed_rows; y < area.y + area.height; y++)
        memcpy(image_at(target, area.x, y), image_at(target, area.x, area.y),
               (size_t)area.width * sizeof colour);
}

void blit_stamps(const Image *target, const Stamp *stamps, int count) {
    for (const Stamp *stamp = stamps; stamp < stamps + count; stamp++) {
        if (rect_is_empty(stamp->area)) continue;
        if (HAS(TINTS) && stamp->transformed && !stamp->sprite)
            wash_area(target, stamp->area, stamp->colour, WASH_TINT);
        else if (stamp->transformed) blit_transformed(target, stamp);
        else if (stamp->sprite) blit_plain(target, stamp);
        else if (colour_alpha(stamp->colour) == 255) cover(target, stamp->area, stamp->colour);
        else wash_area(target, stamp->area, stamp->colour, WASH_BLEND);
    }
}

// Parts of a pixel.
#define COARSE 64.0
#define FINE 65536.0

// The columns whose centres lie within a convex outline, on the row at `y`.
static Rect span_within(const Point corners[4], int y) {
    double left = INFINITY;
    double right = -INFINITY;
    for (int i = 0; i < 4; i++) {
        Point a = corners[i];
        Point b = corners[(i + 1) % 4];
        if ((a.y < y + 0.5) == (b.y < y + 0.5)) continue;
        double x = a.x + (b.x - a.x) * (y + 0.5 - a.y) / (b.y - a.y);
        left = fmin(left, x);
        right = fmax(right, x);
    }
    return (Rect){pixel_below(left + 0.5), y, pixel_below(right + 0.5) - pixel_below(left + 0.5),
                  1};
}

// The outline is snapped and the steps are rounded as Tiled's are, so that the pictures agree.
void blit_warped(const Image *target, ivec2s origin, Rect area, const Image *source, Affine placing,
                 Colour tint) {
    Affine sampling;
    if (!affine_invert(affine_move(placing, 1 / FINE, 1 / FINE), &sampling)) return;
    Point corners[] = {
        {0, 0}, {source->width, 0}, {source->width, source->height}, {0, source->height}};
    for (int i = 0; i < 4; i++) {
        Point corner = affine_apply(placing, corners[i]);
        corners[i] = (Point){floor(corner.x * COARSE) / COARSE, floor(corner.y * COARSE) / COARSE};
    }
    Point step = {trunc(sampling.across.x * FINE) / FINE, trunc(sampling.across.y * FINE) / FINE};
    for (int y = area.y; y < area.y + area.height; y++) {
        Rect whole = span_within(corners, y);
        Rect span = rect_intersect(whole, area);
        Point start = affine_apply(sampling, (Point){whole.x + 0.5, y + 0.5});
        for (int x = span.x; x < span.x + span.width; x++) {
            Point at = {start.x + (x - whole.x) * step.x, start.y + (x - whole.x) * step.y};
            Colour colour = *image_at(source, int_clamp(pixel_below(at.x), 0, source->width - 1),
                                      int_clamp(pixel_below(at.y), 0, source->height - 1));
            Colour *pixel = image_at(target, origin.x + x, origin.y + y);
            *pixel = quad_blend(quad_tint(quad_of(colour), tint), quad_of(*pixel))[0];
        }
    }
}
