#include "games/explore/state.h"

// Each is placed as a tile of its class.
// clang-format off
static const Piece pieces[] = {
    {"start", .is_single = true},
    {"treasure", .is_single = true},
    {"find"},
    {"boat"},
    {"villager", .properties = {{"text"}, {"about"}}},
    {"sign", .properties = {{"text"}}},
    {"chest"},
    {"animal"},
    {},
};

const Kit explore_kit = {
    .starters = {{"Island", "blank.tmx"}},
    .pieces = pieces,
    .properties = {{"sight", "int", "5"}, {"fog", nullptr, "speckled", "speckled terrain"},
                   {"tune", nullptr, "stroll", "stroll none"}},
};
