// A priority queue. A zeroed Heap is empty and ready to use.
#pragma once

#include <stdint.h>

typedef struct {
    uint32_t cost, item;
} HeapEntry;

typedef struct {
    uint64_t *keys; // the cost above the item
} Heap;

void heap_push(Heap *heap, HeapEntry entry);

// Takes the entry of least cost, or of two such the one with the lesser item. Returns false if
// there is none.
bool heap_pop(Heap *heap, HeapEntry *entry);
void heap_free(Heap *heap);
