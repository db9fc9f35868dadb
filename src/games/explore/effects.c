#include "games/explore/state.h"

#define GOLD .sparkles = true, .colours = {RGB(0xfff08c), RGB(0xffcb3d), RGB(0xf6f3ee)}
#define DUST .colours = {RGB(0xecc584), RGB(0xf6f3ee), RGB(0xcd9352)}
#define SPRAY .colours = {RGB(0xdcf0ff), RGB(0x99ccff), RGB(0xf6f3ee)}

// clang-format off
const Effect explore_effects[] = {
    [EVENT_STEP] = {
        .sound = {{{WAVE_NOISE, 0, 40, 1500, 600, 7}}},
        .burst = {.count = 2, .life = 320, .size = 3, .scatter = {{4, 1}}, .lift = 12, DUST}},
    [EVENT_BUMP] = {
        .sound = {{{WAVE_TRIANGLE, 0, 90, 150, 80, 34}}},
        .burst = {.count = 4, .life = 300, .size = 2, .speed = {{40, 12}}, .lift = 16, DUST}},
    [EVENT_TALK] = {
        .sound = {{{WAVE_PULSE, 0, 60, 294, 330, 15}, {WAVE_PULSE, 70, 60, 392, 370, 15},
                   {WAVE_PULSE, 140, 90, 330, 440, 15}}},
        .burst = {.count = 3, .life = 360, .size = 2, .scatter = {{12, 8}}, .lift = 50, GOLD}},
    [EVENT_PET] = {
        .sound = {{{WAVE_SAW, 0, 90, 392, 587, 14}, {WAVE_SAW, 90, 170, 587, 440, 14}}},
        .burst = {.count = 5, .life = 800, .size = 4, .scatter = {{10, 6}}, .speed = {{12, 6}},
                  .lift = 36, .colours = {RGB(0xf8755a), RGB(0xe79ae6), RGB(0xdc3c42)}}},
    [EVENT_MAP] = {
        .sound = {{{WAVE_NOISE, 0, 70, 5000, 7000, 9}, {WAVE_NOISE, 80, 110, 6000, 3000, 9}}},
        .burst = {.count = 4, .life = 260, .size = 2, .speed = {{50, 30}}, DUST}},
    [EVENT_ROOF] = {
        .sound = {{{WAVE_TRIANGLE, 0, 160, 1175, 0, 16}, {WAVE_TRIANGLE, 110, 300, 880, 0, 16}}},
        .burst = {.count = 8, .life = 520, .size = 2, .scatter = {{22, 12}}, .lift = 44, DUST}},
    [EVENT_BOARD] = {
        .sound = {{{WAVE_TRIANGLE, 0, 110, 196, 294, 34}, {WAVE_NOISE, 40, 280, 3200, 900, 14}}},
        .burst = {.count = 14, .life = 520, .size = 3, .scatter = {{13, 3}}, .speed = {{38, 14}},
                  .lift = 64, .gravity = 280, SPRAY}},
    [EVENT_ROW] = {
        .sound = {{{WAVE_NOISE, 0, 200, 900, 2200, 6}}},
        .burst = {.count = 6, .life = 700, .size = 3, .scatter = {{9, 3}}, .speed = {{14, 8}},
                  SPRAY}},
    [EVENT_LAND] = {
        .sound = {{{WAVE_NOISE, 0, 150, 1300, 400, 14}, {WAVE_TRIANGLE, 30, 110, 294, 196, 30}}},
        .burst = {.count = 9, .life = 420, .size = 3, .scatter = {{11, 3}}, .speed = {{26, 10}},
                  .lift = 44, .gravity = 240, SPRAY}},
    [EVENT_CHEST] = {
        .sound = {{{WAVE_SAW, 0, 110, 110, 175, 16}, {WAVE_SQUARE, 120, 70, 1175, 0, 16},
                   {WAVE_SQUARE, 190, 280, 1760, 0, 16}}},
        .burst = {.count = 12, .life = 700, .size = 3, .scatter = {{6, 3}}, .speed = {{34, 20}},
                  .lift = 90, .gravity = 240, GOLD}},
    [EVENT_FIND] = {
        .sound = {{{WAVE_PULSE, 0, 120, 587, 0, 20}, {WAVE_PULSE, 100, 120, 740, 0, 20},
                   {WAVE_PULSE, 200, 120, 880, 0, 20}, {WAVE_PULSE, 300, 520, 1175, 0, 20},
                   {WAVE_TRIANGLE, 300, 560, 294, 0, 32}}},
        .burst = {.count = 28, .life = 1100, .size = 4, .scatter = {{8, 8}}, .speed = {{70, 60}},
                  .lift = 30, .gravity = 50, GOLD}},
    [EVENT_LOCKED] = {
        .sound = {{{WAVE_SQUARE, 0, 60, 185, 0, 20}, {WAVE_SQUARE, 90, 130, 147, 0, 20},
                   {WAVE_NOISE, 0, 50, 6000, 0, 12}, {WAVE_NOISE, 90, 50, 6000, 0, 12}}},
        .burst = {.count = 6, .life = 360, .size = 2, .scatter = {{12, 6}}, .lift = 20, DUST},
        .shake = 1},
    [EVENT_WIN] = {
        .sound = {{{WAVE_PULSE, 0, 150, 440, 0, 22}, {WAVE_PULSE, 150, 150, 587, 0, 22},
                   {WAVE_PULSE, 300, 280, 880, 0, 22}, {WAVE_PULSE, 560, 130, 740, 0, 22},
                   {WAVE_PULSE, 690, 800, 1175, 0, 22}, {WAVE_TRIANGLE, 690, 900, 147, 0, 36}}},
        .burst = {.count = 70, .life = 2000, .size = 4, .scatter = {{10, 6}}, .speed = {{80, 60}},
                  .lift = 130, .gravity = 170, GOLD},
        .shake = 2},
};
// clang-format on
