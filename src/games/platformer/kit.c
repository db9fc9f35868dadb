#include "games/platformer/picture.h"

#define SPEED(usual) {"speed", "float", #usual}, {"phase", "float", "0"}
#define ACTOR(row) "actors.png", (row) * ACTOR_COLUMNS

enum { ACTOR_COLUMNS = 6 };

// clang-format off
static const Piece pieces[] = {
    {"start", "cub.png", .cells = {{1, 1}}, .is_single = true},
    {"goal", "flag.png", .cells = {{1, 2}}, .is_area = true},
    {"coin", ACTOR(ROW_COIN), {{1, 1}}},
    {"checkpoint", "checkpoint.png", 1, {{1, 3}}, .is_area = true},
    {"spring", ACTOR(ROW_SPRING), {{1, 1}}},
    {"beetle", ACTOR(ROW_BEETLE), .has_route = true,
     .properties = {{"range", "float", "4"}, SPEED(1.875)}},
    {"urchin", ACTOR(ROW_URCHIN), .has_route = true,
     .properties = {{"range", "float", "4"}, SPEED(1.875)}},
    {"bat", ACTOR(ROW_BAT), .has_route = true, .properties = {SPEED(2.5)}},
    {"platform", ACTOR(ROW_PLATFORM) + 1, .has_route = true,
     .properties = {{"length", "float", "3"}, SPEED(3.75)}},
    {"crumble", ACTOR(ROW_PLATFORM) + 4, .has_route = true,
     .properties = {{"length", "float", "2"}, SPEED(3.75)}},
    {"sign", .cells = {{3, 3}}, .is_area = true, .properties = {{"text"}}},
    {"hazard", .cells = {{1, 1}}, .is_area = true},
    {},
};

const Kit platformer_kit = {
    .starters = {{"Hills", "blank_meadow.tmx"}, {"Cave", "blank_cave.tmx"},
                 {"Peak", "blank_peak.tmx"}},
    .pieces = pieces,
    .properties = {{"tune", nullptr, "meadow", "meadow cave peak home none"},
                   {"headroom", "int", "0"},
                   {"wrap", "bool", "false"},
                   {"rules", nullptr, "campaign", "campaign classic"}},
    .is_side_view = true,
};
