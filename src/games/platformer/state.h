// What the platformer's rules, levels and picture share.
#pragma once

#include "physics/mover.h"
#include "play/game.h"

enum { SHEET_HERO, SHEET_CLOUDS, SHEET_HILLS, SHEET_FLAG };
enum { EVENT_JUMP, EVENT_LAND, EVENT_BUMP, EVENT_STEP, EVENT_DIE, EVENT_WIN };
enum { PLATFORMER_RATE = 20, CLASSIC_CELL = 16, VIEW_COLUMNS = 15, VIEW_ROWS = 10 };

typedef enum { RUNNING, FALLEN, HURT, ARRIVED } Fate;

// Lengths are pixels, and time is ticks.
typedef struct {
    ivec2s view, body;
    float acceleration, top_speed;
    float gravity, top_fall, jump_speed;
} PlatformerRules;

typedef struct {
    Body body;
    vec2s velocity;
    int32_t facing; // 1 is right, and -1 is left
    int32_t on_ground, fate;
    int32_t walked; // ticks since the player began to walk
} Platformer;

extern const Asset platformer_assets[];
extern const LevelSpec platformer_levels[];
extern const Effect platformer_effects[];

bool platformer_accepts(const Map *level, Error *error);
PlatformerRules platformer_rules(const Map *level);
// How many of the screen's pixels a cell is tall.
int platformer_shown_cell(const Map *level);
// The player's box, standing at the bottom centre of an object.
Body platformer_body_at(const Map *level, const MapObject *object);

void platformer_start(void *state, const Start *start);
void platformer_tick(void *state, const Tick *tick);
void platformer_draw(Canvas *canvas, const Frame *frame);
// `scrolled` is how far the view is from the left of the level.
void platformer_draw_backdrop(Canvas *canvas, const Frame *frame, int scrolled);

// The top left of the view when the player is at `body`.
ivec2s platformer_camera(Body body, const Map *level);

static inline bool is_game_over(const Platformer *player) {
    return player->fate == FALLEN || player->fate == HURT;
}
