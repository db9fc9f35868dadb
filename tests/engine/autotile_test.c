#include "map/autotile.h"
#include "support/check.h"
#include "support/maps.h"

#include <string.h>

enum { SIDE = 9 };

static Map map_of_earth() {
    Map map = blank_map(SIDE, SIDE, "");
    assert_null(terrain_from_wang_set(&map, "Water"));
    map.layers->terrains[0] = terrain_from_wang_set(&map, "Earth");
    assert_non_null(map.layers->terrains[0]);
    return map;
}

TEST(each_mask_picks_its_tile) {
    static const int expected[] = {0, 12, 1, 13, 4, 8, 5, 9, 3, 15, 2, 14, 7, 11, 6, 10};
    static const ivec2s neighbours[] = {{{4, 3}}, {{5, 4}}, {{4, 5}}, {{3, 4}}};
    for (int mask = 0; mask < 16; mask++) {
        Map map = map_of_earth();
        const Cells *cells = &map.layers->cells;
        autotile_set(&map, map.layers, 4, 4, WALL + 6);
        for (int bit = 0; bit < 4; bit++)
            autotile_set(&map, map.layers, neighbours[bit].x, neighbours[bit].y,
                         mask >> bit & 1 ? WALL : SPIKES);
        check_int((cells_get(cells, 4, 4) - WALL) % 16, expected[mask]);
        int shape = (mask & 1) | (mask & 2) << 1 | (mask & 4) << 2 | (mask & 8) << 3;
        check_int(map.layers->terrains[0]->variants[shape], 3);
        map_free(&map);
    }
}

TEST(an_edit_touches_only_its_neighbours_and_equals_retiling_everything) {
    static const Tile choices[] = {0, SPIKES, WALL, WALL};
    Random random = random_from_seed(1);
    Map map = map_of_earth();
    const Cells *cells = &map.layers->cells;
    for (int edit = 0; edit < 2000; edit++) {
        Tile copy[SIDE * SIDE];
        memcpy(copy, cells->tiles, sizeof copy);
        int x = random_int(&random, -1, SIDE);
        int y = random_int(&random, -1, SIDE);
        autotile_set(&map, map.layers, x, y, choices[random_int(&random, 0, 3)]);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int distance = abs(i % SIDE - x) + abs(i / SIDE - y);
            if (distance > 1 || (distance && copy[i] == SPIKES))
                check_int(cells->tiles[i], copy[i]);
        }
        memcpy(copy, cells->tiles, sizeof copy);
        autotile_all(&map, map.layers);
        assert_memory_equal(cells->tiles, copy, sizeof copy);
    }
    map_free(&map);
}

TEST(a_layer_that_asks_for_it_is_joined_when_play_starts) {
    Run run =
        play_text("platformer",
                  TMX(5, 3, "") "<layer><properties><property name='autotile' value='Earth'/>"
                                "</properties><data>0,0,0,0,0, 0,1,1,1,0, 0,0,0,0,0</data>"
                                "</layer><objectgroup><object type='start'/></objectgroup></map>");
    for (int x = 1; x <= 3; x++)
        check_int((cells_get(&run.level.layers->cells, x, 1) - WALL) % 16, x);
    run_free(&run);
}

RUN_TESTS(CASE(each_mask_picks_its_tile),
          CASE(an_edit_touches_only_its_neighbours_and_equals_retiling_everything),
          CASE(a_layer_that_asks_for_it_is_joined_when_play_starts))
