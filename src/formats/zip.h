// Zip files to and from bundles, through minizip.
#pragma once

#include "formats/bundle.h"

// Lists the members as PATH/MEMBER. None is unpacked until it is read.
bool zip_read(Bundle *bundle, const char *path, const void *bytes, size_t size, Error *error);

// The same files always give the same bytes.
void zip_write(const Bundle *bundle, Buffer *zip);
