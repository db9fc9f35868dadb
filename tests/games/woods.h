// Stages for the tests of the classic forest. A position is the top left of a picture.
#pragma once

#include "games/forest/state.h"
#include "play/level.h"
#include "support/check.h"
#include "support/playing.h"

#include <string.h>

enum { MUSHROOM_KINDS = 4, SPOTS = 7 * 8 };

// The top left of a tree's or a mushroom's picture, in the field's units.
static inline vec2s place_of(const MapObject *object) {
    return glms_vec2_scale(object->box.min, 2);
}

// The game counts the places for mushrooms in the map's order.
static inline vec2s place_of_spot(const Run *run, int spot) {
    const MapObject *object = nullptr;
    for (int i = 0; i <= spot; i++)
        object = map_next_object(&run->level, "mushroom", object);
    return place_of(object);
}

// Fells every tree but those in `kept`.
static inline void fell_trees(Run *run, Rect kept) {
    for (MapObject *object = run->level.objects;
         object < run->level.objects + run->level.object_count; object++)
        if (object_is(object, "tree") && !rect_contains(kept, nearest_pixel(place_of(object)))) {
            object->type = "stump";
            object->visible = false;
        }
    Error error = {};
    assert_true(level_study(&run->level, run->launch.game, &error));
    run_set_up(run);
}

static inline void put_hero(Forest *forest, vec2s position) {
    forest->hero.place = glms_vec2_add(position, v2(29, 96));
}

static inline void put_monster(Forest *forest, vec2s position) {
    forest->monsters[0] = (Monster){.walker = {glms_vec2_add(position, v2(32, 64)), iv2(1, 1)},
                                    .zigzag.heading = iv2(1, 1)};
}

static inline vec2s hero_position(const Forest *forest) {
    return glms_vec2_sub(forest->hero.place, v2(29, 96));
}

static inline vec2s monster_position(const Forest *forest) {
    return glms_vec2_sub(forest->monsters[0].walker.place, v2(32, 64));
}

// Moves the hero and the monster, in a wood with no mushroom in the way and no end to the picking.
static inline Forest *stage(Run *run, vec2s hero, vec2s monster) {
    Forest *forest = run->state;
    memset(forest->mushrooms, 0, sizeof forest->mushrooms);
    forest->left = 99;
    forest->health = 100 * FOREST_RATE;
    forest->fate = ALIVE;
    forest->hurt = 0;
    put_hero(forest, hero);
    put_monster(forest, monster);
    run->paused = false;
    return forest;
}

// These figures are written out again, so that the tests do not take the game's word for them.
static inline Box hero_feet(vec2s at) {
    return box_at(v2(at.x + 14.5F, at.y + 64), v2(29, 32));
}

static inline Box monster_feet(vec2s at) {
    return box_at(v2(at.x, at.y + 32), v2(64, 32));
}

static inline bool touches_trunk(const Run *run, Box box) {
    for (const MapObject *tree = nullptr; (tree = map_next_object(&run->level, "tree", tree));)
        if (box_overlaps(box, box_at(glms_vec2_add(place_of(tree), v2(160 / 3.0F, 320 / 3.0F)),
                                     v2(64 / 3.0F, 64 / 3.0F))))
            return true;
    return false;
}

static inline vec2s any_place(Random *random, vec2s size) {
    float x = (float)random_int(random, 0, 800 - (int)size.x);
    return v2(x, (float)random_int(random, 0, 600 - (int)size.y));
}
