// Times the native renderers, and prints a line of JSON for each scene.
#include "renderer.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { ROUNDS = 21, TURN_MILLISECONDS = 25 };

static const Renderer *const renderers[] = {&with_baldosa, &with_sdl, &with_pixman};

static double milliseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void check_pictures(const Scene *scene, int frame) {
    const Image *ours = renderers[0]->draw(scene, frame);
    size_t size = (size_t)ours->width * (size_t)ours->height * sizeof(Colour);
    for (int i = 1; i < COUNT(renderers); i++) {
        if (memcmp(ours->pixels, renderers[i]->draw(scene, frame)->pixels, size) == 0) continue;
        fprintf(stderr, "%s: %s draws frame %d differently\n", scene->spec.name, renderers[i]->name,
                frame);
        exit(EXIT_FAILURE);
    }
}

// Draws frame after frame for one turn, and returns the milliseconds that each took.
static double time_turn(const Renderer *renderer, const Scene *scene, int first_frame) {
    double start = milliseconds_now();
    for (int drawn = 1;; drawn++) {
        renderer->draw(scene, (first_frame + drawn) % SCENE_FRAMES);
        double elapsed = milliseconds_now() - start;
        if (elapsed >= TURN_MILLISECONDS) return elapsed / drawn;
    }
}

static void print_rounds(const Scene *scene) {
    SceneSpec spec = scene->spec;
    printf("{\"name\": \"%s\", \"screen\": [%d, %d], \"rounds\": [", spec.name, spec.width,
           spec.height);
    for (int round = 0; round < ROUNDS; round++) {
        for (int turn = 0; turn < COUNT(renderers); turn++) {
            const Renderer *renderer = renderers[(round + turn) % COUNT(renderers)];
            printf("%s\"%s\": %f", turn ? ", " : "{", renderer->name,
                   time_turn(renderer, scene, round));
        }
        printf(round + 1 < ROUNDS ? "}, " : "}]}\n");
    }
}

int main(void) {
    for (int index = 0; index < scene_count(); index++) {
        Scene scene = scene_new(index);
        for (int i = 0; i < COUNT(renderers); i++)
            renderers[i]->open(&scene);
        for (int frame = 0; frame < SCENE_FRAMES; frame++)
            check_pictures(&scene, frame);
        print_rounds(&scene);
        for (int i = 0; i < COUNT(renderers); i++)
            renderers[i]->close(&scene);
        scene_free(&scene);
    }
}
