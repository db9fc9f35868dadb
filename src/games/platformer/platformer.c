#include "games/platformer/platformer.h"

#include "games/platformer/picture.h"
#include "map/breakage.h"

// A wider view may lose its sides, so that an upright phone can have larger pixels.
enum { PHONE_WIDTH = 288, MOST_COUNTED = 100000000 };

static Setup setup(const Map *level) {
    const Stage *stage = stage_of(level);
    ivec2s view = platformer_view(level, platformer_shown_cell(level));
    return (Setup){.state_size = sizeof(Platformer) + touched_size(stage) + breakage_size(level),
                   .rate = stage->rules.rate,
                   .view = view,
                   .least_view =
                       iv2(int_min(view.x, int_max(PHONE_WIDTH, view.x * 11 / 20)), view.y),
                   .unused = stage->rules.dive_speed > 0 ? 0 : BUTTONS_DIVE,
                   .tune = stage->tune,
                   .begins_itself = stage->is_classic};
}

static Result result(const void *state) {
    static const Result results[] = {
        [RUNNING] = {.outcome = OUTCOME_PLAYING},
        [FALLEN] = {OUTCOME_LOST, {"GAME OVER", "That pit has no bottom.", COLOUR_RED}},
        [HURT] = {OUTCOME_LOST, {"GAME OVER", "That was not safe to touch.", COLOUR_RED}},
        [ARRIVED] = {OUTCOME_WON, {"YOU WIN!", "You reached the goal.", COLOUR_GOLD}},
    };
    const Platformer *game = state;
    return results[game->respawn_in ? RUNNING : game->fate];
}

static int counted(uint32_t count) {
    return count < MOST_COUNTED ? (int)count : MOST_COUNTED;
}

void platformer_score(const void *state, const Map *level, Score *scores) {
    const Platformer *game = state;
    const Stage *stage = stage_of(level);
    scores[SCORED_TIME].value = ticks_as_milliseconds(game->ticks, stage->rules.rate);
    scores[SCORED_COINS].value = game->coins;
    scores[SCORED_COINS].out_of = stage->counts[ACTOR_COIN];
    scores[SCORED_FALLS].value = counted(game->deaths);
}

static int bookmark(const void *state, const Map *level, int *options) {
    const Platformer *game = state;
    const Stage *stage = stage_of(level);
    options[OPTION_CHECKPOINT] = game->checkpoint;
    options[OPTION_TICKS] = counted(game->ticks);
    options[OPTION_DEATHS] = counted(game->deaths);
    options[OPTION_TAKEN] = 0;
    for (int i = 0; i < stage->actor_count; i++) {
        const Actor *actor = &stage->actors[i];
        if (actor->kind == ACTOR_COIN && actor->number < COINS_REMEMBERED && game->touched[i])
            options[OPTION_TAKEN] |= 1 << actor->number;
    }
    return game->checkpoint
               ? game->checkpoint + MAX_ACTORS * (game->coins + counted(game->deaths) % MAX_ACTORS)
               : 0;
}

static Description describe(const void *state, const Map *level, bool paused) {
    enum { CLASSIC_FIGURES = 10 };
    const Platformer *game = state;
    const Hero *hero = &game->hero;
    ivec2s camera = platformer_camera(game, level);
    Platform platforms[MAX_NEAR_PLATFORMS];
    World world = actors_world(game, level, platforms);
    Description description = {{
        {"left", hero->body.position.x},
        {"top", hero->body.position.y},
        {"vx", hero->velocity.x},
        {"vy", hero->velocity.y},
        {"on_ground", hero->footing != 0},
        {"facing", hero->facing},
        {"cam_x", camera.x},
        {"cam_y", camera.y},
        {"paused", paused},
        {"game_over", is_game_over(game)},
        {"ticks", game->ticks},
        {"coins", game->coins},
        {"deaths", game->deaths},
        {"checkpoint", game->checkpoint},
        {"contacts", world_contacts(&world, hero->body)},
    }};
    if (stage_of(level)->is_classic) description.figures[CLASSIC_FIGURES].name = nullptr;
    return description;
}

const Game platformer_game = {
    .name = "platformer",
    .title = "Platformer",
    .blurb = "Twelve levels on the way home.",
    .rules = 1,
    .assets = platformer_assets,
    .sheets = {[SHEET_HERO] = {"hero.png", 24, 32},
               [SHEET_CLOUDS] = {"clouds.png", 48, 24},
               [SHEET_HILLS] = {"hills.png", 240, 96},
               [SHEET_FLAG] = {"flag.png", 24, 32},
               [SHEET_CUB] = {"cub.png", 24, 24},
               [SHEET_ACTORS] = {"actors.png", 16, 16},
               [SHEET_LANTERN] = {"checkpoint.png", 16, 32}},
    .levels = platformer_levels,
    .options = {[OPTION_CHECKPOINT] = {"checkpoint", 0, 0, MAX_ACTORS, .resumes = true},
                [OPTION_TICKS] = {"ticks", 0, 0, MOST_COUNTED, .resumes = true},
                [OPTION_DEATHS] = {"deaths", 0, 0, MOST_COUNTED, .resumes = true},
                [OPTION_TAKEN] = {"taken", 0, 0, INT32_MAX, .resumes = true}},
    .actions = {{"Run", BUTTONS_ACROSS}, {"Jump", BUTTONS_JUMP}, {"Dive", BUTTONS_DIVE}},
    .has_ghost = true,
    .has_debug = true,
    .effects = platformer_effects,
    .scores = {{[SCORED_TIME] = {"Time", SCORE_TIME, ICON_CLOCK},
                [SCORED_COINS] = {"Coins", SCORE_MORE, ICON_COIN},
                [SCORED_FALLS] = {"Falls", SCORE_FEWER, ICON_SKULL}}},
    .campaign = &platformer_campaign,
    .guide = &platformer_guide,
    .kit = &platformer_kit,
    .accepts = platformer_accepts,
    .setup = setup,
    .start = platformer_start,
    .tick = platformer_tick,
    .draw = platformer_draw,
    .result = result,
    .describe = describe,
    .score = platformer_score,
    .bookmark = bookmark,
};
