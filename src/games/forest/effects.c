#include "games/forest/state.h"

#define GOLD .sparkles = true, .colours = {RGB(0xfff08c), RGB(0xffcb3d), RGB(0xf6f3ee)}
#define EMBERS .colours = {RGB(0xf8755a), RGB(0xffcb3d), RGB(0xdc3c42)}

// clang-format off
const Effect forest_effects[] = {
    [EVENT_STEP] = {
        .sound = {{{WAVE_NOISE, 0, 45, 2200, 800, 8}}},
        .burst = {.count = 3, .life = 340, .size = 3, .scatter = {{4, 1}}, .speed = {{14, 5}},
                  .lift = 14, .colours = {RGB(0x74a05e), RGB(0x9bdb55), RGB(0xecc584)}}},
    [EVENT_BUMP] = {
        .sound = {{{WAVE_TRIANGLE, 0, 100, 170, 70, 42}, {WAVE_NOISE, 20, 160, 4000, 2000, 8}}},
        .burst = {.count = 7, .life = 800, .size = 2, .scatter = {{14, 6}}, .speed = {{16, 8}},
                  .lift = 60, .gravity = 170,
                  .colours = {RGB(0x9bdb55), RGB(0x5bb545), RGB(0xcd9352)}}},
    [EVENT_PICK] = {
        .sound = {{{WAVE_TRIANGLE, 0, 60, 300, 600, 35}, {WAVE_SQUARE, 40, 90, 659, 0, 18},
                   {WAVE_SQUARE, 100, 220, 988, 0, 18}}},
        .burst = {.count = 10, .life = 620, .size = 3, .scatter = {{5, 5}}, .speed = {{42, 34}},
                  .lift = 26, .gravity = 60, GOLD}},
    [EVENT_WAKE] = {
        .sound = {{{WAVE_SAW, 0, 260, 70, 130, 30}, {WAVE_PULSE, 30, 240, 104, 190, 16}}},
        .burst = {.count = 8, .life = 420, .size = 3, .scatter = {{12, 10}}, .speed = {{44, 30}},
                  .lift = 20, .colours = {RGB(0xe79ae6), RGB(0xb15fd0), RGB(0xf6f3ee)}}},
    [EVENT_BURN] = {
        .sound = {{{WAVE_SAW, 0, 120, 1100, 420, 20}, {WAVE_NOISE, 0, 90, 5000, 2500, 9}}},
        .burst = {.count = 6, .life = 320, .size = 2, .scatter = {{3, 3}}, .speed = {{70, 60}},
                  .lift = 20, .gravity = 200, EMBERS},
        .shake = 1},
    [EVENT_DIE] = {
        .sound = {{{WAVE_NOISE, 0, 380, 2400, 150, 36}, {WAVE_SQUARE, 120, 180, 330, 0, 20},
                   {WAVE_SQUARE, 300, 180, 262, 0, 20}, {WAVE_SQUARE, 480, 520, 220, 196, 22},
                   {WAVE_TRIANGLE, 480, 600, 110, 98, 40}}},
        .burst = {.count = 30, .life = 850, .size = 4, .scatter = {{6, 12}}, .speed = {{90, 80}},
                  .lift = 50, .gravity = 220, EMBERS},
        .shake = 3},
    [EVENT_WIN] = {
        .sound = {{{WAVE_PULSE, 200, 130, 392, 0, 24}, {WAVE_PULSE, 320, 130, 523, 0, 24},
                   {WAVE_PULSE, 440, 130, 659, 0, 24}, {WAVE_PULSE, 560, 600, 784, 0, 24},
                   {WAVE_TRIANGLE, 560, 700, 262, 0, 36}}},
        .burst = {.count = 50, .life = 1600, .size = 3, .scatter = {{10, 16}}, .speed = {{90, 70}},
                  .lift = 60, .gravity = 90, GOLD}},
};
// clang-format on
