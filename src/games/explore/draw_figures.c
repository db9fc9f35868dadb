// The walker, the boats, and everything that stands about.
#include "games/explore/scene.h"

#include "base/hash.h"

enum { POSE_STAND, POSE_STEP, POSE_BLINK = 3 };
enum { SPECIAL_ROW = 3, POSE_WINCE = 0, POSE_HOLD_UP, POSE_CHEER };
enum { WINCE_TICKS = 10, HOLD_UP_TICKS = 90, HOP_TICKS = 12 };
enum { HOVER = 6 }; // in pixels

static Rect figure_place(ivec2s middle) {
    return rect_grow((Rect){middle.x, middle.y, 0, 0}, FIGURE_SIZE / 2);
}

static void draw_figure(const Scene *scene, const Sprite *sprite, ivec2s middle, bool mirrored) {
    Rect place = figure_place(middle);
    canvas_styled(scene->canvas, sprite, place.x, place.y, (Style){.flip = mirrored ? FLIP_X : 0});
}

static void draw_shadow(const Scene *scene, ivec2s middle) {
    Rect place = figure_place(middle);
    canvas_styled(scene->canvas, scene_extra(scene, EXTRA_SHADOW), place.x, place.y,
                  (Style){.fade = 170});
}

Rect scene_tile_place(const Scene *scene, const TileKind *kind, ivec2s middle) {
    const Island *island = scene->island;
    ivec2s size = island->pitch;
    if (!kind->tileset->fits_cell)
        size = iv2((int)(kind->art.area.width * island->zoom),
                   (int)(kind->art.area.height * island->zoom));
    return (Rect){middle.x - (island->pitch.x + 1) / 2, middle.y + island->pitch.y / 2 - size.y,
                  size.x, size.y};
}

// One that has no tile looks like the game's own.
void scene_draw_portrait(const Scene *scene, const Thing *thing, Rect place, Colour tint) {
    static const int usual[ROLE_COUNT] = {
        [ROLE_BOAT] = 1,  [ROLE_TREASURE] = 2, [ROLE_FIND] = 3,   [ROLE_SIGN] = 6,
        [ROLE_CHEST] = 7, [ROLE_VILLAGER] = 8, [ROLE_ANIMAL] = 16};
    if (thing->kind && thing->role != ROLE_START) {
        map_draw_tile(scene->canvas, scene->frame->level, thing->kind, thing->flips, place, tint,
                      scene->frame->now);
        return;
    }
    int picture = usual[thing->role] + (thing->role == ROLE_FIND ? thing->number % 3 : 0);
    canvas_styled(
        scene->canvas, &scene->frame->art[SHEET_THINGS].sprites[picture], place.x, place.y,
        (Style){thing->flips & TILE_FLIP_X ? FLIP_X : 0, place.width, place.height, tint});
}

static void draw_standing(const Scene *scene, const Thing *thing, ivec2s middle) {
    Rect place = thing->kind ? scene_tile_place(scene, thing->kind, middle) : figure_place(middle);
    scene_draw_portrait(scene, thing, place, WHITE);
}

static void draw_sparkle(const Scene *scene, ivec2s middle, uint32_t time) {
    enum { TWINKLE_MS = 480 };
    uint32_t luck = hash_number(time / TWINKLE_MS);
    int reach = 4 - abs((int)(time % TWINKLE_MS * 9 / TWINKLE_MS) - 4);
    ivec2s at = iv2(middle.x - 11 + (int)(luck % 22), middle.y - 14 + (int)(luck / 22 % 18));
    canvas_fill(scene->canvas, (Rect){at.x - reach, at.y, 2 * reach + 1, 1}, COLOUR_PAPER);
    canvas_fill(scene->canvas, (Rect){at.x, at.y - reach, 1, 2 * reach + 1}, COLOUR_PAPER);
}

// The living bob and look about, each in their own time, and hop when they are spoken to.
static void draw_living(const Scene *scene, Thing thing, ivec2s middle, uint32_t time) {
    const Explore *game = scene->game;
    int hop = game->ticks - game->spoke_at;
    bool speaks = explore_is_hearing(game, &thing);
    if (speaks ? scene->walker.x < middle.x : hash_number(time / 1900) % 2)
        thing.flips ^= TILE_FLIP_X;
    middle.y -= speaks && hop < HOP_TICKS ? hop * (HOP_TICKS - hop) / 8 : (int)(time / 450 % 2);
    draw_standing(scene, &thing, middle);
}

// A find hovers over a pedestal, which stays when it has gone.
static void draw_thing(const Scene *scene, const Thing *thing) {
    ivec2s middle = nearest_pixel(island_place(scene->island, thing->cell));
    uint32_t time = scene->frame->now + hash_place(thing->cell.x, thing->cell.y) % 100000;
    if (island_cell(scene->island, thing->cell).ground != GROUND_WATER) draw_shadow(scene, middle);
    if (thing->role == ROLE_FIND) {
        draw_figure(scene, scene_extra(scene, EXTRA_PEDESTAL), middle, false);
        middle.y -= HOVER + abs((int)(time / 220 % 4) - 2);
    }
    if (thing->role >= ROLE_VILLAGER) draw_living(scene, *thing, middle, time);
    else if (!explore_has_emptied(scene->game, thing)) {
        draw_standing(scene, thing, middle);
        if (thing->role <= ROLE_FIND) draw_sparkle(scene, middle, time);
    } else if (thing->role != ROLE_FIND) {
        int open = thing->role == ROLE_CHEST ? EXTRA_OPEN_CHEST : EXTRA_OPEN_TREASURE;
        draw_figure(scene, scene_extra(scene, open), middle, false);
    }
}

static ivec2s afloat(const Scene *scene, ivec2s middle) {
    return iv2(middle.x, middle.y + (int)(scene->frame->now / 520 % 2));
}

// The find that has just been taken, while the walker stands to show it off.
static const Thing *held_up(const Scene *scene) {
    const Explore *game = scene->game;
    const Thing *thing = island_thing_at(scene->island, game->speaker);
    bool is_fresh = game->was_given && game->ticks - game->spoke_at < HOLD_UP_TICKS;
    return is_fresh && !game->walker.left && thing && thing->role == ROLE_FIND ? thing : nullptr;
}

// The column and the row of the sheet.
static ivec2s pose_of(const Scene *scene, int row) {
    const Explore *game = scene->game;
    const Walker *walker = &game->walker;
    uint32_t now = scene->frame->now;
    if (game->is_won) return iv2(POSE_CHEER + (int)(now / 220 % 2), SPECIAL_ROW);
    if (held_up(scene)) return iv2(POSE_HOLD_UP, SPECIAL_ROW);
    if (walker->left > STRIDE / 3) return iv2(POSE_STEP + walker->steps % 2, row);
    if (walker->pushed && walker->pushed < WINCE_TICKS && walker->facing == SIDE_DOWN &&
        !game->is_listening)
        return iv2(POSE_WINCE, SPECIAL_ROW);
    return iv2(!walker->left && now % 3200 > 3040 ? POSE_BLINK : POSE_STAND, row);
}

static void draw_walker(const Scene *scene) {
    static const int rows[SIDE_COUNT] = {[SIDE_UP] = 1, [SIDE_RIGHT] = 2, [SIDE_LEFT] = 2};
    const Walker *walker = &scene->game->walker;
    int row = rows[walker->facing];
    bool mirrored = walker->facing == SIDE_LEFT;
    if (walker->boat != NONE) {
        draw_figure(scene, scene_extra(scene, EXTRA_SAILING + row), afloat(scene, scene->walker),
                    mirrored);
        return;
    }
    ivec2s middle = iv2(scene->walker.x, scene->walker.y - 4); // so that feet keep to a road
    ivec2s pose = pose_of(scene, row);
    const Thing *find = held_up(scene);
    if (find) draw_standing(scene, find, iv2(middle.x, middle.y - FIGURE_SIZE * 3 / 4));
    draw_shadow(scene, middle);
    draw_figure(scene, sheet_at(&scene->frame->art[SHEET_WALKER], pose.x, pose.y), middle,
                mirrored);
}

void scene_draw_figures(const Scene *scene, Rect cells) {
    const Explore *game = scene->game;
    const Island *island = scene->island;
    for (int i = 0; i < island->counts[ROLE_BOAT]; i++)
        if (i != game->walker.boat && rect_contains(cells, game->boats[i]))
            draw_standing(scene, &island->boats[i],
                          afloat(scene, nearest_pixel(island_place(island, game->boats[i]))));
    // In mid-step they are in front of both rows that they are between.
    int walker_row = floor_divide(scene->walker.y + (island->pitch.y - 1) / 2, island->pitch.y);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        scene_draw_cells(scene, (Rect){cells.x, y, cells.width, 1}, scene_draw_tall);
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const Thing *thing = island_thing_at(island, iv2(x, y));
            if (thing) draw_thing(scene, thing);
        }
        if (y == walker_row) draw_walker(scene);
    }
}
