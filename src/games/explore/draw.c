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

ivec2s scene_layer_place(const Scene *scene, const Layer *layer, ivec2s cell) {
    ivec2s middle = nearest_pixel(island_place(scene->island, cell));
    return iv2(middle.x + (int)(layer->offset.x * scene->island->zoom),
               middle.y + (int)(layer->offset.y * scene->island->zoom));
}

void scene_draw_cells(const Scene *scene, Rect cells, CellDrawer *draw) {
    const Map *level = scene->frame->level;
    for (const Layer *layer = level->layers; layer < level->layers + level->layer_count; layer++) {
        Rect part = layer->visible ? rect_intersect(cells, layer->cells.area) : (Rect){};
        for (int y = part.y; y < part.y + part.height; y++)
            for (int x = part.x; x < part.x + part.width; x++)
                if (*cells_at(&layer->cells, x, y)) draw(scene, layer, iv2(x, y));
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
            if (iv2_equals(at, scene->game->walker.cell)) colour = DEBUG_PLAYER;
            debug_box(scene->canvas, box_grow(box_at(glms_vec2_mul(v2_from(at), pitch), pitch), -1),
                      1, colour);
        }
}

static void draw_world(const Scene *scene) {
    Canvas *canvas = scene->canvas;
    const Island *island = scene->island;
    Rect sight = fog_begin(scene);
    Viewport all = canvas_clip(canvas, sight);
    Rect cells = rect_grow(rect_cells(canvas_visible(canvas), island->pitch), 1);
    scene_draw_layers(scene, island->fog == FOG_TERRAIN ? island->base + 1 : 0,
                      island->scenery.layer_count);
    scene_draw_house_shadows(scene, cells);
    scene_draw_cells(scene, cells, scene_draw_tall_shadow);
    scene_draw_figures(scene, cells);
    scene_draw_cells(scene, cells, scene_draw_roof);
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
