// The map of what has been seen. A large island has several cells to a pixel, so that the state,
// which is copied in every tick, stays small.
#include "games/explore/scene.h"

#include "gfx/camera.h"
#include "gfx/shapes.h"
#include "map/overview.h"

enum { MOST_PATCHES = 192, SMALL_SIDE = 64, RIM = 3, CAPTION = TEXT_HEIGHT + 2 };

static ivec2s patch_of(const Island *island, ivec2s cell) {
    return iv2((cell.x - island->area.x) / island->patch,
               (cell.y - island->area.y) / island->patch);
}

static int patch_index(const Island *island, ivec2s patch) {
    return patch.y * island->minimap.image.width + patch.x;
}

// A patch is known by its first cell.
static ivec2s first_cell(const Island *island, ivec2s patch) {
    return iv2(island->area.x + patch.x * island->patch, island->area.y + patch.y * island->patch);
}

static bool is_dry(const Island *island, ivec2s patch) {
    return island_cell(island, first_cell(island, patch)).ground != GROUND_WATER;
}

// The tiles of the start and the boats must leave no mark, since those move.
static Map without_things(Map *level) {
    const TileKind **kinds = arena_new(&level->arena, level->kind_count, sizeof(TileKind *));
    for (Tile tile = 0; tile < level->kind_count; tile++)
        if (!tile_role(level->kinds[tile])) kinds[tile] = level->kinds[tile];
    Map bare = *level;
    bare.kinds = kinds;
    return bare;
}

void island_paint_minimap(Island *island, Map *level) {
    Map bare = without_things(level);
    Rect area = island->area;
    island->patch = (int_max(area.width, area.height) - 1) / MOST_PATCHES + 1;
    ivec2s last = patch_of(island, iv2(area.x + area.width - 1, area.y + area.height - 1));
    Image image = image_new(last.x + 1, last.y + 1);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++) {
            ivec2s cell = first_cell(island, iv2(x, y));
            *image_at(&image, x, y) = island_cell(island, cell).has_thing
                                          ? OVERVIEW_OBJECT
                                          : overview_cell_colour(&bare, cell.x, cell.y);
            island->dry_patches += is_dry(island, iv2(x, y));
        }
    island->minimap = sprite_in(&level->arena, &image);
    image_free(&image);
}

void explore_look_round(Explore *game, const Island *island) {
    ivec2s eye = game->walker.cell;
    Rect near = rect_intersect(square_round(eye, island->sight), island->area);
    for (ivec2s at = iv2(near.x, near.y); at.y < near.y + near.height; at.y++)
        for (at.x = near.x; at.x < near.x + near.width; at.x++) {
            ivec2s patch = patch_of(island, at);
            if (cells_apart_squared(at, eye) <= island->sight * (island->sight + 1) &&
                bit_set(game->seen, patch_index(island, patch)))
                game->dry_patches_seen += is_dry(island, patch);
        }
}

int explore_percent_seen(const Explore *game, const Island *island) {
    return 100 * game->dry_patches_seen / int_max(island->dry_patches, 1);
}

static bool is_seen(const Scene *scene, ivec2s patch) {
    return bit_is_set(scene->game->seen, patch_index(scene->island, patch));
}

static void cover_unseen(const Scene *scene, Rect patches, int zoom) {
    for (int y = patches.y; y < patches.y + patches.height; y++)
        for (int x = patches.x; x < patches.x + patches.width; x++) {
            int first = x;
            while (x < patches.x + patches.width && !is_seen(scene, iv2(x, y)))
                x++;
            canvas_fill(scene->canvas, (Rect){first * zoom, y * zoom, (x - first) * zoom, zoom},
                        COLOUR_NIGHT);
        }
}

static void draw_pin(const Scene *scene, ivec2s cell, int zoom, Colour colour) {
    ivec2s patch = patch_of(scene->island, cell);
    if (!is_seen(scene, patch)) return;
    Rect pin = {patch.x * zoom, patch.y * zoom, zoom + 1, zoom + 1};
    shape_rounded(scene->canvas, rect_grow(pin, 1), COLOUR_INK);
    canvas_fill(scene->canvas, pin, colour);
}

static void draw_pins(const Scene *scene, int zoom) {
    const Explore *game = scene->game;
    const Island *island = scene->island;
    for (int i = 0; i < island->counts[ROLE_BOAT]; i++)
        draw_pin(scene, game->boats[i], zoom, RGB(0x8fe6cf));
    for (int i = 0; i < island->counts[ROLE_FIND]; i++)
        if (!explore_has_emptied(game, &island->finds[i]))
            draw_pin(scene, island->finds[i].cell, zoom, COLOUR_GOLD);
    draw_pin(scene, island->treasure.cell, zoom, COLOUR_GOLD);
    draw_pin(scene, game->walker.cell, zoom,
             scene->frame->now / 300 % 2 ? COLOUR_PAPER : RGB(0xb15fd0));
}

// A window that is too small for all of it follows the walker.
static void draw_map(const Scene *scene, Rect window, int zoom) {
    const Sprite *minimap = &scene->island->minimap;
    ivec2s size = iv2(minimap->image.width, minimap->image.height);
    ivec2s shown = iv2(window.width / zoom, window.height / zoom);
    ivec2s first = camera_centred(patch_of(scene->island, scene->game->walker.cell), shown, size);
    Viewport screen = canvas_enter(scene->canvas, window);
    canvas_shift(scene->canvas, -first.x * zoom, -first.y * zoom);
    canvas_styled(scene->canvas, minimap, 0, 0,
                  (Style){.width = size.x * zoom, .height = size.y * zoom});
    cover_unseen(
        scene,
        rect_intersect((Rect){first.x, first.y, shown.x, shown.y}, (Rect){0, 0, size.x, size.y}),
        zoom);
    draw_pins(scene, zoom);
    scene->canvas->viewport = screen;
}

void scene_draw_small_map(const Scene *scene) {
    const Image *image = &scene->island->minimap.image;
    int width = int_min(image->width, SMALL_SIDE);
    Rect window = {scene->frame->view.x - width - HUD_MARGIN - RIM, HUD_MARGIN + RIM, width,
                   int_min(image->height, SMALL_SIDE)};
    theme_draw_panel(scene->canvas, rect_grow(window, RIM), COLOUR_NIGHT, COLOUR_EDGE);
    draw_map(scene, window, 1);
}

void scene_draw_large_map(const Scene *scene) {
    enum { NARROWEST = 160 };
    const Island *island = scene->island;
    const Image *image = &island->minimap.image;
    ivec2s view = scene->frame->view;
    int room = int_min(view.x, view.y - 2 * CAPTION) - 4 * RIM;
    int zoom = int_max(room / int_max(image->width, image->height), 1);
    Rect window =
        rect_centred((Rect){0, 0, view.x, view.y}, image->width * zoom, image->height * zoom);
    Rect panel = rect_centred(window, int_max(window.width, NARROWEST) + 2 * RIM,
                              window.height + 2 * (CAPTION + RIM));
    theme_draw_panel(scene->canvas, panel, COLOUR_PANEL, COLOUR_EDGE);
    draw_map(scene, window, zoom);
    Pen pen = theme_pen(scene->frame->theme, COLOUR_GOLD, ALIGN_CENTRE);
    text_draw(scene->canvas, pen, view.x / 2, window.y - CAPTION,
              island->title ? island->title : "An uncharted island");
    pen.colour = COLOUR_SILVER;
    text_print(scene->canvas, pen, view.x / 2, window.y + window.height + 2, "%d%% explored",
               explore_percent_seen(scene->game, island));
}
