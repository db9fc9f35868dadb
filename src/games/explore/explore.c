#include "games/explore/explore.h"

#include "games/explore/scene.h"

enum { SCORED_TIME, SCORED_CHESTS, SCORED_EXPLORED };

static const LevelSpec levels[] = {
    {"island", "island.tmx", .title = "Gull Island"},
    {"random", "blank.tmx", .varies_with_seed = true, .title = "Random", .maker = &explore_maker},
    {},
};

static Setup setup(const Map *level) {
    const Island *island = island_of(level);
    return (Setup){.state_size = explore_state_size(island),
                   .scratch_size = fog_scratch_size(island),
                   .rate = EXPLORE_RATE,
                   .view = iv2(VIEW_WIDTH, VIEW_HEIGHT),
                   .least_view = iv2(352, 258),
                   .tune = island->tune};
}

static Result result(const void *state) {
    if (!((const Explore *)state)->is_won) return (Result){OUTCOME_PLAYING};
    return (Result){OUTCOME_WON, {"TREASURE!", "The island has given up its secret.", COLOUR_GOLD}};
}

static void score(const void *state, const Map *level, Score *scores) {
    const Explore *game = state;
    const Island *island = island_of(level);
    scores[SCORED_TIME].value = ticks_as_milliseconds(game->ticks, EXPLORE_RATE);
    scores[SCORED_CHESTS].value = game->chests;
    scores[SCORED_CHESTS].out_of = island->counts[ROLE_CHEST];
    scores[SCORED_EXPLORED].value = explore_percent_seen(game, island);
}

// The walker's place is a cell: the one that the present step ends in.
static Description describe(const void *state, const Map *level, bool paused) {
    const Explore *game = state;
    const Island *island = island_of(level);
    return (Description){{
        {"x", game->walker.cell.x},
        {"y", game->walker.cell.y},
        {"moving", game->walker.left > 0},
        {"sailing", game->walker.boat != NONE},
        {"indoors", game->rising.number != 0},
        {"talking", game->is_listening},
        {"shows_map", game->shows_map},
        {"found", __builtin_popcount(game->found)},
        {"left", explore_finds_left(game, island)},
        {"chests", game->chests},
        {"explored", explore_percent_seen(game, island)},
        {"time", (double)game->ticks / EXPLORE_RATE},
        {"paused", paused},
    }};
}

const Game explore_game = {
    .name = "explore",
    .title = "Explore",
    .blurb = "Three finds, one boat and a treasure.",
    .rules = 1,
    .assets = explore_assets,
    .sheets = {[SHEET_WALKER] = {"walker.png", FIGURE_SIZE, FIGURE_SIZE},
               [SHEET_THINGS] = {"things.png", FIGURE_SIZE, FIGURE_SIZE},
               [SHEET_EXTRAS] = {"extras.png", FIGURE_SIZE, FIGURE_SIZE},
               [SHEET_TALL] = {"tall.png", TALL_SIZE, TALL_SIZE}},
    .levels = levels,
    .actions = {{"Walk", BUTTONS_DIRECTIONS}, {"Talk", BUTTON_A}, {"Map", BUTTON_B}},
    .has_debug = true,
    .effects = explore_effects,
    .scores = {{[SCORED_TIME] = {"Time", SCORE_TIME, ICON_CLOCK},
                [SCORED_CHESTS] = {"Chests", SCORE_MORE, ICON_COIN},
                [SCORED_EXPLORED] = {"Explored", SCORE_MORE, ICON_FLAG, .out_of = 100}}},
    .guide = &explore_guide,
    .kit = &explore_kit,
    .accepts = explore_accepts,
    .setup = setup,
    .start = explore_start,
    .tick = explore_tick,
    .draw = explore_draw,
    .result = result,
    .describe = describe,
    .score = score,
};
