// The part of the page's address after "#": GAME, GAME/LEVEL or GAME/LEVEL/SEED, then any options
// as ?NAME=N&NAME=N.
#pragma once

#include "base/buffer.h"
#include "play/launch.h"

enum { MAX_ADDRESS = 512 };

bool address_parse(Launch *launch, const Game *const *games, const char *address, Error *error);

// Appends the shortest address that gives the launch.
void address_print(Buffer *address, Launch launch);
// Appends only its last part.
void address_print_options(Buffer *address, Launch launch);
