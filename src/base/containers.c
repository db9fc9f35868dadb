// Compiles stb's arrays and hash maps.
#include "base/memory.h"

#include <stdlib.h>

#define STBDS_REALLOC(context, items, size) memory_resize(items, size, 1)
#define STBDS_FREE(context, items) free(items)

// The analyser would follow the library's paths and report them as ours.
#ifndef __clang_analyzer__
#define STB_DS_IMPLEMENTATION
#endif
#include "base/containers.h"
