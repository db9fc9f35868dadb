// Finds what stands in a level. A thing is an object of a known class or, in the woods, such a
// tile. There it takes the middle of its cell, so the grid tells exactly where one can walk.
#include "games/forest/wood.h"

#include "base/containers.h"
#include "base/string.h"
#include "map/fields.h"
#include "map/grid.h"

// The first are in the order of PropKind, from 1.
#define THING_WORDS \
    "tree rock log fern mushroom haste veil poison start monster sentry sleeper sign"

// clang-format off
typedef enum {
    SCENERY, TREE, ROCK, LOG, FERN, MUSHROOM, HASTE, VEIL, POISON, START, MONSTER, SENTRY, SLEEPER, SIGN,
} Class;
// clang-format on

// How much less than its cell an obstacle takes. Nobody fits through the gap that two leave.
#define OBSTACLE_INSET 8.0F
#define WATER_INSET 4.0F

enum { PACING_CELLS = 4, MOST_THINGS = 65536 };

static const Shape field_tree = {{{128, 128}}, {{{-64 / 6.0F, -128 / 6.0F}}, {{64 / 6.0F, 0}}}};

typedef struct {
    const char *name; // of its class
    Class class;
    vec2s place;
    const TileKind *tile;
    Tile flips;
    const Node *node;
    const MapObject *object; // or nullptr
    bool is_hidden;          // it still acts, but a prop is not drawn
} Thing;

typedef struct {
    Wood *wood;
    Map *level;
    Thing *things;
    Error *error;
} Census;

static Class class_named(const char *name) {
    return (Class)(string_find_word(name, THING_WORDS) + 1);
}

static const char *name_of(const MapObject *object) {
    return *object->type ? object->type : object->name;
}

static Class class_of(const MapObject *object) {
    return class_named(name_of(object));
}

bool wood_takes_object(const MapObject *object) {
    return class_of(object) != SCENERY;
}

// Tiled's unit on an isometric map is a pixel of a cell's height.
static vec2s middle_of_cell(const Wood *wood, Point point) {
    float side = wood->obstacles.cell;
    vec2s cell = glms_vec2_scale(v2((float)point.x, (float)point.y), UNITS_PER_PIXEL / side);
    return v2((floorf(cell.x) + 0.5F) * side, (floorf(cell.y) + 0.5F) * side);
}

static vec2s place_of(const Wood *wood, const MapObject *object, int point) {
    Point at = object->position;
    if (!wood->rules->is_woods)
        return glms_vec2_scale(v2(box_centre(object->box).x, object->box.max.y), UNITS_PER_PIXEL);
    // A tile that is snapped to the grid stands on its cell's bottom corner.
    Point shift = object->tile ? (Point){-1, -1} : (Point){object->size.x / 2, object->size.y / 2};
    if (object->point_count) shift = object->points[point];
    return middle_of_cell(wood, (Point){at.x + shift.x, at.y + shift.y});
}

static void gather_objects(Census *census) {
    const Map *level = census->level;
    for (const MapObject *object = level->objects; object < level->objects + level->object_count;
         object++)
        if (wood_takes_object(object))
            arrput(census->things,
                   ((Thing){name_of(object), class_of(object), place_of(census->wood, object, 0),
                            object->tile, object->flips, object->node, object, !object->visible}));
}

static Box cell_box(const Wood *wood, vec2s middle, float inset) {
    return box_grow((Box){middle, middle}, wood->obstacles.cell / 2 - inset);
}

static void block(Census *census, vec2s middle, float inset, unsigned holds) {
    Wood *wood = census->wood;
    if (!(*wood_cell(wood, middle) & CELL_BLOCKED))
        obstacles_add(&wood->obstacles, &census->level->arena, cell_box(wood, middle, inset),
                      STOPS_FEET);
    *wood_cell(wood, middle) |= (uint8_t)(CELL_BLOCKED | holds);
}

// Once a layer has one thing on it, its other tiles stand up too.
static void gather_tiles(Census *census, int index) {
    const Map *level = census->level;
    const Layer *layer = &level->layers[index];
    size_t before = arrlenu(census->things);
    for (int i = 0; i < level->area.width * level->area.height; i++) {
        ivec2s cell = iv2(i % level->area.width, i / level->area.width);
        Tile tile = cells_get(&layer->cells, cell.x, cell.y);
        const TileKind *kind = map_kind(level, tile);
        if (!kind) continue;
        const char *name = field_class(kind->node, "");
        Thing thing = {name, class_named(name), wood_cell_centre(census->wood, cell), kind,
                       tile, layer->node,       .is_hidden = !layer->visible};
        if (!thing.class && layer_traits(level, layer, tile) & TRAIT_SOLID)
            block(census, thing.place, WATER_INSET, CELL_WATER);
        census->wood->stands[index] |= thing.class != SCENERY;
        arrput(census->things, thing);
    }
    if (!census->wood->stands[index]) arrsetlen(census->things, before);
}

static bool fail_at(const Census *census, const Thing *thing, ErrorKind kind, const char *cause) {
    const Wood *wood = census->wood;
    vec2s cell = glms_vec2_divs(thing->place, wood->obstacles.cell);
    if (!wood->rules->is_woods)
        return node_fail(thing->node, census->error, kind, "the %s %s", thing->name, cause);
    return node_fail(thing->node, census->error, kind, "the %s at cell (%.0f, %.0f) %s",
                     thing->name, floorf(cell.x), floorf(cell.y), cause);
}

static const Shape *shape_of(const ForestRules *rules, Class class) {
    if (class == START) return &rules->hero;
    if (class >= MONSTER && class <= SLEEPER) return &rules->monster;
    return class == TREE && !rules->is_woods ? &field_tree : &rules->mushroom;
}

static bool check_bounds(const Census *census, const Thing *thing) {
    const Wood *wood = census->wood;
    if (wood->rules->is_woods)
        return box_overlaps((Box){thing->place, thing->place}, wood->ground) ||
               fail_at(census, thing, ERROR_DATA, "is outside the map");
    if (thing->class != TREE && thing->class != MUSHROOM && thing->class != START &&
        thing->class != MONSTER)
        return fail_at(census, thing, ERROR_DATA, "belongs on an isometric map");
    vec2s confined = wood_confine(wood, shape_of(wood->rules, thing->class), thing->place);
    return glms_vec2_eqv(thing->place, confined) ||
           fail_at(census, thing, ERROR_DATA, "must be wholly within the top left 400x300 pixels");
}

// The field's trunks are not on its grid. A mushroom there may grow against one.
static bool is_obstructed(const Wood *wood, const Thing *thing) {
    if (wood->rules->is_woods) return *wood_cell(wood, thing->place) & CELL_BLOCKED;
    Box feet = footprint(shape_of(wood->rules, thing->class), thing->place);
    return thing->class != MUSHROOM &&
           obstacles_sweep(&wood->obstacles, STOPS_FEET, feet, v2(0, 0), &(Meeting){});
}

static bool check_footing(const Census *census, const Thing *thing) {
    return check_bounds(census, thing) &&
           (!is_obstructed(census->wood, thing) ||
            fail_at(census, thing, ERROR_DATA, "is in water or in an obstacle"));
}

// In the woods a picture is centred on its cell, and is as high up as Tiled draws a tile there.
static Rect picture_of(const Census *census, const Thing *thing, ivec2s foot) {
    if (thing->is_hidden) return (Rect){};
    ivec2s size = nearest_pixel(glms_vec2_divs(field_tree.size, UNITS_PER_PIXEL));
    if (census->wood->rules->is_woods && thing->tile) {
        size = grid_tile_size(&census->level->grid, thing->tile);
        foot.y += census->level->grid.cell.y / 2 + thing->tile->tileset->offset.y;
    }
    return (Rect){foot.x - size.x / 2, foot.y - size.y, size.x, size.y};
}

static bool add_prop(Census *census, const Thing *thing) {
    Wood *wood = census->wood;
    Arena *arena = &census->level->arena;
    Class class = thing->class == SIGN ? SCENERY : thing->class;
    if (!thing->tile && class != TREE)
        return !class || fail_at(census, thing, ERROR_DATA, "must be a tile");
    ivec2s foot = wood_pixel(wood, thing->place);
    wood->props[wood->prop_count++] =
        (Prop){picture_of(census, thing, foot), foot, thing->tile, thing->flips, (PropKind)class};
    if (!wood->rules->is_woods) {
        obstacles_add(&wood->obstacles, arena, footprint(&field_tree, thing->place),
                      STOPS_FEET | STOPS_SIGHT);
        return true;
    }
    if (class == FERN) *wood_cell(wood, thing->place) |= CELL_FERN;
    else if (class) block(census, thing->place, OBSTACLE_INSET, 0);
    // Sight is stopped by all of the cell, so that a row of trees has no chinks.
    if (class == TREE || class == ROCK)
        obstacles_add(&wood->obstacles, arena, cell_box(wood, thing->place, -0.5F), STOPS_SIGHT);
    return true;
}

static bool add_spot(Census *census, const Thing *thing) {
    static const MushroomKind kinds[] = {MUSHROOM_HEALING, MUSHROOM_HASTE, MUSHROOM_VEIL,
                                         MUSHROOM_POISON};
    Wood *wood = census->wood;
    if (wood->spot_count == MOST_MUSHROOMS)
        return fail_at(census, thing, ERROR_LIMIT, "is over the limit of 256 mushrooms");
    wood->spots[wood->spot_count++] = (Spot){thing->place, kinds[thing->class - MUSHROOM]};
    return true;
}

static vec2s furthest_along(const Wood *wood, vec2s from, ivec2s way) {
    ivec2s cell = wood_cell_at(wood, from);
    PathGrid grid = wood_grid(wood, CELL_BLOCKED | CELL_FERN);
    for (int i = 0; i < PACING_CELLS && paths_is_open(grid, iv2(cell.x + way.x, cell.y + way.y));
         i++)
        cell = iv2(cell.x + way.x, cell.y + way.y);
    return wood_cell_centre(wood, cell);
}

// With no route of its own, a monster paces along the axis that has more room.
static void plan_pacing(const Wood *wood, vec2s *points) {
    float longest = -1;
    for (int axis = 0; axis < 2; axis++) {
        vec2s ahead = furthest_along(wood, points[0], iv2(!axis, axis));
        vec2s behind = furthest_along(wood, points[0], iv2(-!axis, -axis));
        if (glms_vec2_distance(ahead, behind) <= longest) continue;
        longest = glms_vec2_distance(ahead, behind);
        points[1] = ahead;
        points[2] = behind;
    }
}

static bool add_lair(Census *census, Thing thing) {
    static const vec2s gazes[] = {{{1, 0}}, {{0, 1}}, {{-1, 0}}, {{0, -1}}};
    Wood *wood = census->wood;
    const MapObject *object = thing.object;
    bool roams = thing.class == MONSTER && wood->rules->is_woods;
    int drawn = roams && object ? object->point_count : 0;
    if (wood->lair_count == MOST_MONSTERS || drawn > MOST_WAYPOINTS)
        return fail_at(census, &thing, ERROR_LIMIT,
                       "is over the limit of 64 monsters, of 256 points each");
    Lair lair = {.count = drawn ? drawn : 1 + 2 * roams,
                 .gaze = gazes[property_choice(thing.node, "faces", "se sw nw ne", census->error)],
                 .goes_round = !drawn || object->shape == OBJECT_POLYGON,
                 .sleeps = thing.class == SLEEPER || !wood->rules->is_woods};
    vec2s *points = arena_new(&census->level->arena, (size_t)lair.count, sizeof *points);
    points[0] = thing.place;
    if (roams && !drawn) plan_pacing(wood, points);
    for (int i = 1; i < drawn; i++) {
        thing.place = points[i] = place_of(wood, object, i);
        if (!check_footing(census, &thing)) return false;
    }
    lair.points = points;
    wood->lairs[wood->lair_count++] = lair;
    return !census->error->kind;
}

static bool add_still(Census *census, const Thing *thing) {
    Wood *wood = census->wood;
    if (thing->class > FERN && thing->class != SIGN) return true;
    const char *text =
        thing->object ? property_text(object_property(thing->object, "text")) : nullptr;
    if (thing->class == SIGN && text && *text)
        wood->signs[wood->sign_count++] = (Sign){thing->place, text};
    return check_bounds(census, thing) && add_prop(census, thing);
}

static bool add_living(Census *census, const Thing *thing) {
    if (thing->class <= FERN || thing->class == SIGN) return true;
    if (!check_footing(census, thing)) return false;
    if (thing->class <= POISON) return add_spot(census, thing);
    return thing->class == START || add_lair(census, *thing);
}

static const Thing *find(const Census *census, Class first, Class last, const char *word) {
    for (ptrdiff_t i = 0; i < arrlen(census->things); i++)
        if (census->things[i].class >= first && census->things[i].class <= last)
            return &census->things[i];
    node_fail(map_root(census->level), census->error, ERROR_DATA,
              "the level has no %s; add an object whose class (or type) is \"%s\"", word, word);
    return nullptr;
}

static bool settle(Census *census) {
    Wood *wood = census->wood;
    Arena *arena = &census->level->arena;
    size_t count = arrlenu(census->things);
    if (count > MOST_THINGS)
        return node_fail(map_root(census->level), census->error, ERROR_LIMIT,
                         "the level is over the limit of %d things that stand", MOST_THINGS);
    const Thing *start = find(census, START, START, "start");
    if (!start || !find(census, MUSHROOM, VEIL, "mushroom")) return false;
    wood->start = start->place;
    wood->props = arena_new(arena, count, sizeof(Prop));
    wood->signs = arena_new(arena, (size_t)census->level->object_count, sizeof(Sign));
    wood->spots = arena_new(arena, MOST_MUSHROOMS, sizeof(Spot));
    wood->lairs = arena_new(arena, MOST_MONSTERS, sizeof(Lair));
    for (size_t i = 0; i < count; i++)
        if (!add_still(census, &census->things[i])) return false;
    for (size_t i = 0; i < count; i++)
        if (!add_living(census, &census->things[i])) return false;
    return true;
}

bool wood_populate(Wood *wood, Map *level, Error *error) {
    Census census = {wood, level, .error = error};
    wood->stands = arena_new(&level->arena, (size_t)level->layer_count, sizeof(bool));
    for (int i = 0; i < level->layer_count && wood->rules->is_woods; i++)
        if (level->layers[i].kind == LAYER_TILES && arrlen(census.things) <= MOST_THINGS)
            gather_tiles(&census, i);
    gather_objects(&census);
    bool is_sound = settle(&census);
    arrfree(census.things);
    return is_sound;
}
