#include "games/platformer/state.h"

#define DUST .colours = {RGB(0xf6f3ee), RGB(0xfbe9bb), RGB(0xdcf0ff)}
#define RUBBLE .colours = {RGB(0xecc584), RGB(0xcd9352), RGB(0x77432f)}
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
    [EVENT_POP] = {
        .sound = {{{WAVE_SQUARE, 0, 260, 660, 130, 24}, {WAVE_NOISE, 0, 180, 2200, 200, 24}}},
        .burst = {.count = 20, .life = 520, .size = 4, .scatter = {{4, 6}}, .speed = {{95, 95}},
                  .colours = {RGB(0xf2922b), RGB(0xf6f3ee), RGB(0x47b5ae)}},
        .shake = 2},
    [EVENT_RESPAWN] = {
        .sound = {{{WAVE_TRIANGLE, 0, 160, 330, 880, 30}}},
        .burst = {.count = 10, .life = 480, .size = 3, .scatter = {{8, 10}}, .speed = {{16, 8}},
                  .lift = 30, STARS}},
    [EVENT_COIN] = {
        .sound = {{{WAVE_PULSE, 0, 60, 1047, 0, 17}, {WAVE_PULSE, 55, 220, 1568, 0, 19}}},
        .burst = {.count = 6, .life = 380, .size = 3, .scatter = {{3, 3}}, .speed = {{40, 40}},
                  .lift = 16, STARS}},
    [EVENT_SPRING] = {
        .sound = {{{WAVE_TRIANGLE, 0, 300, 160, 900, 50}, {WAVE_PULSE, 30, 220, 240, 1200, 14}}},
        .burst = {.count = 8, .life = 340, .size = 3, .scatter = {{6, 1}}, .speed = {{50, 20}},
                  .lift = 50, DUST}},
    [EVENT_STOMP] = {
        .sound = {{{WAVE_SQUARE, 0, 70, 330, 110, 26}, {WAVE_PULSE, 60, 140, 392, 784, 22}}},
        .burst = {.count = 9, .life = 400, .size = 3, .scatter = {{5, 2}}, .speed = {{70, 30}},
                  .lift = 30, .gravity = 160, STARS},
        .shake = 1},
    [EVENT_BREAK] = {
        .sound = {{{WAVE_NOISE, 0, 220, 2400, 300, 30}, {WAVE_TRIANGLE, 0, 110, 170, 60, 40}}},
        .burst = {.count = 12, .life = 750, .size = 5, .scatter = {{7, 7}}, .speed = {{60, 45}},
                  .lift = 70, .gravity = 520, RUBBLE},
        .shake = 1},
    [EVENT_CRUMBLE] = {
        .sound = {{{WAVE_NOISE, 0, 120, 700, 400, 20}, {WAVE_NOISE, 170, 260, 600, 200, 22}}},
        .burst = {.count = 8, .life = 600, .size = 2, .scatter = {{12, 2}}, .speed = {{8, 8}},
                  .gravity = 260, RUBBLE}},
    [EVENT_DIVE] = {
        .sound = {{{WAVE_PULSE, 0, 150, 880, 220, 18}}},
        .burst = {.count = 5, .life = 240, .size = 3, .scatter = {{5, 4}}, .speed = {{20, 10}},
                  .lift = 30, DUST}},
    [EVENT_POUND] = {
        .sound = {{{WAVE_TRIANGLE, 0, 160, 130, 40, 60}, {WAVE_NOISE, 0, 120, 1400, 200, 24}}},
        .burst = {.count = 14, .life = 380, .size = 5, .scatter = {{6, 1}}, .speed = {{105, 8}},
                  .lift = 12, DUST},
        .shake = 2},
    [EVENT_CHECKPOINT] = {
        .sound = {{{WAVE_TRIANGLE, 0, 140, 523, 0, 36}, {WAVE_TRIANGLE, 90, 140, 784, 0, 36},
                   {WAVE_TRIANGLE, 180, 420, 1047, 0, 36}}},
        .burst = {.count = 14, .life = 800, .size = 3, .scatter = {{6, 8}}, .speed = {{40, 30}},
                  .lift = 36, STARS}},
    [EVENT_WIN] = {
        .sound = {{{WAVE_PULSE, 0, 130, 523, 0, 24}, {WAVE_PULSE, 120, 130, 659, 0, 24},
                   {WAVE_PULSE, 240, 130, 784, 0, 24}, {WAVE_PULSE, 360, 480, 1047, 0, 26}}},
        .burst = {.count = 24, .life = 1100, .size = 3, .scatter = {{8, 8}}, .speed = {{70, 60}},
                  .lift = 70, .gravity = 140, STARS}},
};
// clang-format on
