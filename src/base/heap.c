#include "base/heap.h"

#include "base/containers.h"

// Puts a key in the gap at `at`, or as far above it as it belongs.
static void rise(uint64_t *keys, ptrdiff_t at, uint64_t key) {
    for (; at && key < keys[(at - 1) / 2]; at = (at - 1) / 2)
        keys[at] = keys[(at - 1) / 2];
    keys[at] = key;
}

void heap_push(Heap *heap, HeapEntry entry) {
    uint64_t key = (uint64_t)entry.cost << 32 | entry.item;
    arrput(heap->keys, key);
    rise(heap->keys, arrlen(heap->keys) - 1, key);
}

// The gap sinks all the way before it is filled, which needs no branch that is hard to predict.
bool heap_pop(Heap *heap, HeapEntry *entry) {
    uint64_t *keys = heap->keys;
    if (!arrlen(keys)) return false;
    *entry = (HeapEntry){(uint32_t)(keys[0] >> 32), (uint32_t)keys[0]};
    uint64_t last = arrpop(keys);
    ptrdiff_t count = arrlen(keys);
    ptrdiff_t gap = 0;
    // The last key is still in its place, so a right child can always be read.
    for (ptrdiff_t child = 1; child < count; child = 2 * gap + 1) {
        child += (keys[child + 1] < keys[child]) & (child + 1 < count);
        keys[gap] = keys[child];
        gap = child;
    }
    rise(keys, gap, last);
    return true;
}

void heap_free(Heap *heap) {
    arrfree(heap->keys);
}
