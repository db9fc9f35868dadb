// Makes a game of one level from the product's page, which has a slot for each of these.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

// Appends. The title may be any text, and `code` is the level's.
bool export_page(const char *page, const char *title, const char *code, Buffer *html, Error *error);
