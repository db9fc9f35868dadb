// A run as tab-separated text: tick, keys, outcome and hash, then the game's figures, then the
// pointer for games that use one. A trace is also a keys file.
#pragma once

#include "base/buffer.h"
#include "play/run.h"

// Each appends one line.
void trace_header(const Run *run, Buffer *text);
void trace_row(const Run *run, Buffer *text);
