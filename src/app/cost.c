#include "app/cost.h"

#include <time.h>

enum { MEAN_OVER_MS = 500 };

static double clock_ms() {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

void cost_begin(Cost *cost) {
    cost->began_ms = clock_ms();
}

void cost_end(Cost *cost, CostKind kind) {
    cost->spent_ms[kind] += clock_ms() - cost->began_ms;
}

void cost_count_frame(Cost *cost, double milliseconds) {
    cost->frames++;
    cost->elapsed_ms += milliseconds;
    if (cost->elapsed_ms < MEAN_OVER_MS) return;
    *cost = (Cost){.mean_ms = {cost->spent_ms[0] / cost->frames, cost->spent_ms[1] / cost->frames},
                   .frames_a_second = cost->frames * 1e3 / cost->elapsed_ms};
}

void cost_draw(const Cost *cost, Canvas *canvas, const Theme *theme, Rect view) {
    Rect band = {view.x, view.y + view.height - TEXT_HEIGHT, view.width, TEXT_HEIGHT};
    canvas_fill(canvas, band, colour_fade(COLOUR_INK, 190));
    text_print(canvas, theme_pen(theme, COLOUR_PAPER, ALIGN_LEFT), band.x + 3, band.y,
               "tick %d µs   draw %d µs   %d fps", (int)(cost->mean_ms[COST_TICKING] * 1000),
               (int)(cost->mean_ms[COST_DRAWING] * 1000), (int)(cost->frames_a_second + 0.5));
}
