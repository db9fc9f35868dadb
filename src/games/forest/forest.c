#include "games/forest/forest.h"

#include "games/forest/scene.h"
#include "gfx/depth.h"

enum { SCORED_TIME, SCORED_ALARMS, SCORED_HEALTH };

static Setup setup(const Map *level) {
    const Wood *wood = wood_of(level);
    int standing = wood->prop_count + wood->spot_count + wood->lair_count + 1;
    return (Setup){.state_size = sizeof(Forest) + (size_t)wood->lair_count * sizeof(Monster),
                   .scratch_size = 2 * (size_t)standing * sizeof(Depth),
                   .rate = FOREST_RATE,
                   .view = iv2(400, wood->rules->is_woods ? 400 : 300),
                   .least_view = iv2(352, 258),
                   .caption_top = HUD_HEIGHT,
                   .unused = wood->rules->is_woods ? 0 : BUTTON_A,
                   .tune = wood->tune};
}

static Result result(const void *state) {
    static const Result results[] = {
        [ALIVE] = {.outcome = OUTCOME_PLAYING},
        [CAUGHT] = {OUTCOME_LOST, {"YOU DIED", "The monster's touch killed you.", COLOUR_RED}},
        [BURNT] = {OUTCOME_LOST, {"YOU DIED", "The monster's laser killed you.", COLOUR_RED}},
        [POISONED] = {OUTCOME_LOST, {"YOU DIED", "That mushroom was poisonous.", COLOUR_RED}},
        [FINISHED] = {OUTCOME_WON, {"YOU WIN!", "Every mushroom is in the basket.", COLOUR_GOLD}},
    };
    return results[((const Forest *)state)->fate];
}

static void score(const void *state, const Map *, Score *scores) {
    const Forest *forest = state;
    scores[SCORED_TIME].value = ticks_as_milliseconds(forest->ticks, FOREST_RATE);
    scores[SCORED_ALARMS].value = forest->alarms;
    scores[SCORED_HEALTH].value = forest_health(forest);
}

static const Monster *nearest_monster(const Forest *forest, const Wood *wood) {
    static const Monster none;
    const Monster *nearest = &none;
    float least = FLT_MAX;
    for (const Monster *monster = forest->monsters; monster < forest->monsters + wood->lair_count;
         monster++) {
        float distance = glms_vec2_distance2(monster->walker.place, forest->hero.place);
        if (distance >= least) continue;
        least = distance;
        nearest = monster;
    }
    return nearest;
}

// Positions are the top left of a picture, in units of the screen. The monster is the nearest.
static Description describe(const void *state, const Map *level, bool paused) {
    const Forest *forest = state;
    const Wood *wood = wood_of(level);
    const Monster *monster = nearest_monster(forest, wood);
    vec2s hero = shape_corner(&wood->rules->hero, wood_on_screen(wood, forest->hero.place));
    vec2s other = shape_corner(&wood->rules->monster, wood_on_screen(wood, monster->walker.place));
    return (Description){{
        {"hero_x", hero.x},
        {"hero_y", hero.y},
        {"monster_x", other.x},
        {"monster_y", other.y},
        {"laser", forest_is_burning(forest, wood)},
        {"health", (double)forest->health / FOREST_RATE},
        {"picked", forest->picked},
        {"left", forest->left},
        {"time", (double)forest->ticks / FOREST_RATE},
        {"paused", paused},
        {"mood", monster->mood},
        {"charge", monster->charge},
        {"alarms", forest->alarms},
        {"haste", forest->haste},
        {"veil", forest->veil},
        {"poisons", forest->poisons},
    }};
}

const Game forest_game = {
    .name = "forest",
    .title = "Mushroom Forest",
    .blurb = "Pick them all. Keep out of sight.",
    .assets = forest_assets,
    .sheets = {[SHEET_HERO] = {"hero.png", 29, 48},
               [SHEET_MONSTER] = {"monster.png", 32, 32},
               [SHEET_TREES] = {"trees.png", 64, 64},
               [SHEET_MUSHROOMS] = {"mushrooms.png", 16, 16},
               [SHEET_PLANTS] = {"plants.png", 16, 16},
               [SHEET_ICONS] = {"icons.png", 11, 11},
               [SHEET_MARKS] = {"marks.png", 13, 15},
               [SHEET_SHADOWS] = {"shadows.png", 48, 16}},
    .levels = forest_levels,
    .options = {[OPTION_HERO_SPEED] = {"hero_speed", 480, 30, 4800},
                [OPTION_MONSTER_SPEED] = {"monster_speed", 48, 0, 480},
                [OPTION_DIFFICULTY] = {"difficulty", 2, 1, 3,
                                       .choices = {"Easy", "Normal", "Hard"}}},
    .actions = {{"Walk", BUTTONS_DIRECTIONS}, {"Sneak", BUTTON_A}},
    .diagonal = true,
    .has_debug = true,
    .effects = forest_effects,
    .scores = {{[SCORED_TIME] = {"Time", SCORE_TIME, ICON_CLOCK},
                [SCORED_ALARMS] = {"Alarms", SCORE_FEWER, ICON_WARNING},
                [SCORED_HEALTH] = {"Health", SCORE_MORE, ICON_HEART}}},
    .campaign = &forest_campaign,
    .guide = &forest_guide,
    .kit = &forest_kit,
    .accepts = forest_accepts,
    .setup = setup,
    .start = forest_start,
    .tick = forest_tick,
    .draw = forest_draw,
    .bake = forest_bake,
    .result = result,
    .describe = describe,
    .score = score,
};
