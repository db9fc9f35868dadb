#include "base/heap.h"

#include "base/containers.h"

static bool comes_before(HeapEntry a, HeapEntry b) {
    return ((uint64_t)a.cost << 32 | a.item) < ((uint64_t)b.cost << 32 | b.item);
}

void heap_push(Heap *heap, HeapEntry entry) {
    ptrdiff_t at = arrlen(heap->entries);
    arrput(heap->entries, entry);
    for (; at && comes_before(entry, heap->entries[(at - 1) / 2]); at = (at - 1) / 2)
        heap->entries[at] = heap->entries[(at - 1) / 2];
    heap->entries[at] = entry;
}

bool heap_pop(Heap *heap, HeapEntry *entry) {
    HeapEntry *entries = heap->entries;
    if (!arrlen(entries)) return false;
    *entry = entries[0];
    HeapEntry last = arrpop(entries);
    ptrdiff_t count = arrlen(entries);
    ptrdiff_t at = 0;
    for (ptrdiff_t child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && comes_before(entries[child + 1], entries[child]);
        if (!comes_before(entries[child], last)) break;
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = last;
    return true;
}

void heap_free(Heap *heap) {
    arrfree(heap->entries);
}
