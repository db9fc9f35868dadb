// All that changes in a game of Explore.
#pragma once

#include "games/explore/island.h"

enum { EXPLORE_RATE = 60, STRIDE = 64, LIFT_TICKS = 14, NONE = -1 };

enum {
    EVENT_STEP,
    EVENT_BUMP,
    EVENT_TALK,
    EVENT_PET,
    EVENT_MAP,
    EVENT_ROOF,
    EVENT_BOARD,
    EVENT_ROW,
    EVENT_LAND,
    EVENT_CHEST,
    EVENT_FIND,
    EVENT_LOCKED,
    EVENT_WIN,
};

typedef struct {
    ivec2s cell;  // where they stand, or where this step will end
    int32_t left; // of the step, out of STRIDE
    Side facing;
    int32_t boat;   // that they are in, or NONE
    Side latest;    // of the directions that have been pressed
    int32_t is_due; // that press has yet to be acted on
    int32_t pushed; // ticks for which they have leant on what is ahead
    int32_t steps;
} Walker;

typedef struct {
    int32_t number;
    int32_t lift; // up to LIFT_TICKS, when it is gone
} Roof;

typedef struct {
    int32_t ticks, is_won;
    Walker walker;
    Roof rising, settling;
    int32_t shows_map;

    int32_t is_listening;
    ivec2s speaker;
    int32_t spoke_at;
    int32_t was_given; // something, by the speaker

    uint32_t found; // a bit for each find
    int32_t chests, dry_patches_seen;
    ivec2s boats[MAX_BOATS + 1];
    uint8_t opened[MAX_CHESTS / 8];
    uint8_t seen[]; // a bit for each pixel of the minimap
} Explore;

static inline bool bit_is_set(const uint8_t *bits, int index) {
    return bits[index / 8] >> index % 8 & 1;
}

// Returns whether it was clear.
static inline bool bit_set(uint8_t *bits, int index) {
    bool was_clear = !bit_is_set(bits, index);
    bits[index / 8] |= (uint8_t)(1 << index % 8);
    return was_clear;
}

static inline int explore_finds_left(const Explore *game, const Island *island) {
    return island->counts[ROLE_FIND] - __builtin_popcount(game->found);
}

static inline bool explore_is_hearing(const Explore *game, const Thing *thing) {
    return game->is_listening && iv2_equals(game->speaker, thing->cell);
}

// The middle of a cell, in pixels.
static inline vec2s island_place(const Island *island, ivec2s cell) {
    return glms_vec2_mul(glms_vec2_adds(v2_from(cell), 0.5F), v2_from(island->pitch));
}

// rules.c
size_t explore_state_size(const Island *island);
void explore_start(void *state, const Start *start);
void explore_tick(void *state, const Tick *tick);
// Whether it is a find that has been taken, or a chest or the treasure that has been opened.
bool explore_has_emptied(const Explore *game, const Thing *thing);
// The one that the action button would meet, or nullptr.
const Thing *explore_thing_at_hand(const Explore *game, const Island *island);

// walk.c
static const Buttons side_buttons[SIDE_COUNT] = {BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT};
// Returns what they have walked into, or nullptr.
const Thing *explore_walk(Explore *game, const Tick *tick);
int explore_boat_at(const Explore *game, const Island *island, ivec2s cell);
// Whether someone in one cell may step to the next. On water, they are taken to have a boat.
bool explore_can_step(const Explore *game, const Island *island, ivec2s from, ivec2s to);
vec2s walker_place(const Walker *walker, const Island *island);

// minimap.c
ivec2s island_patch_of(const Island *island, ivec2s cell);
bool explore_has_seen(const Explore *game, const Island *island, ivec2s patch);
void explore_look_round(Explore *game, const Island *island);
int explore_percent_seen(const Explore *game, const Island *island);

// speech.c
typedef struct {
    const Thing *speaker; // or nullptr, if nobody is speaking
    char words[512];
} Speech;

Speech explore_speech(const Explore *game, const Map *level);

extern const Asset explore_assets[];
extern const Effect explore_effects[];
extern const Tune explore_tunes[];
extern const Guide explore_guide;
extern const Kit explore_kit;
extern const Maker explore_maker;
