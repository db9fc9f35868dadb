#include "games/forest/state.h"

#define GOLD .sparkles = true, .colours = {RGB(0xfff08c), RGB(0xffcb3d), RGB(0xf6f3ee)}
#define MIST .colours = {RGB(0xdcf0ff), RGB(0x99ccff), RGB(0xcbcadb)}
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
    [EVENT_NOTICE] = {
        .sound = {{{WAVE_TRIANGLE, 0, 90, 233, 0, 34}, {WAVE_TRIANGLE, 90, 200, 247, 370, 34}}},
        .burst = {.count = 4, .life = 300, .size = 2, .scatter = {{10, 8}}, .lift = 30, GOLD}},
    [EVENT_AIM] = {
        .sound = {{{WAVE_SQUARE, 0, 170, 880, 932, 20}, {WAVE_SAW, 0, 260, 220, 262, 12}}},
        .burst = {.count = 6, .life = 260, .size = 2, .scatter = {{9, 9}}, .speed = {{14, 14}},
                  EMBERS}},
    [EVENT_LOST_TRAIL] = {
        .sound = {{{WAVE_TRIANGLE, 0, 140, 294, 0, 30}, {WAVE_TRIANGLE, 140, 300, 262, 185, 30}}},
        .burst = {.count = 5, .life = 500, .size = 3, .scatter = {{10, 6}}, .speed = {{16, 8}},
                  .lift = 18, MIST}},
    [EVENT_BITE] = {
        .sound = {{{WAVE_NOISE, 0, 140, 3000, 400, 32}, {WAVE_SQUARE, 0, 220, 196, 82, 24}}},
        .burst = {.count = 14, .life = 480, .size = 3, .scatter = {{5, 9}}, .speed = {{80, 60}},
                  .lift = 30, .gravity = 220, EMBERS},
        .shake = 3},
    [EVENT_HASTE] = {
        .sound = {{{WAVE_PULSE, 160, 320, 440, 1760, 16}}},
        .burst = {.count = 18, .life = 520, .size = 3, .scatter = {{8, 16}}, .speed = {{110, 30}},
                  GOLD}},
    [EVENT_VEIL] = {
        .sound = {{{WAVE_TRIANGLE, 160, 500, 1319, 659, 22}, {WAVE_TRIANGLE, 260, 600, 988, 494, 16}}},
        .burst = {.count = 22, .life = 900, .size = 4, .scatter = {{12, 20}}, .speed = {{22, 12}},
                  .lift = 18, MIST}},
    [EVENT_POISON] = {
        .sound = {{{WAVE_SAW, 0, 160, 208, 233, 22}, {WAVE_SAW, 150, 380, 220, 98, 24},
                   {WAVE_NOISE, 0, 300, 900, 300, 14}}},
        .burst = {.count = 22, .life = 900, .size = 5, .scatter = {{8, 5}}, .speed = {{34, 20}},
                  .lift = 26, .colours = {RGB(0x9bdb55), RGB(0xb15fd0), RGB(0x5bb545)}},
        .shake = 2},
    [EVENT_RUSTLE] = {
        .sound = {{{WAVE_NOISE, 0, 180, 5200, 3000, 10}}},
        .burst = {.count = 7, .life = 520, .size = 2, .scatter = {{14, 5}}, .speed = {{22, 10}},
                  .lift = 40, .gravity = 130,
                  .colours = {RGB(0x8fe6cf), RGB(0x47b5ae), RGB(0x2a7d85)}}},
};
// clang-format on
