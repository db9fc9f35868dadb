#include "games/forest/wood.h"

// clang-format off
const ForestRules forest_classic_rules = {
    .hero = {{{58, 96}}, {{{-14.5F, -32}}, {{14.5F, 0}}}},
    .monster = {{{64, 64}}, {{{-32, -32}}, {{32, 0}}}},
    .mushroom = {{{32, 32}}, {{{-16, -32}}, {{16, 0}}}},
    .hero_pace = 100,
    .chase_pace = 100,
    .tempers = {{.pace = 75, .bite = INT16_MAX},
                {.pace = 100, .bite = INT16_MAX},
                {.pace = 150, .bite = INT16_MAX}},
    .mushroom_percent = 15,
    .healing = 1,
    .top_health = INT16_MAX,
};

// The hero outruns any monster, but not its laser.
const ForestRules forest_woods_rules = {
    .hero = {{{58, 96}}, {{{-9, -9}}, {{9, 9}}}},
    .monster = {{{64, 64}}, {{{-12, -12}}, {{12, 12}}}},
    .mushroom = {{{32, 32}}, {{{-17, -17}}, {{17, 17}}}},
    .hero_pace = 45,
    .patrol_pace = 150,
    .chase_pace = 370,
    .tempers = {{.pace = 90, .sight = 205, .notice = 60, .warning = 66, .bite = 30},
                {.pace = 100, .sight = 225, .notice = 45, .warning = 54, .bite = 45},
                {.pace = 115, .sight = 250, .notice = 28, .warning = 39, .bite = 70}},
    .healing = 15,
    .top_health = 100,
    .burst = 36,
    .reload = 100,
    .is_woods = true,
};

const Hour forest_hours[] = {
    {WHITE},
    {RGB(0xe8d0f0)},
    {RGB(0xecf8ff)},
    {RGB(0xfff0c4)},
    {RGB(0xffbc98)},
    {RGB(0xf0ccc8), RGB(0x9470b8), .lantern = 190},
    {RGB(0xf8e0c8), RGB(0x384488), .lantern = 160},
    {RGB(0xffe0b0), RGB(0x182044), .lantern = 132},
};
// clang-format on
