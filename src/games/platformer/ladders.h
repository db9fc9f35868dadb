// Ways out of a random level's pits.
#pragma once

#include "map/map.h"

// Hangs ledges on the layer of bricks, until easy jumps lead from anywhere that the hero can stand
// to the proved route. `trail` is the hero's cell after each of its ticks. A ledge can be jumped
// and dropped through, so it shuts no way.
void ladders_hang(const Map *level, const Layer *ground, const ivec2s *trail, int ticks);
