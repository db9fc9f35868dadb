#include "physics/paths.h"
#include "support/check.h"

enum { MOST = 14, WALL = 2 };

static const ivec2s nowhere = {{-1, -1}};

static ivec2s any_cell(Random *random, ivec2s size) {
    int x = random_int(random, 0, size.x - 1);
    return iv2(x, random_int(random, 0, size.y - 1));
}

// Lowers each cell to one more than a neighbour until nothing changes.
static void relax(PathGrid grid, ivec2s origin, int *steps) {
    int width = grid.size.x;
    int count = width * grid.size.y;
    for (int i = 0; i < count; i++)
        steps[i] = i == origin.y * width + origin.x ? 0 : NO_PATH;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < count * 4; i++) {
            const int neighbours[] = {i / 4 % width ? i / 4 - 1 : -1,
                                      (i / 4 + 1) % width ? i / 4 + 1 : -1, i / 4 - width,
                                      i / 4 + width};
            int other = neighbours[i % 4];
            if (other < 0 || other >= count || grid.cells[i / 4] & WALL ||
                steps[other] + 1 >= steps[i / 4])
                continue;
            steps[i / 4] = steps[other] + 1;
            changed = true;
        }
    }
}

static void check_way(PathGrid grid, ivec2s from, ivec2s origin, int length) {
    uint16_t steps[MOST * MOST];
    paths_flood(grid, origin, from, steps);
    check_int(steps[from.y * grid.size.x + from.x], length);
    if (length == NO_PATH) return;
    for (; length; length--) {
        assert_false(grid.cells[from.y * grid.size.x + from.x] & WALL);
        ivec2s next = paths_step(grid, steps, from, origin);
        check_int(abs(next.x - from.x) + abs(next.y - from.y), 1);
        from = next;
    }
    assert_memory_equal(&from, &origin, sizeof from);
    from = paths_step(grid, steps, from, origin);
    assert_memory_equal(&from, &origin, sizeof from);
}

TEST(a_flood_gives_the_fewest_steps_and_stepping_takes_that_many) {
    Random random = random_from_seed(1);
    for (int round = 0; round < 500; round++) {
        uint8_t cells[MOST * MOST];
        for (int i = 0; i < COUNT(cells); i++)
            cells[i] = (uint8_t)((random_percent(&random, round % 50) ? WALL : 0) | i % 2);
        ivec2s last = any_cell(&random, iv2(MOST, MOST));
        PathGrid grid = {iv2(last.x + 1, last.y + 1), cells, WALL};
        ivec2s origin = any_cell(&random, grid.size);
        uint16_t steps[MOST * MOST];
        int expected[MOST * MOST] = {};
        paths_flood(grid, origin, nowhere, steps);
        relax(grid, origin, expected);
        for (int i = 0; i < grid.size.x * grid.size.y; i++)
            check_int(steps[i], expected[i]);
        ivec2s from = any_cell(&random, grid.size);
        check_way(grid, from, origin, expected[from.y * grid.size.x + from.x]);
    }
}

TEST(the_largest_grid_is_flooded_whole_and_crossed_in_a_line) {
    static const uint8_t cells[128 * 128];
    static uint16_t steps[128 * 128];
    PathGrid grid = {iv2(128, 128), cells, WALL};
    paths_flood(grid, iv2(127, 127), nowhere, steps);
    for (int i = 0; i < COUNT(steps); i++)
        check_int(steps[i], 254 - i % 128 - i / 128);
    ivec2s at = iv2(0, 0);
    for (int i = 0; i < 254; i++) {
        at = paths_step(grid, steps, at, iv2(127, 127));
        assert_true(abs(at.x - at.y) <= 1);
    }
}

RUN_TESTS(CASE(a_flood_gives_the_fewest_steps_and_stepping_takes_that_many),
          CASE(the_largest_grid_is_flooded_whole_and_crossed_in_a_line))
