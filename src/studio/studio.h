// The map studio, for a product to list. It edits levels for whichever games the product has.
#pragma once

#include "app/studio_link.h"

extern const StudioSpec map_studio;
