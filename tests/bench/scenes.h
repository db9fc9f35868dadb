// What the drawing benchmark draws. Every renderer, native or in a browser, gets its work here.
#pragma once

#include "gfx/canvas.h"
#include "map/map.h"

// A scene is a loop of this many different frames.
enum { SCENE_FRAMES = 60 };

#define SCENE_BACKGROUND RGB(0x203040)

typedef enum { LOOK_PLAIN, LOOK_TRANSLUCENT, LOOK_FLIPPED_AND_DOUBLED, LOOK_QUARTERED } Look;

typedef struct {
    const char *name;
    int width, height; // of the screen
    SheetSpec art;     // the forest's, or with no file, discs of that size
    int sprites;       // how many, or zero for a map
    Look look;
} SceneSpec;

// One call to draw a sprite of the scene's sheet.
typedef struct {
    int sprite, x, y;
} Draw;

typedef struct {
    Draw *draws; // back to front
    int count;
} DrawList;

// The lists are made beforehand, so no peer is timed on moving sprites or on walking a map.
typedef struct {
    SceneSpec spec;
    Sheet sheet;
    Sheet ready; // for the peers, already flipped and scaled
    Map map;     // for a scene with no sprites
    DrawList frames[SCENE_FRAMES];
} Scene;

// The first ten are those that the targets are set on. nullptr after the last.
enum { TUNED_SCENES = 10 };
const SceneSpec *scene_spec(int index);
Scene scene_new(int index);
void scene_free(Scene *scene);

// How far a peer's colour may be from ours. Each blends with its own rounding.
static inline int scene_tolerance(const Scene *scene) {
    return scene->spec.look == LOOK_TRANSLUCENT ? 4 : 0;
}

// Draws a whole frame with the calls that a game makes.
const Image *scene_draw(const Scene *scene, int frame, Canvas *canvas);
