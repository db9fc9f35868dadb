// Platformer levels drawn in text, a letter to a cell and a line to a row.
//
//     #  wall         /  `  steep slopes, up and down      S  start         B  beetle
//     =  ice          a  b  the halves of a gentle rise    G  goal          U  urchin
//     x  breakable    c  d  and of a gentle fall           C  checkpoint    V  bat
//     -  ledge        ^  spikes                            o  coin          J  spring
#pragma once

#include "games/platformer/state.h"
#include "play/run.h"

#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define PROPERTIES(list) "<properties>" list "</properties>"

typedef struct {
    const char *rows;
    bool is_classic;
    int cell;                       // zero means 16
    const char *settings, *objects; // more of the map's properties, and more objects
    const char *behind, *in_front;  // layers before and after the player's
} Sketch;

// Opened and autotiled, for a test that needs no game.
Map sketch_map(const char *rows);
Tile sketch_tile(char letter);

bool sketch_start(Run *run, Sketch sketch, Error *error);
// Fails the test if it does not start. The hero has had a tick to find the ground.
Run sketch_play(Sketch sketch);

static inline Hero *hero_of(const Run *run) {
    return &((Platformer *)run->state)->hero;
}

static inline vec2s feet_of(const Run *run) {
    return body_point(hero_of(run)->body, 0.5F, 1);
}

// Stands the hero there, or hangs them in the air, at rest.
void put_feet(Run *run, float x, float y);

// Where the first actor of a kind is now.
Rect box_of(const Run *run, ActorKind kind);
