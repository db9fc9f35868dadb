// What the platformer works out from a level, once: its rules and its actors. Lengths are the
// level's pixels, and time is ticks.
#pragma once

#include "gfx/camera.h"
#include "physics/mover.h"
#include "play/game.h"

// The art and the figures of the rules are for cells of this size, and are scaled to others.
enum { ART_CELL = 16, MAX_ACTORS = 10000 };

// The classic game and the campaign are two of these. A zero turns its feature off.
typedef struct {
    int rate;
    ivec2s view, body;
    float acceleration, top_speed;
    float air_grip, ice_grip; // the part of the acceleration that works there
    float gravity, top_fall, jump_speed;
    float peak_speed; // below it, gravity is halved while jump is held
    float bounce_speed, spring_speed, dive_speed;
    int jump_hold;   // how long holding the button keeps a jump at full speed
    int grace;       // how long after leaving the ground a jump still works
    int buffer;      // how long a press waits for the ground
    int forgiveness; // at the corner of a ceiling, in pixels
    int respawn;     // how long after a death play goes on; without it, a death is game over
    CameraRules camera;
} PlatformerRules;

typedef enum {
    ACTOR_GOAL,
    ACTOR_HAZARD,
    ACTOR_CHECKPOINT,
    ACTOR_SIGN,
    ACTOR_COIN,
    ACTOR_SPRING,
    ACTOR_BEETLE,
    ACTOR_URCHIN,
    ACTOR_BAT,
    ACTOR_PLATFORM,
    ACTOR_CRUMBLE,
    ACTOR_KINDS,
} ActorKind;

static inline bool is_creature(ActorKind kind) {
    return kind == ACTOR_BEETLE || kind == ACTOR_URCHIN || kind == ACTOR_BAT;
}

static inline bool is_platform(ActorKind kind) {
    return kind == ACTOR_PLATFORM || kind == ACTOR_CRUMBLE;
}

typedef struct {
    vec2s place; // from where the actor was put
    float along; // the route, from its first point
} Waypoint;

// There and back, or round and round. Where an actor is depends on the clock alone, so the state
// need not say.
typedef struct {
    const Waypoint *points;
    int count; // zero if it stays still
    int leg, rest, period, head_start;
    bool loops;
} Route;

typedef struct {
    ActorKind kind;
    Rect reach; // round everywhere that its box goes
    Rect box;   // where it was put
    Route route;
    int number; // among those of its kind, from 0
    const MapObject *object;
} Actor;

typedef struct {
    PlatformerRules rules;
    bool is_classic, wraps;
    Rect bounds;
    int headroom; // how far above them the camera may look
    const MapObject *start;
    const Layer *foreground; // the first layer in front of the player
    const Tune *tune;
    const Actor *actors;
    int actor_count;
    int counts[ACTOR_KINDS];
} Stage;

extern const Tune platformer_tunes[];

bool platformer_accepts(Map *level, Error *error);

static inline const Stage *stage_of(const Map *level) {
    return level->notes;
}

PlatformerRules rules_for(bool is_classic, int cell);

// Makes an actor of each object that names one.
bool stage_cast(Stage *stage, Map *level, Error *error);

// Whether the game draws the object itself, in place of any tile that it has.
bool actor_has_costume(const MapObject *object);

// A box standing at the bottom centre of an object.
Rect standing_at(const MapObject *object, ivec2s size);

// The hero's, as they appear at the start or a checkpoint.
Body hero_body_at(const Map *level, const MapObject *object);

static inline ivec2s feet_cell(const Map *level, Body body) {
    Rect pixels = body_pixels(body);
    return iv2(floor_divide(rect_centre(pixels).x, level->grid.cell.x),
               floor_divide(pixels.y + pixels.height - 1, level->grid.cell.y));
}

// Gives an actor the route of its polyline or polygon, or has it pace the ground if it `walks`.
// `speed` is in cells a second, unless the object has its own.
bool route_plan(Actor *actor, Map *level, int rate, double speed, bool walks, Error *error);

Rect actor_box(const Actor *actor, uint32_t clock);
// How far through its period it is, in ticks.
int actor_phase(const Actor *actor, uint32_t clock);
