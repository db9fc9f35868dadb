// All that a game of your own needs. Each of these headers is the manual of its part.
#pragma once

#include "app/product.h"
#include "base/random.h"
#include "gfx/camera.h"
#include "gfx/depth.h"
#include "gfx/shapes.h"
#include "host/testing.h"
#include "map/fields.h"
#include "map/grid.h"
#include "physics/mover.h"
#include "play/board.h"
#include "play/debug.h"
#include "play/level.h"
#include "play/repeat.h"
#include "play/run.h"
