#include "physics/paths.h"

#include <string.h>

static const ivec2s sides[] = {{{1, 0}}, {{0, 1}}, {{-1, 0}}, {{0, -1}}};

static bool is_within(PathGrid grid, ivec2s cell) {
    return rect_contains((Rect){0, 0, grid.size.x, grid.size.y}, cell);
}

bool paths_is_open(PathGrid grid, ivec2s cell) {
    return is_within(grid, cell) && !(grid.cells[paths_index(grid, cell)] & grid.blocking);
}

void paths_flood(PathGrid grid, ivec2s origin, ivec2s until, uint16_t *steps) {
    struct {
        uint8_t x, y;
    } queue[MAX_PATH_CELLS];
    memset(steps, 0xff, (size_t)(grid.size.x * grid.size.y) * sizeof *steps);
    steps[paths_index(grid, origin)] = 0;
    queue[0].x = (uint8_t)origin.x;
    queue[0].y = (uint8_t)origin.y;
    for (int head = 0, tail = 1; head < tail; head++) {
        ivec2s cell = iv2(queue[head].x, queue[head].y);
        if (iv2_equals(cell, until)) return;
        for (int i = 0; i < 4; i++) {
            ivec2s next = iv2_add(cell, sides[i]);
            if (!paths_is_open(grid, next) || steps[paths_index(grid, next)] != NO_PATH) continue;
            steps[paths_index(grid, next)] = (uint16_t)(steps[paths_index(grid, cell)] + 1);
            queue[tail].x = (uint8_t)next.x;
            queue[tail++].y = (uint8_t)next.y;
        }
    }
}

ivec2s paths_step(PathGrid grid, const uint16_t *steps, ivec2s cell, ivec2s origin) {
    int first = abs(origin.y - cell.y) > abs(origin.x - cell.x);
    for (int i = 0; i < 4; i++) {
        ivec2s next = iv2_add(cell, sides[(first + i / 2 + i % 2 * 2) % 4]);
        if (is_within(grid, next) &&
            steps[paths_index(grid, next)] < steps[paths_index(grid, cell)])
            return next;
    }
    return cell;
}
