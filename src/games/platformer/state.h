// What the platformer's rules, levels and picture share.
#pragma once

#include "map/autotile.h"
#include "physics/mover.h"
#include "play/game.h"

enum { SHEET_HERO, SHEET_CLOUDS, SHEET_HILLS };
enum { EVENT_JUMP, EVENT_LAND, EVENT_BUMP, EVENT_STEP, EVENT_FALL };
enum { LAYER_WALLS, LAYER_PLANTS, LAYER_COUNT };

// Lengths are pixels, and time is ticks.
typedef struct {
    int rate;
    ivec2s view, body;
    float acceleration, top_speed;
    float gravity, top_fall, jump_speed;
} PlatformerRules;

typedef struct {
    Body body;
    vec2s velocity;
    int32_t facing; // 1 is right, and -1 is left
    int32_t on_ground, game_over;
    int32_t walked; // ticks since the player began to walk
} Platformer;

extern const Asset platformer_assets[];
extern const PlatformerRules platformer_classic_rules;
extern const LevelSpec platformer_levels[];
extern const Effect platformer_effects[];

void platformer_start(void *state, const Start *start);
void platformer_tick(void *state, const Tick *tick);
void platformer_draw(Canvas *canvas, const Frame *frame);

// The top left of the view when the player is at `body`.
ivec2s platformer_camera(Body body, const Map *level, ivec2s view);
