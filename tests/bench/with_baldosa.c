#include "renderer.h"

static Canvas canvas;

static void open_scene(const Scene *scene) {
    canvas = canvas_new(scene->spec.width, scene->spec.height);
}

static const Image *draw_frame(const Scene *scene, int frame) {
    return scene_draw(scene, frame, &canvas);
}

static void close_scene(const Scene *) {
    canvas_free(&canvas);
}

const Renderer with_baldosa = {"baldosa", open_scene, draw_frame, close_scene};
