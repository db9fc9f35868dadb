#include "support/playing.h"

#include "app/product.h"
#include "play/address.h"
#include "support/check.h"

#include <string.h>

Run start_run(const char *address) {
    Launch launch;
    Run run = {};
    Error error = {};
    if (!address_parse(&launch, baldosa_product.games, address, &error) ||
        !run_start(&run, launch, &error))
        fail_msg("%s", error.message);
    return run;
}

void hold_for(Run *run, Buttons buttons, int ticks) {
    for (int i = 0; i < ticks; i++)
        run_tick(run, (Input){.buttons = buttons});
}

double figure(const Run *run, const char *name) {
    Description description = run_describe(run);
    for (int i = 0; i < MAX_FIGURES && description.figures[i].name; i++)
        if (strcmp(description.figures[i].name, name) == 0) return description.figures[i].value;
    fail_msg("there is no figure %s", name);
    return 0;
}

int count_events(const Run *run, int kind) {
    int count = 0;
    for (int i = 0; i < run->events.count; i++)
        count += run->events.list[i].kind == kind;
    return count;
}

Image photograph(const Run *run, float fraction) {
    static Theme theme;
    Error error;
    if (!theme.wall.count) assert_true(theme_load(&theme, &error));
    ivec2s size = run->setup.view;
    Canvas canvas = canvas_new(size.x, size.y);
    run_draw(run, &canvas, &theme, fraction);
    Image picture = image_new(size.x, size.y);
    memcpy(picture.pixels, canvas_finish(&canvas)->pixels,
           (size_t)size.x * (size_t)size.y * sizeof(Colour));
    canvas_free(&canvas);
    return picture;
}

int count_pixels(const Image *image, Rect area, Colour colour) {
    area = rect_intersect(area, (Rect){0, 0, image->width, image->height});
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += *image_at(image, x, y) == colour;
    return count;
}

bool same_picture(const Image *a, const Image *b) {
    return a->width == b->width && a->height == b->height &&
           !memcmp(a->pixels, b->pixels, (size_t)a->width * (size_t)a->height * sizeof(Colour));
}

int hold_until(Run *run, Buttons buttons, int kind) {
    for (int ticks = 1; ticks <= 10 * run->setup.rate; ticks++) {
        hold_for(run, buttons, 1);
        if (count_events(run, kind)) return ticks;
    }
    fail_msg("event %d never came", kind);
    return 0;
}

const Answer *solve(Solver **solver, const Run *run, int64_t patience) {
    Puzzle puzzle = run_puzzle(run);
    puzzle.patience = patience;
    Error error = {};
    *solver = solver_new(puzzle, &error);
    if (!*solver) fail_msg("%s", error.message);
    return solver_run(*solver, INT64_MAX);
}

bool replay(Run *run, const Answer *answer) {
    for (int i = 0; i < answer->length; i++)
        hold_for(run, answer->route[i], 1);
    return run_result(run).outcome == OUTCOME_WON;
}

bool wins_by_rote(Run *run, int interval, int hold) {
    run_restart(run, run->launch.seed);
    double furthest = -HUGE_VAL;
    for (int tick = 0, stalled = 0; stalled < 20 * run->setup.rate && !run_is_over(run); tick++) {
        hold_for(run, BUTTON_RIGHT | (tick % interval < hold ? BUTTON_A : 0), 1);
        if (tick % 20) continue;
        double left = figure(run, "left");
        stalled = left > furthest ? 0 : stalled + 20;
        furthest = fmax(furthest, left);
    }
    return run_result(run).outcome == OUTCOME_WON;
}
