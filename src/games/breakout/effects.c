#include "games/breakout/state.h"

#define GLINTS .sparkles = true, .colours = {RGB(0xdcf0ff), RGB(0x99ccff), RGB(0xf6f3ee)}
#define EMBERS .colours = {RGB(0xf8755a), RGB(0xffcb3d), RGB(0xdc3c42)}

// clang-format off
const Effect breakout_effects[] = {
    [EVENT_SERVE] = {
        .sound = {{{WAVE_SQUARE, 0, 130, 330, 660, 22}}},
        .burst = {.count = 5, .life = 300, .size = 2, .speed = {{50, 20}}, .lift = 30, GLINTS}},
    [EVENT_WALL] = {
        .sound = {{{WAVE_TRIANGLE, 0, 70, 330, 290, 38}}},
        .burst = {.count = 3, .life = 200, .size = 2, .speed = {{35, 35}}, GLINTS}},
    [EVENT_PADDLE] = {
        .sound = {{{WAVE_SQUARE, 0, 100, 220, 262, 22}, {WAVE_TRIANGLE, 0, 120, 110, 0, 36}}},
        .burst = {.count = 5, .life = 280, .size = 2, .speed = {{60, 15}}, .lift = 25, GLINTS}},
    [EVENT_BRICK] = {
        .sound = {{{WAVE_TRIANGLE, 0, 260, 523, 0, 36}, {WAVE_PULSE, 0, 110, 1047, 0, 12},
                   {WAVE_NOISE, 0, 70, 6000, 2500, 14}}},
        .burst = {.count = 14, .life = 750, .size = 3, .scatter = {{9, 4}}, .speed = {{45, 35}},
                  .lift = 25, .gravity = 280,
                  .colours = {RGB(0x5bb545), RGB(0x2f8a4a), RGB(0x9bdb55)}}},
    [EVENT_MISS] = {
        .sound = {{{WAVE_SQUARE, 0, 380, 330, 80, 24}, {WAVE_NOISE, 0, 260, 1600, 200, 26}}},
        .burst = {.count = 18, .life = 650, .size = 3, .scatter = {{3, 1}}, .speed = {{45, 40}},
                  .lift = 90, .gravity = 300, EMBERS},
        .shake = 2},
    [EVENT_LOSE] = {
        .sound = {{{WAVE_PULSE, 350, 200, 294, 0, 22}, {WAVE_PULSE, 550, 200, 262, 0, 22},
                   {WAVE_PULSE, 750, 200, 233, 0, 22}, {WAVE_PULSE, 950, 600, 220, 0, 22},
                   {WAVE_TRIANGLE, 950, 700, 110, 0, 40}}},
        .burst = {.count = 24, .life = 900, .size = 3, .scatter = {{20, 2}}, .speed = {{50, 40}},
                  .lift = 60, .gravity = 220, EMBERS}},
    [EVENT_WIN] = {
        .sound = {{{WAVE_PULSE, 200, 120, 587, 0, 24}, {WAVE_PULSE, 310, 120, 740, 0, 24},
                   {WAVE_PULSE, 420, 120, 880, 0, 24}, {WAVE_PULSE, 530, 650, 1175, 0, 22},
                   {WAVE_TRIANGLE, 530, 750, 294, 0, 36}}},
        .burst = {.count = 60, .life = 1800, .size = 3, .speed = {{110, 90}}, .gravity = 70,
                  .sparkles = true, .colours = {RGB(0xfff08c), RGB(0x8fe6cf), RGB(0xe79ae6)}}},
};
// clang-format on
