#include "games/forest/state.h"

// clang-format off
static const Piece pieces[] = {
    {"start", "hero.png", .is_single = true},
    {"monster", "monster.png", .has_route = true},
    {"sentry", "monster.png", 1, .properties = {{"faces", nullptr, "se", "se sw nw ne"}}},
    {"sleeper"},
    {"sign", .properties = {{"text"}}},
    {"mushroom", "mushrooms.png"},
    {"haste", "mushrooms.png", 1},
    {"veil", "mushrooms.png", 2},
    {"poison", "mushrooms.png", 4},
    {},
};

const Kit forest_kit = {
    .starters = {{"Wood", "blank.tmx"}},
    .pieces = pieces,
    .properties = {{"hour", nullptr, "noon", HOUR_WORDS}, {"tune", nullptr, "day", "day night none"}},
};
