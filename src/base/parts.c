#include "base/parts.h"

// Baked assets bring their own, and then this file is not linked.
const unsigned baldosa_parts = ~0U;
