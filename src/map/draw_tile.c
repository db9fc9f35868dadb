// One tile, however it is animated, flipped, turned or stretched.
#include "map/painter.h"

static const Sprite *current_sprite(const TileKind *kind, uint32_t now) {
    if (!HAS(RICH_MAPS) || !kind->frame_count) return &kind->art.sprite;
    const TileFrame *frame = kind->frames;
    int64_t length = frame[kind->frame_count - 1].ends_at;
    for (int64_t time = length ? now % length : 0; time && time >= frame->ends_at;)
        frame++;
    return &frame->kind->art.sprite;
}

void paint_upright(const Painter *painter, const Sprite *sprite, Tile flips, Affine placing,
                   Point size) {
    Style style = {.tint = painter->tint};
    size = (Point){size.x * placing.across.x, size.y * placing.across.x};
    if (flips & TILE_FLIP_X) style.flip |= FLIP_X;
    if (flips & TILE_FLIP_Y) style.flip |= FLIP_Y;
    if (flips & TILE_FLIP_DIAGONAL) {
        style.flip |= FLIP_DIAGONAL;
        size = (Point){size.y, size.x};
    }
    // The nudge makes neighbours agree on an edge that falls on a half, so no seam opens.
    Point centre = {placing.x + 1e-6, placing.y + 1e-6};
    ivec2s min = point_pixel((Point){centre.x - size.x / 2, centre.y - size.y / 2});
    ivec2s max = point_pixel((Point){centre.x + size.x / 2, centre.y + size.y / 2});
    style.width = max.x - min.x;
    style.height = max.y - min.y;
    if (style.width > 0 && style.height > 0)
        canvas_styled(painter->canvas, sprite, min.x, min.y, style);
}

static void paint_turned(const Painter *painter, const Sprite *sprite, Tile flips, Affine placing,
                         Point size) {
    placing = affine_scale(placing, flips & TILE_FLIP_X ? -1 : 1, flips & TILE_FLIP_Y ? -1 : 1);
    if (flips & TILE_FLIP_DIAGONAL)
        placing = (Affine){placing.x, placing.y, placing.down, placing.across};
    placing = affine_move(placing, -size.x / 2, -size.y / 2);
    placing = affine_scale(placing, size.x / sprite->image.width, size.y / sprite->image.height);
    canvas_warp(painter->canvas, sprite, placing, painter->tint);
}

void paint_tile(const Painter *painter, const TileKind *kind, Tile flips, Affine placing,
                Point size) {
    const Sprite *sprite = current_sprite(kind, painter->look->now);
    if (painter->look->moves && (kind->frame_count || kind->cycle)) *painter->look->moves = true;
    Point scale = {size.x / sprite->image.width, size.y / sprite->image.height};
    if (kind->tileset->keeps_aspect) scale.x = scale.y = fmin(scale.x, scale.y);
    ivec2s offset = kind->tileset->offset;
    placing =
        affine_move(placing, offset.x * scale.x + size.x / 2, offset.y * scale.y + size.y / 2);

    if (HAS(RICH_MAPS) && painter->map->grid.orientation == HEXAGONAL) {
        int turn = (flips & TILE_FLIP_DIAGONAL ? 60 : 0) + (flips & TILE_TURN_120 ? 120 : 0);
        if (turn) placing = affine_turn(placing, turn);
        flips &= ~TILE_FLIP_DIAGONAL;
    } else if (flips & TILE_FLIP_DIAGONAL) // it keeps its bottom left where it was
        placing = affine_move(placing, (size.y - size.x) / 2, (size.y - size.x) / 2);

    size = (Point){scale.x * sprite->image.width, scale.y * sprite->image.height};
    bool upright = !HAS(RICH_MAPS) || (placing.across.x > 0 && placing.across.y == 0);
    (upright ? paint_upright : paint_turned)(painter, sprite, flips, placing, size);
}

void map_draw_tile(Canvas *canvas, const Map *map, const TileKind *kind, Tile flips, Rect place,
                   Colour tint, uint32_t now) {
    const Sprite *sprite = current_sprite(kind, now);
    ivec2s offset = kind->tileset->offset;
    if (flips <= TILE_ID && place.width == sprite->image.width &&
        place.height == sprite->image.height) {
        if (tint)
            canvas_styled(canvas, sprite, place.x + offset.x, place.y + offset.y,
                          (Style){.tint = tint});
        return;
    }
    Painter painter = {canvas, map, .look = &(MapLook){now}, .tint = tint};
    paint_tile(&painter, kind, flips, affine_at((Point){place.x, place.y}),
               (Point){place.width, place.height});
}
