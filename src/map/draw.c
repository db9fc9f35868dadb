#include "map/draw.h"

static Rect visible_cells(const Canvas *canvas, const Map *map) {
    ivec2s size = map_pixel_size(map);
    ivec2s tile = map->tile_size;
    Rect shown = rect_intersect(canvas_visible(canvas), (Rect){0, 0, size.x, size.y});
    if (rect_is_empty(shown)) return (Rect){0};
    Rect cells = {shown.x / tile.x, shown.y / tile.y, 0, 0};
    cells.width = (shown.x + shown.width - 1) / tile.x - cells.x + 1;
    cells.height = (shown.y + shown.height - 1) / tile.y - cells.y + 1;
    return cells;
}

static void draw_row(Canvas *canvas, const Map *map, const Layer *layer, Rect cells, int y) {
    for (int x = cells.x; x < cells.x + cells.width; x++) {
        Tile tile = *layer_at(layer, x, y);
        if (tile)
            canvas_sprite(canvas, &map->tileset.sheet.sprites[tile - 1], x * map->tile_size.x,
                          y * map->tile_size.y);
    }
}

// Tiles keep to their cells, so each row can take all its layers while it is still in the cache.
void map_draw(Canvas *canvas, const Map *map) {
    Rect cells = visible_cells(canvas, map);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int i = 0; i < map->layer_count; i++)
            draw_row(canvas, map, &map->layers[i], cells, y);
}
