#include "games/platformer/state.h"

#define DUST .colours = {RGB(0xf6f3ee), RGB(0xfbe9bb), RGB(0xdcf0ff)}
#define STARS .sparkles = true, .colours = {RGB(0xfff08c), RGB(0xffcb3d), RGB(0xf6f3ee)}

// clang-format off
const Effect platformer_effects[] = {
    [EVENT_JUMP] = {
        .sound = {{{WAVE_PULSE, 0, 160, 280, 720, 30}, {WAVE_TRIANGLE, 0, 120, 140, 360, 25}}},
        .burst = {.count = 6, .life = 320, .size = 4, .scatter = {{5, 1}}, .speed = {{26, 6}},
                  .lift = 14, DUST}},
    [EVENT_LAND] = {
        .sound = {{{WAVE_TRIANGLE, 0, 90, 150, 55, 45}, {WAVE_NOISE, 0, 60, 1800, 500, 14}}},
        .burst = {.count = 9, .life = 360, .size = 4, .scatter = {{7, 1}}, .speed = {{52, 5}},
                  .lift = 10, DUST}},
    [EVENT_BUMP] = {
        .sound = {{{WAVE_SQUARE, 0, 90, 190, 110, 28}, {WAVE_NOISE, 0, 40, 2500, 900, 12}}},
        .burst = {.count = 4, .life = 380, .size = 3, .scatter = {{4, 1}}, .speed = {{55, 15}},
                  .gravity = 160, STARS}},
    [EVENT_STEP] = {
        .sound = {{{WAVE_NOISE, 0, 35, 1500, 700, 9}}},
        .burst = {.count = 2, .life = 280, .size = 3, .scatter = {{3, 1}}, .speed = {{10, 3}},
                  .lift = 12, DUST}},
    [EVENT_DIE] = {
        .sound = {{{WAVE_SQUARE, 0, 420, 720, 150, 24}, {WAVE_NOISE, 0, 200, 1500, 200, 22},
                   {WAVE_TRIANGLE, 400, 160, 196, 0, 40}, {WAVE_TRIANGLE, 560, 420, 131, 0, 45}}},
        .burst = {.count = 16, .life = 900, .size = 3, .scatter = {{6, 2}}, .speed = {{50, 50}},
                  .lift = 130, .gravity = 320, STARS},
        .shake = 2},
    [EVENT_WIN] = {
        .sound = {{{WAVE_PULSE, 0, 130, 523, 0, 24}, {WAVE_PULSE, 120, 130, 659, 0, 24},
                   {WAVE_PULSE, 240, 130, 784, 0, 24}, {WAVE_PULSE, 360, 480, 1047, 0, 26}}},
        .burst = {.count = 24, .life = 1100, .size = 3, .scatter = {{8, 8}}, .speed = {{70, 60}},
                  .lift = 70, .gravity = 140, STARS}},
};
// clang-format on
