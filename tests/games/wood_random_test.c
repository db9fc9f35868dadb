// Woods that grow from a seed.
#include "games/wood_sketch.h"
#include "map/fields.h"

enum { SIDE = 36, SEEDS = PLAIN_OR_SANITIZED(200, 10) };

static Run grow(int seed, const char *options) {
    char address[80];
    snprintf(address, sizeof address, "forest/random/%d%s", seed, options);
    return start_run(address);
}

static bool same_wood(const Run *a, const Run *b) {
    for (int layer = 1; layer <= 2; layer++)
        if (memcmp(a->level.layers[layer].cells.tiles, b->level.layers[layer].cells.tiles,
                   sizeof(Tile) * SIDE * SIDE) != 0)
            return false;
    return true;
}

TEST(a_seed_always_gives_the_same_wood_and_another_seed_another) {
    Run runs[] = {grow(7, ""), grow(8, ""), grow(7, "")};
    assert_false(same_wood(&runs[0], &runs[1]));
    assert_true(same_wood(&runs[0], &runs[2]));
    check_int(run_hash(&runs[0]), run_hash(&runs[2]));
    for (int i = 0; i < COUNT(runs); i++)
        run_free(&runs[i]);
}

static const char *class_at(const Run *run, int layer, int x, int y) {
    const TileKind *kind = map_kind(&run->level, cells_get(&run->level.layers[layer].cells, x, y));
    return kind ? field_class(kind->node, "") : "";
}

static int count_class(const Run *run, const char *class) {
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        count += strcmp(class_at(run, 2, i % SIDE, i / SIDE), class) == 0;
    return count;
}

// Goes by the tiles alone, and never enters a cell with poison.
static int mushrooms_in_reach(const Run *run, bool seen[SIDE][SIDE], int x, int y) {
    assert_true(x >= 0 && y >= 0 && x < SIDE && y < SIDE); // trees close it in
    const char *class = class_at(run, 2, x, y);
    if (seen[y][x] || *class_at(run, 1, x, y) || (*class && strstr("tree rock log poison", class)))
        return 0;
    seen[y][x] = true;
    return (*class && strstr("mushroom haste veil", class)) +
           mushrooms_in_reach(run, seen, x + 1, y) + mushrooms_in_reach(run, seen, x - 1, y) +
           mushrooms_in_reach(run, seen, x, y + 1) + mushrooms_in_reach(run, seen, x, y - 1);
}

static void check_contents(const Run *run) {
    check_int(count_class(run, "start"), 1);
    check_int(count_class(run, "mushroom"), 5);
    check_int(count_class(run, "haste"), 2);
    check_int(count_class(run, "veil"), 2);
    check_int(count_class(run, "poison"), 6);
    assert_in_range(count_class(run, "monster") + count_class(run, "sleeper"), 6, 8);
    assert_true(count_class(run, "fern") >= 20);
    bool seen[SIDE][SIDE] = {};
    vec2s start = forest_of(run)->hero.place;
    check_int(mushrooms_in_reach(run, seen, (int)start.x / CELL, (int)start.y / CELL), 9);
}

// The search that proves a wood is the bot's, so its route is played rather than found twice.
static Run grow_and_win(int seed) {
    Launch launch;
    Run run = {};
    Error error = {};
    assert_true(address_parse(&launch, baldosa_product.games, "forest/random", &error));
    launch.seed = (uint32_t)seed;
    assert_true(run_open(&run, launch, &error));
    while (solver_run(run.proof, INT64_MAX)->verdict != VERDICT_WON)
        assert_true(run_make(&run, INT64_MAX, &error));
    if (!replay(&run, solver_run(run.proof, INT64_MAX))) fail_msg("seed %d is not won", seed);
    assert_true(run_make(&run, INT64_MAX, &error));
    return run;
}

TEST(each_wood_is_well_stocked_starts_safely_and_is_won_by_the_bot) {
    for (int seed = 1; seed <= SEEDS; seed++) {
        Run run = grow_and_win(seed);
        check_contents(&run);
        // Fifteen seconds is a whole round of any monster's pacing.
        check_int(events_during(&run, 0, 900, EVENT_NOTICE), 0);
        run_free(&run);
    }
}

TEST(a_repair_takes_away_the_nearest_monster_until_there_are_none) {
    Run run = grow(1, "");
    const Wood *wood = wood_of(&run.level);
    for (int i = 0; i < wood->lair_count; i++) {
        ivec2s cell = wood_cell_at(wood, wood->lairs[i].points[0]);
        assert_true(forest_maker.repair(&run.level, cell, i));
        assert_string_equal(class_at(&run, 2, cell.x, cell.y), "");
    }
    assert_false(forest_maker.repair(&run.level, iv2(0, 0), 8));
    run_free(&run);
}

RUN_TESTS(CASE(a_seed_always_gives_the_same_wood_and_another_seed_another),
          CASE(each_wood_is_well_stocked_starts_safely_and_is_won_by_the_bot),
          CASE(a_repair_takes_away_the_nearest_monster_until_there_are_none))
