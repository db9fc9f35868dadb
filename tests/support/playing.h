// Plays games through a Run.
#pragma once

#include "play/run.h"

// Takes an address, such as "forest/classic/7?monster_speed=0".
Run start_run(const char *address);

void hold_for(Run *run, Buttons buttons, int ticks);
double figure(const Run *run, const char *name);
int count_events(const Run *run, int kind);

// The caller frees the picture.
Image photograph(const Run *run, float fraction);
int count_pixels(const Image *image, Rect area, Colour colour);
bool same_picture(const Image *a, const Image *b);

// Holds the buttons until there is such an event, and returns how many ticks that took. Fails the
// test after ten seconds.
int hold_until(Run *run, Buttons buttons, int kind);

// Searches from where the run is, to the end. The caller frees the solver, which owns the answer.
const Answer *solve(Solver **solver, const Run *run, int64_t patience);
// Plays an answer's route, and returns whether that won.
bool replay(Run *run, const Answer *answer);

// Starts again, holds Right, and jumps every so many ticks for `hold` of them. Returns whether
// that won before it had gone twenty seconds without getting further.
bool wins_by_rote(Run *run, int interval, int hold);
