// A contender in the native benchmark. Each has one scene open at a time.
#pragma once

#include "scenes.h"

typedef struct {
    const char *name;
    void (*open)(const Scene *scene);
    const Image *(*draw)(const Scene *scene, int frame);
    void (*close)(const Scene *scene);
} Renderer;

extern const Renderer with_baldosa, with_sdl, with_pixman;
