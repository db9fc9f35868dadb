#include "map/autotile.h"
#include "map/draw.h"
#include "support/check.h"
#include "support/playing.h"

#include <string.h>

enum { SIDE = 9, ROCK = 99 };

static const Terrain wall = {.first = 5, .variants = 2};

static int tile_in_block(const Layer *layer, int x, int y) {
    return (int)(*layer_at(layer, x, y) - wall.first) % TERRAIN_TILES;
}

TEST(each_mask_picks_its_tile) {
    static const int expected[] = {0, 12, 1, 13, 4, 8, 5, 9, 3, 15, 2, 14, 7, 11, 6, 10};
    static const ivec2s neighbours[] = {{{4, 3}}, {{5, 4}}, {{4, 5}}, {{3, 4}}};
    for (int mask = 0; mask < 16; mask++) {
        Map map = map_new(SIDE, SIDE, iv2(16, 16), 1);
        autotile_set(map.layers, wall, 4, 4, wall.first);
        for (int bit = 0; bit < 4; bit++)
            autotile_set(map.layers, wall, neighbours[bit].x, neighbours[bit].y,
                         mask >> bit & 1 ? wall.first : ROCK);
        check_int(tile_in_block(map.layers, 4, 4), expected[mask]);
        map_free(&map);
    }
}

TEST(an_edit_touches_only_its_neighbours_and_equals_retiling_everything) {
    static const Tile choices[] = {0, ROCK, 5, 5};
    Random random = random_from_seed(1);
    Map map = map_new(SIDE, SIDE, iv2(16, 16), 1);
    Layer *layer = map.layers;
    for (int edit = 0; edit < 2000; edit++) {
        Tile copy[SIDE * SIDE];
        memcpy(copy, layer->cells, sizeof copy);
        int x = random_int(&random, -1, SIDE);
        int y = random_int(&random, -1, SIDE);
        autotile_set(layer, wall, x, y, choices[random_int(&random, 0, 3)]);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int distance = abs(i % SIDE - x) + abs(i / SIDE - y);
            if (distance > 1 || (distance && copy[i] == ROCK)) check_int(layer->cells[i], copy[i]);
        }
        memcpy(copy, layer->cells, sizeof copy);
        autotile_all(layer, wall);
        assert_memory_equal(layer->cells, copy, sizeof copy);
    }
    map_free(&map);
}

TEST(drawing_the_cells_in_view_equals_drawing_them_all) {
    Run run = start_run("platformer");
    const Map *map = &run.level;
    Random random = random_from_seed(2);
    for (int round = 0; round < 100; round++) {
        Canvas canvases[] = {canvas_new(101, 67), canvas_new(101, 67)};
        int x = random_int(&random, -500, 120);
        int y = random_int(&random, -180, 80);
        for (int i = 0; i < 2; i++) {
            canvas_clear(&canvases[i], WHITE);
            canvas_shift(&canvases[i], x, y);
        }
        map_draw(&canvases[0], map);
        for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++)
            for (int i = 0; i < map->width * map->height; i++)
                if (layer->cells[i])
                    canvas_sprite(&canvases[1], &map->tileset.sheet.sprites[layer->cells[i] - 1],
                                  i % map->width * 16, i / map->width * 16);
        assert_true(same_picture(canvas_finish(&canvases[0]), canvas_finish(&canvases[1])));
        canvas_free(&canvases[0]);
        canvas_free(&canvases[1]);
    }
    run_free(&run);
}

RUN_TESTS(CASE(each_mask_picks_its_tile),
          CASE(an_edit_touches_only_its_neighbours_and_equals_retiling_everything),
          CASE(drawing_the_cells_in_view_equals_drawing_them_all))
