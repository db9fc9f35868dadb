// What frames cost, for the debug overlay. Browsers blur their clocks, so these are means.
#pragma once

#include "ui/theme.h"

typedef enum { COST_TICKING, COST_DRAWING, COST_KINDS } CostKind;

// A zeroed Cost is ready to use.
typedef struct {
    double spent_ms[COST_KINDS], elapsed_ms; // since the means were last taken
    int frames;
    double began_ms;
    double mean_ms[COST_KINDS], frames_a_second;
} Cost;

void cost_begin(Cost *cost);
void cost_end(Cost *cost, CostKind kind);
void cost_count_frame(Cost *cost, double milliseconds);
void cost_draw(const Cost *cost, Canvas *canvas, const Theme *theme, Rect view);
