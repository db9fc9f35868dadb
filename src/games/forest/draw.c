#include "games/forest/state.h"

#include "base/hash.h"
#include "games/forest/hud.h"
#include "gfx/camera.h"
#include "gfx/depth.h"
#include "gfx/shapes.h"
#include "play/debug.h"

#define GRASS RGB(0x3d6646) // wherever a level has no ground
#define SHADOW colour_fade(RGB(0x12292e), 100)

enum { POSE_STAND, POSE_STEP, POSE_STRAIN = POSE_STEP + 2 };
enum { HERO_TICKS_PER_STEP = 5, MONSTER_TICKS_PER_STEP = 12 };
enum { PLANT_SPACING = 26, SEE_THROUGH = 150 };
// In the depth list, any other item is one of the level's objects.
enum { ITEM_HERO = -1, ITEM_MONSTER = -2 };

typedef struct {
    const Frame *frame;
    const Forest *forest;
    Rect hero, monster; // where their sprites are, in pixels
} Scene;

static Rect to_pixels(Shape shape, vec2s position) {
    ivec2s corner = forest_pixel(position);
    ivec2s size = forest_pixel(shape.size);
    return (Rect){corner.x, corner.y, size.x, size.y};
}

static int bottom_of(Rect rect) {
    return rect.y + rect.height;
}

static Rect item_rect(const Scene *scene, int item) {
    if (item < 0) return item == ITEM_HERO ? scene->hero : scene->monster;
    Shape shape = scene->forest->mushrooms[item] ? forest_rules.mushroom : forest_rules.tree;
    return to_pixels(shape, forest_place(shape, &scene->frame->level->objects[item]));
}

// Lists all that stands on the ground, from back to front, and returns how many there are.
static int list_by_depth(const Scene *scene, Depth *list) {
    const Map *level = scene->frame->level;
    int count = 0;
    for (const MapObject *tree = NULL; (tree = map_next_object(level, "tree", tree));)
        list[count++].item = (int32_t)(tree - level->objects);
    for (int i = 0; i < level->object_count; i++)
        if (scene->forest->mushrooms[i]) list[count++].item = i;
    list[count++].item = ITEM_MONSTER;
    list[count++].item = ITEM_HERO;
    for (int i = 0; i < count; i++)
        list[i].depth = bottom_of(item_rect(scene, list[i].item));
    depth_sort(list, list + count, count);
    return count;
}

static void draw_plants(Canvas *canvas, const Sheet *plants) {
    Rect visible = canvas_visible(canvas);
    for (int y = visible.y / PLANT_SPACING - 1; y * PLANT_SPACING < bottom_of(visible); y++)
        for (int x = visible.x / PLANT_SPACING - 1; x * PLANT_SPACING < visible.x + visible.width;
             x++) {
            uint32_t luck = hash_place(x, y);
            if (luck % 3) continue;
            canvas_sprite(canvas, &plants->sprites[(luck >> 8) % (uint32_t)plants->count],
                          x * PLANT_SPACING + (int)(luck >> 16 & 15),
                          y * PLANT_SPACING + (int)(luck >> 24 & 15));
        }
}

// The light is from the upper left, so shadows lie a little to the right.
static void draw_shadow(Canvas *canvas, Rect sprite) {
    int width = sprite.width * (sprite.width > 32 ? 5 : 7) / 8;
    int height = width / 3 + 1;
    shape_ellipse(canvas,
                  (Rect){sprite.x + (sprite.width - width) / 2 + width / 10,
                         bottom_of(sprite) - height * 2 / 3, width, height},
                  SHADOW);
}

static void draw_laser(Canvas *canvas, const Scene *scene) {
    static const Colour glow[] = {RGB(0xf6f3ee), RGB(0xf8755a), RGB(0xdc3c42)};
    ivec2s eye = rect_centre(scene->monster);
    ivec2s target = rect_centre(scene->hero);
    int reach = 1 + (int)(scene->frame->now / 70 % 2);
    for (int dy = -reach; dy <= reach; dy++)
        shape_line(canvas, iv2(eye.x, eye.y + dy), iv2(target.x, target.y + dy), glow[abs(dy)]);
}

// Rows face north-east, south-east, south-west and north-west.
static const Sprite *walker_sprite(const Sheet *sheet, ivec2s facing, int pose) {
    int row = facing.x > 0 ? facing.y > 0 : 2 + (facing.y < 0);
    return sheet_at(sheet, pose, row);
}

static const Sprite *hero_sprite(const Scene *scene) {
    const Forest *forest = scene->forest;
    int pose = POSE_STEP + forest->hero.walked / HERO_TICKS_PER_STEP % 2;
    if (!forest->hero.walked || forest->fate == FINISHED) pose = POSE_STAND;
    if (forest->monster.firing || forest->fate == CAUGHT) pose = POSE_STRAIN;
    return walker_sprite(&scene->frame->art[SHEET_HERO], forest->hero.facing, pose);
}

static const Sprite *monster_sprite(const Scene *scene) {
    const Monster *monster = &scene->forest->monster;
    const Sheet *sheet = &scene->frame->art[SHEET_MONSTER];
    if (monster->firing) {
        ivec2s towards_hero = iv2(scene->hero.x > scene->monster.x ? 1 : -1,
                                  scene->hero.y > scene->monster.y ? 1 : -1);
        return walker_sprite(sheet, towards_hero, POSE_STRAIN);
    }
    int step = POSE_STEP + monster->walker.walked / MONSTER_TICKS_PER_STEP % 2;
    return walker_sprite(sheet, monster->walker.facing,
                         monster->pursuit == RESTING ? POSE_STAND : step);
}

// How much of a walker is behind a tree's crown, in pixels.
static int hidden_by(Rect crown, Rect tree, Rect walker) {
    Rect hidden = rect_intersect(crown, rect_grow(walker, -4));
    if (bottom_of(walker) >= bottom_of(tree) || rect_is_empty(hidden)) return 0;
    return hidden.width * hidden.height;
}

static bool beam_crosses(const Scene *scene, Rect rect) {
    if (!scene->forest->monster.firing) return false;
    vec2s eye = v2_from(rect_centre(scene->monster));
    vec2s target = v2_from(rect_centre(scene->hero));
    Box box = box_at(v2_from(iv2(rect.x, rect.y)), v2_from(iv2(rect.width, rect.height)));
    Contact contact;
    return sweep_point(eye, glms_vec2_sub(target, eye), box, &contact);
}

// A tree thins as someone goes deeper behind its crown, and while the beam passes there.
static int tree_fade(const Scene *scene, Rect tree) {
    Rect crown = {tree.x + tree.width / 5, tree.y, tree.width * 3 / 5, tree.height * 2 / 3};
    if (beam_crosses(scene, crown)) return SEE_THROUGH;
    int hidden = hidden_by(crown, tree, scene->hero) + hidden_by(crown, tree, scene->monster);
    return int_min(hidden * 2 / 3, SEE_THROUGH);
}

// A tree that is not a tile object takes our first picture.
static void draw_tree(Canvas *canvas, const Scene *scene, const MapObject *tree, Rect rect) {
    const Frame *frame = scene->frame;
    Colour tint = colour_fade(WHITE, 255 - tree_fade(scene, rect));
    if (tree->tile)
        map_draw_tile(canvas, frame->level, tree->tile, tree->flips, rect, tint, frame->now);
    else
        canvas_styled(canvas, frame->art[SHEET_TREES].sprites, rect.x, rect.y,
                      (Style){.tint = tint});
}

static void draw_item(Canvas *canvas, const Scene *scene, int item) {
    const Sheet *mushrooms = &scene->frame->art[SHEET_MUSHROOMS];
    Rect rect = item_rect(scene, item);
    if (item == ITEM_HERO) canvas_sprite(canvas, hero_sprite(scene), rect.x, rect.y);
    else if (item == ITEM_MONSTER) canvas_sprite(canvas, monster_sprite(scene), rect.x, rect.y);
    else if (scene->forest->mushrooms[item])
        canvas_sprite(canvas, &mushrooms->sprites[scene->forest->mushrooms[item] - 1], rect.x,
                      rect.y);
    else draw_tree(canvas, scene, &scene->frame->level->objects[item], rect);
}

static bool is_in_play(const MapObject *object) {
    return object_is(object, "tree") || object_is(object, "mushroom") ||
           object_is(object, "start") || object_is(object, "monster");
}

static void draw_snores(Canvas *canvas, const Scene *scene) {
    Pen pen = theme_pen(scene->frame->theme, COLOUR_PAPER, ALIGN_LEFT);
    for (uint32_t i = 0; i < 2; i++) {
        int risen = (int)((scene->frame->now / 130 + i * 8) % 16);
        text_draw(canvas, pen, scene->monster.x + 24 + risen / 2, scene->monster.y - 4 - risen,
                  risen < 8 ? "z" : "Z");
    }
}

// On a screen too small for the whole field, an arrow at the edge points to each mushroom beyond.
static void point_to_mushrooms(Canvas *canvas, const Scene *scene) {
    Rect view = canvas_visible(canvas);
    Rect seen = {view.x, view.y + FOREST_HUD_HEIGHT, view.width, view.height - FOREST_HUD_HEIGHT};
    Rect inner = rect_grow(seen, -ICON_SIZE / 2);
    for (int i = 0; i < scene->frame->level->object_count; i++) {
        if (!scene->forest->mushrooms[i]) continue;
        ivec2s place = rect_centre(item_rect(scene, i));
        if (rect_contains(seen, place)) continue;
        ivec2s at = iv2(int_clamp(place.x, inner.x, inner.x + inner.width),
                        int_clamp(place.y, inner.y, bottom_of(inner)));
        Icon arrow = place.x < at.x ? ICON_LEFT : ICON_RIGHT;
        if (place.x == at.x) arrow = place.y < at.y ? ICON_UP : ICON_DOWN;
        theme_draw_pointer(scene->frame->theme, canvas, arrow, at);
    }
}

static void draw_footprints(Canvas *canvas, const Frame *frame) {
    const Forest *forest = frame->state;
    const ForestRules *rules = &forest_rules;
    float scale = 1.0F / UNITS_PER_PIXEL;
    for (int i = 0; i < frame->level->object_count; i++) {
        const MapObject *object = &frame->level->objects[i];
        bool is_tree = object_is(object, "tree");
        Shape shape = is_tree ? rules->tree : rules->mushroom;
        if (is_tree || forest->mushrooms[i])
            debug_box(canvas, footprint(shape, forest_place(shape, object)), scale,
                      is_tree ? DEBUG_SOLID : DEBUG_WANTED);
    }
    debug_box(canvas, footprint(rules->monster, forest->monster.walker.position), scale,
              DEBUG_HARMFUL);
    debug_box(canvas, footprint(rules->hero, forest->hero.position), scale, DEBUG_PLAYER);
}

void forest_draw(Canvas *canvas, const Frame *frame) {
    const Forest *forest = frame->state;
    const Forest *before = frame->previous;
    vec2s hero = frame_between(frame, before->hero.position, forest->hero.position);
    vec2s monster =
        frame_between(frame, before->monster.walker.position, forest->monster.walker.position);
    Scene scene = {frame, forest, to_pixels(forest_rules.hero, hero),
                   to_pixels(forest_rules.monster, monster)};
    Depth *list = frame->scratch;
    int count = list_by_depth(&scene, list);

    ivec2s field = forest_pixel(forest_rules.field);
    ivec2s camera = camera_centred(rect_centre(scene.hero), frame->view, field);
    Viewport screen = canvas_shift(canvas, -camera.x, -camera.y);
    canvas_clear(canvas, GRASS);
    map_draw(canvas, frame->level, frame_look(frame, is_in_play));
    draw_plants(canvas, &frame->art[SHEET_PLANTS]);
    for (int i = 0; i < count; i++)
        draw_shadow(canvas, item_rect(&scene, list[i].item));
    if (forest->monster.firing) draw_laser(canvas, &scene);
    for (int i = 0; i < count; i++)
        draw_item(canvas, &scene, list[i].item);
    if (forest->monster.pursuit == RESTING) draw_snores(canvas, &scene);
    effects_draw(frame->effects, canvas, 1.0F / UNITS_PER_PIXEL, frame->now);
    point_to_mushrooms(canvas, &scene);
    if (frame->debugs) draw_footprints(canvas, frame);

    canvas->viewport = screen;
    forest_draw_hud(canvas, frame);
}
