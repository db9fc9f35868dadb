#include "games/breakout/state.h"

#define GLINTS .sparkles = true, .colours = {RGB(0xdcf0ff), RGB(0x99ccff), RGB(0xf6f3ee)}
#define GOLD .sparkles = true, .colours = {RGB(0xfff08c), RGB(0xffcb3d), RGB(0xf6f3ee)}
#define LEAVES .sparkles = true, .colours = {RGB(0x9bdb55), RGB(0x5bb545), RGB(0x8fe6cf)}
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
                  .colours = {RGB(0x5bb545), RGB(0x2f8a4a), RGB(0xcbcadb)}}},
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
    [EVENT_CRACK] = {
        .sound = {{{WAVE_TRIANGLE, 0, 90, 392, 330, 34}, {WAVE_NOISE, 0, 60, 3500, 1500, 16}}},
        .burst = {.count = 6, .life = 450, .size = 2, .scatter = {{8, 3}}, .speed = {{35, 25}},
                  .lift = 15, .gravity = 280, .colours = {[2] = RGB(0xcbcadb)}}},
    [EVENT_CLANG] = {
        .sound = {{{WAVE_PULSE, 0, 70, 1320, 0, 10}, {WAVE_TRIANGLE, 0, 90, 196, 180, 32}}},
        .burst = {.count = 4, .life = 220, .size = 2, .speed = {{55, 55}}, GOLD}},
    [EVENT_BLAST] = {
        .sound = {{{WAVE_NOISE, 0, 300, 1800, 120, 28}, {WAVE_TRIANGLE, 0, 220, 130, 45, 36}}},
        .burst = {.count = 18, .life = 450, .size = 5, .scatter = {{10, 5}}, .speed = {{85, 60}},
                  EMBERS},
        .shake = 1},
    [EVENT_SPROUT] = {
        .sound = {{{WAVE_TRIANGLE, 30, 90, 220, 440, 30}, {WAVE_TRIANGLE, 110, 130, 330, 660, 28}}},
        .burst = {.count = 12, .life = 600, .size = 2, .scatter = {{26, 13}}, .speed = {{12, 10}},
                  .lift = 20, LEAVES}},
    [EVENT_HEAL] = {
        .sound = {{{WAVE_TRIANGLE, 0, 200, 660, 990, 14}}},
        .burst = {.count = 5, .life = 600, .size = 2, .scatter = {{9, 4}}, .lift = 16, LEAVES}},
    [EVENT_GOOD] = {
        .sound = {{{WAVE_PULSE, 0, 80, 659, 0, 20}, {WAVE_PULSE, 70, 80, 880, 0, 20},
                   {WAVE_PULSE, 140, 200, 1319, 0, 18}}},
        .burst = {.count = 12, .life = 500, .size = 3, .scatter = {{9, 3}}, .speed = {{50, 30}},
                  .lift = 45, LEAVES}},
    [EVENT_BAD] = {
        .sound = {{{WAVE_SAW, 0, 130, 294, 262, 22}, {WAVE_SAW, 120, 260, 208, 147, 22}}},
        .burst = {.count = 12, .life = 500, .size = 3, .scatter = {{9, 3}}, .speed = {{50, 30}},
                  .lift = 45, .gravity = 200, EMBERS},
        .shake = 1},
    [EVENT_COINS] = {
        .sound = {{{WAVE_SQUARE, 0, 60, 988, 0, 14}, {WAVE_SQUARE, 55, 170, 1319, 0, 14}}},
        .burst = {.count = 8, .life = 420, .size = 2, .scatter = {{8, 3}}, .speed = {{40, 25}},
                  .lift = 45, GOLD}},
    [EVENT_SHOT] = {
        .sound = {{{WAVE_PULSE, 0, 90, 1200, 400, 14}}},
        .burst = {.count = 3, .life = 160, .size = 2, .speed = {{40, 20}}, .lift = 40, GOLD}},
    [EVENT_ROCKET] = {
        .sound = {{{WAVE_TRIANGLE, 0, 480, 500, 1900, 20}, {WAVE_NOISE, 0, 300, 3000, 6000, 10}}},
        .burst = {.count = 10, .life = 450, .size = 2, .speed = {{60, 20}}, .lift = 20, GOLD}},
    [EVENT_CATCH] = {
        .sound = {{{WAVE_TRIANGLE, 0, 130, 330, 160, 40}}},
        .burst = {.count = 6, .life = 320, .size = 2, .speed = {{35, 20}}, .lift = 20, GOLD}},
    [EVENT_DROP] = {
        .sound = {{{WAVE_TRIANGLE, 0, 200, 392, 131, 30}}},
        .burst = {.count = 8, .life = 420, .size = 2, .speed = {{35, 30}}, .lift = 45, GLINTS}},
};
// clang-format on
