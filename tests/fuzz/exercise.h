// What the fuzz targets share.
#pragma once

#include "formats/bundle.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// Aborts with the message if a promise is broken.
void require(bool promise, const char *broken);

// Does all that the product does with a map, if it opens, and aborts if a promise is broken.
void exercise_map(Bundle *files, const char *path);
