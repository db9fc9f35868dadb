// Lists the scenes as lines of JSON, or times the native renderers on one: bench [INDEX]
#include "renderer.h"

#include "base/memory.h"

#include <stdio.h>
#include <time.h>

enum { ROUNDS = 21, TURN_MILLISECONDS = 25 };

static const Renderer *const renderers[] = {&with_baldosa, &with_sdl, &with_pixman};

static double milliseconds_now() {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

// A peer's alpha is not shown.
static bool are_alike(const Image *ours, const Image *theirs, int tolerance) {
    for (int i = 0; i < ours->width * ours->height; i++)
        for (int shift = 0; shift < 24 && ours->pixels[i] != theirs->pixels[i]; shift += 8)
            if (abs((int)(ours->pixels[i] >> shift & 0xff) -
                    (int)(theirs->pixels[i] >> shift & 0xff)) > tolerance)
                return false;
    return true;
}

static void check_pictures(const Scene *scene, int frame) {
    const Image *ours = renderers[0]->draw(scene, frame);
    for (int i = 1; i < COUNT(renderers); i++) {
        if (are_alike(ours, renderers[i]->draw(scene, frame), scene_tolerance(scene))) continue;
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
    printf("[");
    for (int round = 0; round < ROUNDS; round++) {
        for (int turn = 0; turn < COUNT(renderers); turn++) {
            const Renderer *renderer = renderers[(round + turn) % COUNT(renderers)];
            printf("%s\"%s\": %f", turn ? ", " : "{", renderer->name,
                   time_turn(renderer, scene, round));
        }
        printf(round + 1 < ROUNDS ? "}, " : "}]\n");
    }
}

static void time_scene(int index) {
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

int main(int count, char **words) {
    int chosen = count > 1 ? (int)strtol(words[1], nullptr, 10) : -1;
    const SceneSpec *spec = nullptr;
    if (scene_spec(chosen)) time_scene(chosen);
    else
        for (int i = 0; (spec = scene_spec(i)); i++)
            printf("{\"name\": \"%s\", \"screen\": [%d, %d], \"tuned\": %s}\n", spec->name,
                   spec->width, spec->height, i < TUNED_SCENES ? "true" : "false");
}
