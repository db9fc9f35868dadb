// What the drawing benchmark draws. Every renderer, native or in a browser, gets its work here.
#pragma once

#include "gfx/canvas.h"
#include "map/map.h"

// A scene is a loop of this many different frames.
enum { SCENE_FRAMES = 60 };

#define SCENE_BACKGROUND RGB(0x203040)

typedef struct {
    const char *name;
    int width, height; // of the screen
    int size;          // of a sprite or tile
    int sprites;       // how many, or zero for a map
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
    Map map; // for a scene with no sprites
    DrawList frames[SCENE_FRAMES];
} Scene;

int scene_count(void);
Scene scene_new(int index);
void scene_free(Scene *scene);

static inline const Sheet *scene_sheet(const Scene *scene) {
    return &scene->sheet;
}

// Draws a whole frame with the calls that a game makes.
const Image *scene_draw(const Scene *scene, int frame, Canvas *canvas);
