// What the forest makes of a map.
//
// Play happens on the ground, whose axes are the map's: the screen's on an orthogonal map, and the
// two diagonals on an isometric one. So boxes, sliding and sight are the same in both. Lengths are
// units, two to a pixel, and the place of anything is where it stands.
#pragma once

#include "physics/obstacles.h"
#include "physics/paths.h"
#include "play/game.h"

enum { UNITS_PER_PIXEL = 2, MOST_MUSHROOMS = 256, MOST_MONSTERS = 64, MOST_WAYPOINTS = 256 };

// In the order of their pictures, from 1.
typedef enum {
    MUSHROOM_NONE,
    MUSHROOM_HEALING,
    MUSHROOM_HASTE,
    MUSHROOM_VEIL,
    MUSHROOM_CEP, // only in the classic rules, where the first four are all alike
    MUSHROOM_POISON,
} MushroomKind;

// What a cell holds.
enum { CELL_BLOCKED = 1, CELL_FERN = 2, CELL_WATER = 4 };

typedef struct {
    vec2s size;    // of its picture, in units of the screen
    Box footprint; // from where it stands
} Shape;

// What a difficulty changes. Times are ticks.
typedef struct {
    int pace;    // of monsters, in percent
    float sight; // how far they see
    int notice;  // how long they take to be sure, at the edge of their sight
    int warning; // before the laser fires
    int bite;    // the health that a touch takes
} Temper;

typedef struct {
    Shape hero, monster, mushroom;
    // In percent of the speed options.
    int hero_pace, patrol_pace, chase_pace;
    Temper tempers[3];
    int mushroom_percent; // the chance that one grows at a place; zero for each as it is placed
    int healing, top_health;
    int burst, reload; // of the laser, in ticks; zero for no end to it
    // The woods are isometric. There, mushrooms have powers, walkers slide along what they meet,
    // and monsters patrol and find their way. Otherwise the field is the classic one.
    bool is_woods;
} ForestRules;

typedef enum { PROP_SCENERY, PROP_TREE, PROP_ROCK, PROP_LOG, PROP_FERN } PropKind;

// Something that stands still.
typedef struct {
    Rect picture; // in the map's pixels
    ivec2s foot;
    const TileKind *tile; // or nullptr, for our first tree
    Tile flips;
    PropKind kind;
} Prop;

typedef struct {
    vec2s place;
    MushroomKind kind;
} Spot;

typedef struct {
    vec2s place;
    const char *text;
} Sign;

// Where a monster lives. With one point it is a sentry, or else asleep.
typedef struct {
    const vec2s *points;
    int count;
    vec2s gaze; // at the start
    bool goes_round, sleeps;
} Lair;

typedef struct {
    Colour light; // tints the wood, or what the lantern reaches
    Colour dark;  // tints what it does not
    int lantern;  // half its width, in pixels, or zero
} Hour;

typedef struct {
    const ForestRules *rules;
    Box ground;
    float origin; // of an isometric map's top corner, across the screen
    Rect bounds;  // in pixels
    Obstacles obstacles;
    uint8_t *cells; // on the obstacles' grid
    vec2s start;
    Prop *props;
    Spot *spots;
    Sign *signs;
    Lair *lairs;
    int prop_count, spot_count, sign_count, lair_count;
    bool *stands; // for each layer, whether its tiles are among the props
    const Hour *hour;
    const Tune *tune;
    Sprite minimap; // only of the woods
    Sprite baked;   // the ground, if it has been painted once and for all
} Wood;

extern const ForestRules forest_classic_rules, forest_woods_rules;
extern const Hour forest_hours[];
extern const Tune forest_tunes[];

// In the order of forest_hours.
#define HOUR_WORDS "noon dawn morning afternoon sunset dusk twilight night"

bool forest_accepts(Map *level, Error *error);

// For that: finds all that stands in the level, and then draws it small.
bool wood_populate(Wood *wood, Map *level, Error *error);
void wood_make_minimap(Wood *wood, Map *level);
// Whether the game, rather than the map, draws an object.
bool wood_takes_object(const MapObject *object);

static inline const Wood *wood_of(const Map *level) {
    return level->notes;
}

// A way across the ground of the woods, as it goes on the screen: two across for one down.
static inline vec2s slant(vec2s way) {
    return v2(way.x - way.y, (way.x + way.y) / 2);
}

// In units.
static inline vec2s wood_on_screen(const Wood *wood, vec2s place) {
    return wood->rules->is_woods ? glms_vec2_add(slant(place), v2(wood->origin, 0)) : place;
}

static inline ivec2s wood_pixel(const Wood *wood, vec2s place) {
    return nearest_pixel(glms_vec2_divs(wood_on_screen(wood, place), UNITS_PER_PIXEL));
}

static inline PathGrid wood_grid(const Wood *wood, unsigned blocking) {
    return (PathGrid){wood->obstacles.size, wood->cells, blocking};
}

static inline ivec2s wood_cell_at(const Wood *wood, vec2s place) {
    return obstacles_cell_at(&wood->obstacles, place);
}

static inline uint8_t *wood_cell(const Wood *wood, vec2s place) {
    return &wood->cells[paths_index(wood_grid(wood, 0), wood_cell_at(wood, place))];
}

static inline vec2s wood_cell_centre(const Wood *wood, ivec2s cell) {
    return glms_vec2_scale(glms_vec2_adds(v2_from(cell), 0.5F), wood->obstacles.cell);
}

static inline Box footprint(const Shape *shape, vec2s place) {
    return box_move(shape->footprint, place);
}

// A good mushroom of the woods is picked in passing, but never from beyond its cell, which
// could be through the chink between two trunks. Poison must be trodden on.
static inline Box mushroom_reach(const Wood *wood, int spot) {
    const ForestRules *rules = wood->rules;
    Box reach = footprint(&rules->mushroom, wood->spots[spot].place);
    if (wood->spots[spot].kind == MUSHROOM_POISON) return box_grow(reach, -12);
    float room =
        wood->obstacles.cell / 2 - rules->hero.footprint.max.x - rules->mushroom.footprint.max.x;
    return rules->is_woods && room < 0 ? box_grow(reach, room) : reach;
}

// The top left of its picture, as the classic rules count a position.
static inline vec2s shape_corner(const Shape *shape, vec2s on_screen) {
    return v2(on_screen.x - shape->size.x / 2, on_screen.y - shape->size.y);
}

// The nearest place at which it is wholly in the wood: its feet, or in the field all of it.
static inline vec2s wood_confine(const Wood *wood, const Shape *shape, vec2s place) {
    Box all = wood->rules->is_woods ? shape->footprint
                                    : box_at(shape_corner(shape, v2(0, 0)), shape->size);
    return box_clamp(
        (Box){glms_vec2_sub(wood->ground.min, all.min), glms_vec2_sub(wood->ground.max, all.max)},
        place);
}
