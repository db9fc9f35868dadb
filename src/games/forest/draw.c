// The order of a frame, and all that stands on the ground from back to front.
#include "games/forest/scene.h"

#include "gfx/camera.h"
#include "gfx/depth.h"

enum { POSE_STAND, POSE_STEP, POSE_STRAIN = POSE_STEP + 2 };
enum { HERO_TICKS_PER_STEP = 6, MONSTER_TICKS_PER_STEP = 12 };
enum { SEE_THROUGH = 165, MOST_SHOWN_THROUGH = 16, MUSHROOM_SHOWN_WITHIN = 130 };
// Ferns stand this far forward, to cover the legs of anyone in their cell.
enum { FERN_DEPTH = 12 };

// An item of the depth list is its kind, plus KINDS times its index.
enum { ITEM_PROP, ITEM_MUSHROOM, ITEM_MONSTER, ITEM_HERO, KINDS };

typedef struct {
    Depth *items;
    int count;
    Pose shown[MOST_SHOWN_THROUGH]; // those whom a tree must not hide
    int shown_count;
} Lineup;

static void line_up(Lineup *lineup, const Scene *scene, int item, Pose pose, bool shows_through) {
    if (!pose.picture.width || !rect_overlaps(rect_grow(pose.picture, 8), scene->visible)) return;
    lineup->items[lineup->count++] = (Depth){pose.foot.y, item};
    if (shows_through && lineup->shown_count < MOST_SHOWN_THROUGH)
        lineup->shown[lineup->shown_count++] = pose;
}

static void list_by_depth(Lineup *lineup, const Scene *scene) {
    const Wood *wood = scene->wood;
    for (int i = 0; i < wood->prop_count; i++) {
        const Prop *prop = &wood->props[i];
        ivec2s foot = iv2(prop->foot.x, prop->foot.y + (prop->kind == PROP_FERN) * FERN_DEPTH);
        line_up(lineup, scene, ITEM_PROP + KINDS * i, (Pose){.foot = foot, prop->picture}, false);
    }
    lineup->shown[lineup->shown_count++] = scene->hero;
    for (int i = 0; i < wood->lair_count; i++)
        line_up(lineup, scene, ITEM_MONSTER + KINDS * i, scene->monsters[i], true);
    for (int i = 0; i < wood->spot_count; i++) {
        if (!scene->forest->mushrooms[i]) continue;
        Pose pose = mushroom_pose(wood, i);
        bool is_near =
            glms_vec2_distance(pose.place, scene->hero.place) < 2 * MUSHROOM_SHOWN_WITHIN;
        line_up(lineup, scene, ITEM_MUSHROOM + KINDS * i, pose, is_near && wood->rules->is_woods);
    }
    line_up(lineup, scene, ITEM_HERO, scene->hero, false);
    depth_sort(lineup->items, lineup->items + lineup->count, lineup->count);
}

static void draw_shadows(const Scene *scene, const Lineup *lineup) {
    for (const Depth *entry = lineup->items; entry < lineup->items + lineup->count; entry++) {
        int index = entry->item / KINDS;
        int kind = entry->item % KINDS;
        if (kind == ITEM_PROP) continue;
        if (kind == ITEM_MUSHROOM)
            forest_draw_shadow(scene->canvas, scene->frame, SHADOW_SMALL,
                               mushroom_pose(scene->wood, index).foot);
        else
            forest_draw_shadow(scene->canvas, scene->frame, SHADOW_MIDDLING,
                               kind == ITEM_HERO ? scene->hero.foot : scene->monsters[index].foot);
    }
}

// Rows face north-east, south-east, south-west and north-west.
static const Sprite *walker_sprite(const Sheet *sheet, ivec2s facing, int pose) {
    int row = facing.x > 0 ? facing.y > 0 : 2 + (facing.y < 0);
    return sheet_at(sheet, pose, row);
}

// A power flickers in its last second.
static bool shows(int ticks_left) {
    return ticks_left > FOREST_RATE || ticks_left / 6 % 2;
}

static Style hero_style(const Scene *scene) {
    const Forest *forest = scene->forest;
    if (forest->fate) return (Style){};
    if (shows(forest->veil)) return (Style){.tint = RGB(0x99ccff), .fade = 130};
    if (forest->hurt / 5 % 2) return (Style){.fade = 150};
    if (forest->poison) return (Style){.tint = RGB(0x9bdb55)};
    return (Style){.tint = hero_is_in_ferns(forest, scene->wood) ? RGB(0x9e9ab4) : WHITE};
}

static void draw_hero(const Scene *scene) {
    const Forest *forest = scene->forest;
    const Forest *before = scene->frame->previous;
    Rect at = scene->hero.picture;
    int pose = POSE_STEP + forest->hero.walked / HERO_TICKS_PER_STEP % 2;
    if (!forest->hero.walked || forest->fate == FINISHED) pose = POSE_STAND;
    if (forest_is_burning(forest, scene->wood) || (forest->fate && forest->fate != FINISHED) ||
        forest->hurt > FOREST_RATE)
        pose = POSE_STRAIN;
    const Sprite *sprite = walker_sprite(&scene->frame->art[SHEET_HERO], forest->hero.facing, pose);
    ivec2s lag = nearest_pixel(slant(glms_vec2_sub(before->hero.place, forest->hero.place)));
    for (int i = 2; i && shows(forest->haste); i--)
        canvas_styled(scene->canvas, sprite, at.x + i * lag.x, at.y + i * lag.y,
                      (Style){.tint = COLOUR_GOLD, .fade = 110 + 45 * i});
    // Crouching, to sneak or to hide, lowers all but the feet.
    bool crouches = scene->wood->rules->is_woods && !forest->is_noisy && !forest->veil &&
                    (forest->hero.walked || hero_is_in_ferns(forest, scene->wood));
    Style style = hero_style(scene);
    style.height = at.height - 5 * crouches;
    canvas_styled(scene->canvas, sprite, at.x, at.y + at.height - style.height, style);
}

static void draw_monster(const Scene *scene, int index) {
    const Monster *monster = &scene->forest->monsters[index];
    Rect at = scene->monsters[index].picture;
    ivec2s facing = monster->walker.facing;
    int pose = monster->walker.walked
                   ? POSE_STEP + monster->walker.walked / MONSTER_TICKS_PER_STEP % 2
                   : POSE_STAND;
    if (monster->charge) {
        facing =
            iv2(scene->hero.picture.x > at.x ? 1 : -1, scene->hero.picture.y + 16 > at.y ? 1 : -1);
        pose = POSE_STRAIN;
    }
    Style style = {.height = at.height};
    // Asleep, it faces away and breathes.
    if (monster->mood == RESTING && scene->wood->rules->is_woods) {
        facing.y = -1;
        style.height -= 3 + (int)(scene->frame->now / 700 % 2);
    }
    canvas_styled(scene->canvas, walker_sprite(&scene->frame->art[SHEET_MONSTER], facing, pose),
                  at.x, at.y + at.height - style.height, style);
}

static bool beam_crosses(const Scene *scene, Rect rect) {
    vec2s target = v2_from(rect_centre(scene->hero.picture));
    for (int i = 0; i < scene->wood->lair_count; i++) {
        vec2s eye = v2_from(rect_centre(scene->monsters[i].picture));
        if (scene->forest->monsters[i].charge &&
            sweep_point(eye, glms_vec2_sub(target, eye), rect_box(rect), &(Contact){}))
            return true;
    }
    return false;
}

// A tree thins as someone goes deeper behind its crown, and while a beam passes there.
static int prop_fade(const Scene *scene, const Lineup *lineup, const Prop *prop) {
    if (prop->kind != PROP_TREE && prop->kind != PROP_ROCK) return 0;
    Rect all = prop->picture;
    Rect crown = {all.x + all.width / 5, all.y, all.width * 3 / 5, all.height * 2 / 3};
    if (prop->kind == PROP_TREE && beam_crosses(scene, crown)) return SEE_THROUGH;
    int fade = 0;
    for (const Pose *pose = lineup->shown; pose < lineup->shown + lineup->shown_count; pose++) {
        Rect body = rect_grow(pose->picture, -4);
        Rect hidden = rect_intersect(crown, body);
        if (pose->foot.y < prop->foot.y && !rect_is_empty(hidden))
            fade += 3 * SEE_THROUGH * hidden.width * hidden.height / (body.width * body.height);
    }
    return int_min(fade, prop->kind == PROP_TREE ? SEE_THROUGH : SEE_THROUGH / 2);
}

static void draw_prop(const Scene *scene, const Lineup *lineup, const Prop *prop) {
    const Frame *frame = scene->frame;
    Colour tint = colour_fade(WHITE, 255 - prop_fade(scene, lineup, prop));
    if (!prop->tile) {
        canvas_styled(scene->canvas, frame->art[SHEET_TREES].sprites, prop->picture.x,
                      prop->picture.y, (Style){.tint = tint});
        return;
    }
    ivec2s offset = prop->tile->tileset->offset;
    map_draw_tile(scene->canvas, frame->level, prop->tile, prop->flips,
                  rect_move(prop->picture, -offset.x, -offset.y), tint, frame->now);
}

static void draw_mushroom(const Scene *scene, int spot) {
    Rect at = mushroom_pose(scene->wood, spot).picture;
    const Sheet *sheet = &scene->frame->art[SHEET_MUSHROOMS];
    canvas_sprite(scene->canvas, &sheet->sprites[scene->forest->mushrooms[spot] - 1], at.x, at.y);
}

static void draw_items(const Scene *scene, const Lineup *lineup) {
    for (const Depth *entry = lineup->items; entry < lineup->items + lineup->count; entry++) {
        int index = entry->item / KINDS;
        switch (entry->item % KINDS) {
        case ITEM_PROP: draw_prop(scene, lineup, &scene->wood->props[index]); break;
        case ITEM_MUSHROOM: draw_mushroom(scene, index); break;
        case ITEM_MONSTER: draw_monster(scene, index); break;
        default: draw_hero(scene); break;
        }
    }
}

static void pose_walkers(Scene *scene) {
    const Frame *frame = scene->frame;
    const Forest *before = frame->previous;
    const Forest *forest = scene->forest;
    const Wood *wood = scene->wood;
    scene->hero = pose_at(wood, &wood->rules->hero,
                          frame_between(frame, before->hero.place, forest->hero.place));
    for (int i = 0; i < wood->lair_count; i++)
        scene->monsters[i] = pose_at(wood, &wood->rules->monster,
                                     frame_between(frame, before->monsters[i].walker.place,
                                                   forest->monsters[i].walker.place));
}

// In the dark, what monsters watch is drawn over the darkness. In the woods, nothing hides a laser.
void forest_draw(Canvas *canvas, const Frame *frame) {
    const Wood *wood = wood_of(frame->level);
    Scene scene = {canvas, frame, frame->state, wood};
    pose_walkers(&scene);
    Rect all = wood_extent(wood);
    ivec2s focus = rect_centre(rect_move(scene.hero.picture, -all.x, -all.y));
    ivec2s camera = camera_centred(focus, frame->view, iv2(all.width, all.height));
    Viewport screen = canvas_shift(canvas, -all.x - camera.x, -all.y - camera.y);
    scene.visible = canvas_visible(canvas);
    Lineup lineup = {frame->scratch};
    list_by_depth(&lineup, &scene);

    bool is_dark = wood->hour->lantern;
    forest_draw_ground(&scene);
    draw_shadows(&scene, &lineup);
    if (!is_dark) forest_draw_senses(&scene);
    if (!wood->rules->is_woods) forest_draw_lasers(&scene);
    draw_items(&scene, &lineup);
    forest_draw_light(&scene);
    if (is_dark) forest_draw_senses(&scene);
    if (wood->rules->is_woods) forest_draw_lasers(&scene);
    effects_draw(frame->effects, canvas, 1.0F / UNITS_PER_PIXEL, frame->now);
    if (frame->debugs) forest_draw_debug(&scene);

    Viewport world = canvas->viewport;
    canvas->viewport = screen;
    forest_draw_hud(&scene);
    // Warnings and arrows go over the minimap and the signs.
    canvas->viewport = world;
    canvas_clip(canvas, scene_below_hud(&scene));
    forest_draw_pointers(&scene);
    forest_draw_marks(&scene);
    canvas->viewport = screen;
}
