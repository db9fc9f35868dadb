// Guides the solver: how far a state is from a goal, and which states are alike.
#include "games/platformer/state.h"

#include "base/hash.h"
#include "games/platformer/chart.h"
#include "map/breakage.h"
#include "play/level.h"

static bool check_goals(const Map *level, Error *error) {
    const Stage *stage = stage_of(level);
    Rect around = rect_grow(stage->bounds, 4 * level->grid.cell.y);
    for (const Actor *goal = stage->actors; goal < stage->actors + stage->actor_count; goal++)
        if (goal->kind == ACTOR_GOAL && rect_overlaps(goal->box, around)) return true;
    return level_needs_object(level, "goal", error) &&
           node_fail(map_next_object(level, "goal", nullptr)->node, error, ERROR_DATA,
                     "the goal is outside the map");
}

static const void *chart_level(const Map *level, Arena *arena, Error *error) {
    if (!check_goals(level, error)) return nullptr;
    if (level->area.width <= MAX_CHARTED_CELLS / level->area.height)
        return chart_new(level, FULL_JUMP, arena);
    node_fail(map_root(level), error, ERROR_LIMIT, "the map is over the bot's limit of %d cells",
              MAX_CHARTED_CELLS);
    return nullptr;
}

static uint32_t mix(uint32_t key, float value, float unit) {
    return hash_number(key) + (uint32_t)(int32_t)floorf(value / unit + 0.5F);
}

static uint32_t key_of_hero(const Hero *hero, const PlatformerRules *rules, int detail) {
    float fineness = (float)(1 + detail);
    int flags = (hero->footing != 0) + 2 * hero->diving + 4 * (hero->lift > 0);
    if (detail) flags += 8 * (hero->grace > 0) + 16 * (hero->wish > 0) + 32 * (hero->lift / 4);
    uint32_t key = mix((uint32_t)flags, hero->velocity.x, rules->top_speed / fineness);
    return mix(key, hero->velocity.y, rules->jump_speed / fineness);
}

// Only what is near can matter soon. The rest would make every state new.
static uint32_t key_of_actors(const Platformer *game, const Map *level, int detail) {
    const Stage *stage = stage_of(level);
    Rect near = rect_grow(body_pixels(game->hero.body), 3 * level->grid.cell.y);
    int beat = 16 >> detail;
    uint32_t key = 0;
    for (int i = 0; i < stage->actor_count; i++) {
        const Actor *actor = &stage->actors[i];
        if (!(is_creature(actor->kind) || is_platform(actor->kind)) ||
            !rect_overlaps(actor->reach, near))
            continue;
        int touched = game->touched[i];
        int age = touched && actor->kind != ACTOR_BEETLE ? 1 + touched / beat : touched > 0;
        int phase = actor_is_present(actor, touched) ? actor_phase(actor, game->clock) / beat : 0;
        key = hash_number(key + 1) + (uint32_t)(phase << 8 | age);
    }
    return key;
}

// The row that their feet can get up to without touching anything.
static int highest_row(const Hero *hero, const PlatformerRules *rules, int cell) {
    bool may_jump = hero->footing || hero->grace > 1;
    float speed = may_jump ? rules->jump_speed : glm_max(-hero->velocity.y, 0);
    float held = rules->jump_speed * (float)(may_jump ? rules->jump_hold : hero->lift);
    float feet = body_point(hero->body, 0, 1).y - held - speed * speed / (2 * rules->gravity);
    return floor_divide((int)ceilf(feet) - 1, cell);
}

static Bearing bearing(const void *state, const Map *level, const void *notes, int detail) {
    const Platformer *game = state;
    const Chart *chart = notes;
    const Stage *stage = stage_of(level);
    ivec2s cell = level->grid.cell;
    Bearing bearing = {.cell = feet_cell(level, game->hero.body), .is_setback = is_dead(game)};
    int rise = bearing.cell.y - highest_row(&game->hero, &stage->rules, cell.y);
    bearing.distance = chart_distance(chart, bearing.cell, int_max(rise, 0));
    // The chart knows nothing of wrapping round, or of standing beyond the map.
    bearing.is_walled_off = chart_is_walled_off(chart, bearing.cell) && !stage->wraps &&
                            rect_contains(level->area, bearing.cell) && !is_dead(game);

    float grain = (float)cell.y / (float)(2 << detail);
    vec2s place = game->hero.body.position;
    bearing.key[0] = mix(mix(key_of_actors(game, level, detail), place.x, grain), place.y, grain);
    bearing.key[1] = hash_number(key_of_hero(&game->hero, &stage->rules, detail)) +
                     hash_bytes(broken_cells(game, stage), breakage_size(level));
    // Only the finest search goes on after a death.
    if (detail == FINEST_DETAIL) bearing.key[1] += hash_number((uint32_t)game->checkpoint);
    return bearing;
}

const Guide platformer_guide = {
    .moves = {BUTTON_RIGHT, BUTTON_LEFT, BUTTON_RIGHT | BUTTON_A, BUTTON_LEFT | BUTTON_A, 0,
              BUTTON_A, BUTTON_B},
    .move_count = 7,
    .chart = chart_level,
    .bearing = bearing,
};
