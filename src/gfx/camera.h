// Which part of a world a view shows.
#pragma once

#include "base/geometry.h"

// The top left of a view that is centred on `focus` as far as the world's edges allow. A world
// smaller than the view sits in the middle of it.
ivec2s camera_centred(ivec2s focus, ivec2s view, ivec2s world);

// How a camera follows someone in a side view. All zeros keeps them in the very middle.
typedef struct {
    float ahead;      // how far it looks the way that they run
    float above;      // how far over their head it looks, when they stand
    float rise, drop; // how far they may jump or fall before it has to go along
    float lag;        // the part of the way to its aim that is left after a tick
} CameraRules;

// It has no pointers, so it can be part of a game's state.
typedef struct {
    float lead;   // of the focus, across from the one that it follows
    float height; // of the focus, in the world
    float aim;    // the height that it is going to
    float ground; // where they last stood
} Camera;

typedef struct {
    vec2s place;
    float pace; // from -1 for full speed to the left, to 1
    bool is_grounded;
} Followed;

Camera camera_start(CameraRules rules, vec2s place);

// Moves it by one tick. It holds still through a jump, and settles when they land.
void camera_follow(Camera *camera, CameraRules rules, Followed followed);
