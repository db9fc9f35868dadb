// `baldosa run`: plays a game with no window.
#pragma once

#include "base/error.h"

// The arguments start at "run".
bool run_command(int count, char **arguments, Error *error);
