// Input for a whole run, from tab-separated text with a header. The `keys` column holds the letters
// of the buttons that are down in each tick, or "-". Optional `pointer_x` and `pointer_y` columns
// hold a pointer, or "-". Other columns are ignored.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "play/input.h"

typedef struct {
    Input *ticks;
    size_t count;
} KeysFile;

// Cuts up `text` as it reads. `name` is for messages. On failure there is nothing to free.
bool keys_file_parse(KeysFile *keys, const char *name, Buffer *text, Error *error);
void keys_file_free(KeysFile *keys);
