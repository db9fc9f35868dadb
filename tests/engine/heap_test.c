#include "base/heap.h"
#include "support/check.h"

enum { COSTS = 5, ITEMS = 7 };

TEST(entries_leave_by_cost_and_then_by_item_however_they_came) {
    Random random = random_from_seed(1);
    Heap heap = {};
    int held[COSTS * ITEMS + 1] = {};
    for (int round = 0; round < 20000; round++) {
        if (random_percent(&random, round < 10000 ? 55 : 40)) {
            uint32_t rank = random_next(&random) % (COSTS * ITEMS);
            heap_push(&heap, (HeapEntry){rank / ITEMS * 1000000000, rank % ITEMS});
            held[rank]++;
            continue;
        }
        int least = 0;
        while (least < COSTS * ITEMS && !held[least])
            least++;
        HeapEntry entry;
        check_int(heap_pop(&heap, &entry), held[least] > 0);
        if (!held[least]) continue;
        check_int(entry.cost / 1000000000 * ITEMS + entry.item, least);
        held[least]--;
    }
    heap_free(&heap);
}

RUN_TESTS(CASE(entries_leave_by_cost_and_then_by_item_however_they_came))
