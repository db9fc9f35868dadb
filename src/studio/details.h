// The fields and custom properties of the map, a layer, an object or a tile, as one list.
#pragma once

#include "studio/state.h"

enum { MAX_DETAILS = 500 };

typedef enum { HELD_AS_PROPERTY, HELD_AS_ATTRIBUTE, HELD_AS_TEXT } Holding;

typedef struct {
    Suggestion what;
    Holding holding;
    const char *value; // nullptr if it is not set
} Detail;

// One of stb's arrays, good until the next change. It is empty if the subject is not there.
Detail *details_list(Studio *studio);
// An empty value unsets all but custom text, and nullptr unsets anything. It goes for every
// selected object. It commits, or says why not.
void details_set(Studio *studio, Detail detail, const char *value);
