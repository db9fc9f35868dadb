#include "studio/scene.h"

#include "base/string.h"
#include "map/fields.h"
#include "map/grid.h"
#include "map/overview.h"

#include <strings.h>

#define COLOUR_BEYOND COLOUR_INK

// In blocks, of a cell's longer side.
enum { SMALLEST_PICTURE = 3, SMALLEST_MOVING = 6 };
enum { FAINT = 190 };

const Piece *piece_named(const Game *game, const char *type) {
    for (const Piece *piece = game && game->kit ? game->kit->pieces : nullptr; piece && piece->type;
         piece++)
        if (strcasecmp(piece->type, type) == 0) return piece;
    return nullptr;
}

const Piece *piece_of(const Game *game, const MapObject *object) {
    return piece_named(game, *object->type ? object->type : object->name);
}

const Sprite *piece_sprite(const Game *game, const Sheet *art, const Piece *piece) {
    for (int i = 0; piece && piece->sheet && i < MAX_SHEETS; i++)
        if (string_is(game->sheets[i].file, piece->sheet) && piece->sprite < art[i].count)
            return &art[i].sprites[piece->sprite];
    return nullptr;
}

Tile piece_tile(const Map *map, const Piece *piece) {
    for (Tile tile = 1; tile < map->kind_count && !piece->is_area; tile++)
        if (map->kinds[tile] &&
            strcasecmp(field_class(map->kinds[tile]->node, ""), piece->type) == 0)
            return tile_id_of(map->kinds[tile]);
    return 0;
}

Rect piece_place(const Scene *scene, const MapObject *object) {
    const Sprite *sprite =
        object->tile ? nullptr
                     : piece_sprite(scene->game, scene->art, piece_of(scene->game, object));
    if (!sprite) return (Rect){};
    Point feet = {box_centre(object->box).x, object->box.max.y};
    if (object->point_count)
        feet = affine_apply(grid_place_object(&scene->map->grid, object, affine_at(object->shift)),
                            object->points[0]);
    ivec2s at = point_pixel(feet);
    return (Rect){at.x - sprite->image.width / 2, at.y - sprite->image.height, sprite->image.width,
                  sprite->image.height};
}

Rect rect_zoomed(Rect pixels, double zoom) {
    ivec2s from = point_pixel((Point){pixels.x * zoom, pixels.y * zoom});
    ivec2s to =
        point_pixel((Point){(pixels.x + pixels.width) * zoom, (pixels.y + pixels.height) * zoom});
    return (Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

// One at a time, since a piece's picture stands in for its outline, unless it has a size or a
// route.
static void draw_objects(Canvas *canvas, const Scene *scene, MapLook look) {
    const Layer *layer = look.from;
    Layer one = *layer;
    one.object_count = 1;
    look.from = &one;
    look.until = &one + 1;
    for (int i = 0; i < layer->object_count && layer->visible; i++) {
        const MapObject *object = *(one.objects = &layer->objects[i]);
        const Piece *piece = piece_of(scene->game, object);
        Rect place = rect_zoomed(piece_place(scene, object), scene->zoom);
        bool has_picture = !rect_is_empty(place) && object->visible;
        bool has_outline = !has_picture || piece->is_area || object->point_count;
        look.outlines = scene->is_draft && has_outline ? map_outline : nullptr;
        map_draw(canvas, scene->map, look);
        if (has_picture)
            canvas_styled(canvas, piece_sprite(scene->game, scene->art, piece), place.x, place.y,
                          (Style){0, place.width, place.height, .fade = look.fade});
    }
}

void scene_draw(Canvas *canvas, const void *subject) {
    const Scene *scene = subject;
    const Map *map = scene->map;
    double cell = int_max(map->grid.cell.x, map->grid.cell.y) * scene->zoom / scene->block;
    bool is_far = cell < SMALLEST_PICTURE && scene->zoom < 1;
    Colour backdrop = map->background;
    if (scene->is_draft) {
        backdrop = backdrop ? backdrop | RGB(0) : COLOUR_NIGHT;
        canvas_clear(canvas, COLOUR_BEYOND);
    }
    Viewport all = canvas->viewport;
    if (!map->infinite)
        canvas_clip(canvas, rect_zoomed(grid_bounds(&map->grid, scene->area), scene->zoom));
    Viewport within = canvas->viewport;
    if (is_far) overview_draw(canvas, map, scene->zoom, backdrop, scene->block);
    else canvas_clear(canvas, backdrop);

    // Time stands still for what is too small to move, or each part would show when it was drawn.
    bool is_still = cell < SMALLEST_MOVING;
    MapLook look = {
        is_still ? 0 : scene->now, .font = scene->font, .outline_colour = COLOUR_PAPER,
        .zoom = scene->zoom,       .retiles = true,     .moves = is_still ? nullptr : scene->moves};
    for (look.from = map->layers; look.from < map->layers + map->layer_count; look.from++) {
        if (is_far && look.from->kind != LAYER_OBJECTS) continue;
        canvas->viewport = look.from->kind == LAYER_IMAGE ? within : all;
        look.until = look.from + 1;
        look.fade = scene->lit && look.from > scene->lit ? FAINT : 0;
        if (look.from->kind == LAYER_OBJECTS) draw_objects(canvas, scene, look);
        else map_draw(canvas, map, look);
    }
    canvas->viewport = all;
}
