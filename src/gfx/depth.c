#include "gfx/depth.h"

#include <string.h>

static uint32_t digit(Depth entry, int32_t least, int shift) {
    return ((uint32_t)entry.depth - (uint32_t)least) >> shift & 0xff;
}

// A radix sort, with a pass for each byte of the range of depths. It is stable, which qsort is not.
void depth_sort(Depth *list, Depth *scratch, int count) {
    if (count < 2) return;
    int32_t least = list[0].depth;
    int32_t most = least;
    for (int i = 1; i < count; i++) {
        if (list[i].depth < least) least = list[i].depth;
        if (list[i].depth > most) most = list[i].depth;
    }
    uint32_t range = (uint32_t)most - (uint32_t)least;
    for (int shift = 0; shift < 32 && range >> shift; shift += 8) {
        int starts[257] = {};
        for (int i = 0; i < count; i++)
            starts[digit(list[i], least, shift) + 1]++;
        for (int i = 1; i < 256; i++)
            starts[i] += starts[i - 1];
        for (int i = 0; i < count; i++)
            scratch[starts[digit(list[i], least, shift)]++] = list[i];
        memcpy(list, scratch, (size_t)count * sizeof *list);
    }
}
