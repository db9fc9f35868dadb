// The scenes as a wasm module, for scene.js. It reads the structs as rows of 32-bit words.
#include "scenes.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) bench_##name
#else
#define EXPORT(name) bench_##name
#endif

static Scene scene;
static Canvas canvas;

// Once only: each scene gets its own instance of the module.
const SceneSpec *EXPORT(open)(int index) {
    scene = scene_new(index);
    canvas = canvas_new(scene.spec.width, scene.spec.height);
    return &scene.spec;
}

Colour EXPORT(background)() {
    return SCENE_BACKGROUND;
}

int EXPORT(tolerance)() {
    return scene_tolerance(&scene);
}

// nullptr after the last sprite.
const Image *EXPORT(sprite)(int index) {
    const Sheet *sheet = &scene.ready;
    return index < sheet->count ? &sheet->sprites[index].image : nullptr;
}

// nullptr after the last frame.
const DrawList *EXPORT(list)(int frame) {
    return frame < SCENE_FRAMES ? &scene.frames[frame] : nullptr;
}

const Image *EXPORT(draw)(int frame) {
    return scene_draw(&scene, frame, &canvas);
}
