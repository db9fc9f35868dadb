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
