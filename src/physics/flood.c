#include "physics/flood.h"

#include "base/containers.h"

void flood(Rect area, ivec2s origin, Claim *claim, void *context) {
    ivec2s *front = nullptr;
    if (rect_contains(area, origin) && claim(context, origin, origin)) arrput(front, origin);
    while (arrlen(front)) {
        ptrdiff_t count = arrlen(front);
        for (ptrdiff_t i = 0; i < count; i++)
            for (Side side = 0; side < SIDE_COUNT; side++) {
                ivec2s next = cell_beside(front[i], side);
                if (rect_contains(area, next) && claim(context, front[i], next))
                    arrput(front, next);
            }
        arrdeln(front, 0, (size_t)count);
    }
    arrfree(front);
}
