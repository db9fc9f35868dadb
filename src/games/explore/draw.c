// A frame, from the ground up.
#include "games/explore/scene.h"

#include "gfx/camera.h"
#include "play/debug.h"

void scene_draw_layers(const Scene *scene, int from, int until) {
    const Map *scenery = &scene->island->scenery;
    MapLook look = frame_look(scene->frame, nullptr);
    look.zoom = scene->island->zoom;
    look.from = scenery->layers + from;
    look.until = scenery->layers + until;
    map_draw(scene->canvas, scenery, look);
}

static int lift_of(const Explore *game, int roof) {
    if (roof == game->rising.number) return game->rising.lift;
    return roof == game->settling.number ? game->settling.lift : 0;
}

// A roof rises a little as it fades.
static void draw_roof_tile(const Scene *scene, const Layer *layer, ivec2s cell) {
    const Island *island = scene->island;
    Tile tile = cells_get(&layer->cells, cell.x, cell.y);
    const TileKind *kind = map_kind(&island->scenery, tile);
    if (!kind) return;
    int lift = lift_of(scene->game, island_cell(island, cell).roof);
    Rect place = scene_tile_place(scene, kind, nearest_pixel(island_place(island, cell)));
    place = rect_move(place, (int)(layer->offset.x * island->zoom),
                      (int)(layer->offset.y * island->zoom) - lift * lift / LIFT_TICKS);
    map_draw_tile(scene->canvas, &island->scenery, kind, tile & ~TILE_ID, place,
                  colour_fade(layer->tint, 255 - 255 * lift / LIFT_TICKS), scene->frame->now);
}

static void draw_roofs(const Scene *scene, Rect cells) {
    const Map *level = scene->frame->level;
    for (int i = 0; i < level->layer_count; i++) {
        if (!scene->island->is_roof[i] || !level->layers[i].visible) continue;
        for (int y = cells.y; y < cells.y + cells.height; y++)
            for (int x = cells.x; x < cells.x + cells.width; x++)
                draw_roof_tile(scene, &level->layers[i], iv2(x, y));
    }
}

static void draw_bubble(const Scene *scene) {
    const Explore *game = scene->game;
    const Thing *thing = explore_thing_at_hand(game, scene->island);
    if (!thing || thing->role < ROLE_SIGN || game->is_listening) return;
    ivec2s at = nearest_pixel(island_place(scene->island, thing->cell));
    canvas_sprite(scene->canvas, scene_extra(scene, EXTRA_BUBBLE), at.x - FIGURE_SIZE / 2 + 6,
                  at.y - FIGURE_SIZE - 4 + (int)(scene->frame->now / 300 % 2));
}

static void draw_debug(const Scene *scene, Rect cells) {
    static const Colour colours[] = {
        [GROUND_ROAD] = COLOUR_MUTED, [GROUND_WATER] = DEBUG_HARMFUL, [GROUND_SOLID] = DEBUG_SOLID};
    vec2s pitch = v2_from(scene->island->pitch);
    for (ivec2s at = iv2(cells.x, cells.y); at.y < cells.y + cells.height; at.y++)
        for (at.x = cells.x; at.x < cells.x + cells.width; at.x++) {
            Cell cell = island_cell(scene->island, at);
            Colour colour = cell.has_thing ? DEBUG_WANTED : colours[cell.ground];
            if (same_cell(at, scene->game->walker.cell)) colour = DEBUG_PLAYER;
            debug_box(scene->canvas, box_grow(box_at(glms_vec2_mul(v2_from(at), pitch), pitch), -1),
                      1, colour);
        }
}

static void draw_world(const Scene *scene) {
    Canvas *canvas = scene->canvas;
    const Island *island = scene->island;
    Rect sight = fog_begin(scene);
    Viewport all = canvas_enter(canvas, sight);
    canvas_shift(canvas, -sight.x, -sight.y);
    Rect cells = rect_grow(rect_cells(canvas_visible(canvas), island->pitch), 1);
    scene_draw_layers(scene, island->fog == FOG_TERRAIN ? island->base + 1 : 0,
                      island->scenery.layer_count);
    scene_draw_figures(scene, cells);
    draw_roofs(scene, cells);
    draw_bubble(scene);
    effects_draw(scene->frame->effects, canvas, 1, scene->frame->now);
    fog_end(scene);
    if (scene->frame->debugs) draw_debug(scene, cells);
    canvas->viewport = all;
}

// How far the view has slid, so that the results do not hide the open treasure.
static int rise_above_results(const Frame *frame, int walker_y) {
    enum { SLIDE_MS = 500 };
    int way = int_max(walker_y - frame->view.y / 6, 0);
    return frame->paused_for < SLIDE_MS ? way * (int)frame->paused_for / SLIDE_MS : way;
}

void explore_draw(Canvas *canvas, const Frame *frame) {
    const Island *island = island_of(frame->level);
    const Explore *game = frame->state;
    const Explore *previous = frame->previous;
    vec2s walker = frame_between(frame, walker_place(&previous->walker, island),
                                 walker_place(&game->walker, island));
    Scene scene = {canvas, frame, game, island, nearest_pixel(walker)};

    ivec2s pitch = island->pitch;
    ivec2s corner = iv2(island->area.x * pitch.x, island->area.y * pitch.y);
    ivec2s camera =
        camera_centred(iv2(scene.walker.x - corner.x, scene.walker.y - corner.y), frame->view,
                       iv2(island->area.width * pitch.x, island->area.height * pitch.y));
    if (game->is_won) camera.y += rise_above_results(frame, scene.walker.y - corner.y - camera.y);
    Viewport screen = canvas_shift(canvas, -camera.x - corner.x, -camera.y - corner.y);
    draw_world(&scene);
    canvas->viewport = screen;
    scene_draw_hud(&scene, scene.walker.y - corner.y - camera.y);
}
