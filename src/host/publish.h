// Makes a level into something that plays at once: its code, or a page of its own.
#pragma once

#include "base/buffer.h"
#include "map/map.h"

// Both append, and fail for a level that its game does not accept.
bool publish_code(const Map *level, Buffer *text, Error *error);
// `output` is where it will be saved, which must not be the page that it is made from.
bool publish_page(const Map *level, const char *output, Buffer *html, Error *error);
