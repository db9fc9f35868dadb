// Turns the uneven time between frames into ticks at a fixed rate, whatever the display does.
#pragma once

typedef struct {
    double fraction; // of the way to the next tick
} Clock;

// Returns how many ticks are due. A long gap, as after a hidden tab, is not caught up.
int clock_advance(Clock *clock, double milliseconds, int rate);
