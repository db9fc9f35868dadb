#include "map/overview.h"

#include "map/grid.h"

#include <string.h>

static const TileKind *kind_shown(const Map *map, const Layer *layer, int x, int y) {
    Tile tile = layer->visible ? cells_get(&layer->cells, x, y) : 0;
    return tile ? map_kind(map, tile) : nullptr;
}

Colour overview_cell_colour(const Map *map, int x, int y) {
    for (int i = map->layer_count - 1; i >= 0; i--) {
        const Layer *layer = &map->layers[i];
        const TileKind *kind = kind_shown(map, layer, x, y);
        if (!kind) continue;
        Colour colour = layer->has_minimap_colour ? layer->minimap_colour : kind->colour;
        if (colour) return colour | RGB(0);
    }
    return 0;
}

static Colour minimap_colour(const Map *map, ivec2s cell, Colour backdrop) {
    Colour colour = overview_cell_colour(map, cell.x, cell.y);
    return colour ? colour : backdrop;
}

static Colour mixed_colour(const Map *map, ivec2s cell, Colour colour) {
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        const TileKind *kind = kind_shown(map, layer, cell.x, cell.y);
        int share = kind ? kind->coverage * (int)colour_alpha(layer->tint) / 255 : 0;
        if (share) colour = share == 255 ? kind->colour : colour_mix(colour, kind->colour, share);
    }
    return colour;
}

typedef struct {
    const Map *map;
    double zoom;
    Colour backdrop;
    int block;
    Colour (*colour_of)(const Map *map, ivec2s cell, Colour backdrop);
} Survey;

// Blocks are counted from the map's corner, so any part of the picture agrees with the whole.
static void survey_row(Survey survey, Colour *row, Rect seen, int block_y) {
    double step = survey.block / survey.zoom;
    ivec2s last = iv2(INT32_MIN, 0);
    Colour colour = 0;
    for (int x = seen.x, block_x = floor_divide(x, survey.block); x < seen.x + seen.width;
         block_x++) {
        ivec2s cell = grid_cell_under(&survey.map->grid,
                                      (Point){(block_x + 0.5) * step, (block_y + 0.5) * step});
        if (!iv2_equals(cell, last)) colour = survey.colour_of(survey.map, cell, survey.backdrop);
        last = cell;
        for (int end = int_min((block_x + 1) * survey.block, seen.x + seen.width); x < end; x++)
            *row++ = colour;
    }
}

static void survey_all(Survey survey, Canvas *canvas) {
    const Image *image = canvas_finish(canvas);
    Rect clip = canvas->viewport.clip;
    Rect seen = canvas_visible(canvas);
    for (int y = 0; y < clip.height && clip.width > 0; y++) {
        Colour *row = image_at(image, clip.x, clip.y + y);
        if (y && (seen.y + y) % survey.block)
            memcpy(row, row - image->width, (size_t)clip.width * sizeof *row);
        else survey_row(survey, row, seen, floor_divide(seen.y + y, survey.block));
    }
}

void overview_draw_minimap(Canvas *canvas, const Map *map, double zoom, Colour backdrop) {
    survey_all((Survey){map, zoom, backdrop, 1, minimap_colour}, canvas);
    int side = int_max(pixel_below(map->grid.cell.y * zoom), 1);
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++)
        for (int i = 0; i < layer->object_count && layer->visible; i++) {
            vec2s centre = box_centre(layer->objects[i]->box);
            ivec2s at =
                point_pixel((Point){centre.x * zoom - side / 2.0, centre.y * zoom - side / 2.0});
            canvas_fill(canvas, (Rect){at.x, at.y, side, side}, OVERVIEW_OBJECT);
        }
}

void overview_draw(Canvas *canvas, const Map *map, double zoom, Colour backdrop, int block) {
    survey_all((Survey){map, zoom, backdrop, block, mixed_colour}, canvas);
}
