// Which part of a world a view shows.
#pragma once

#include "base/geometry.h"

// The top left of a view that is centred on `focus` as far as the world's edges allow. A world
// smaller than the view sits in the middle of it.
ivec2s camera_centred(ivec2s focus, ivec2s view, ivec2s world);
