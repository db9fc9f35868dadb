// The platformer's random side-scroller.
#include "games/platformer/platformer.h"
#include "support/check.h"
#include "support/playing.h"
#include "support/sketch.h"

enum { WIDTH = 200, HEIGHT = 15, PLACES = (WIDTH - 2) / 2 * (HEIGHT - 2) };
enum { SEEDS = PLAIN_OR_SANITIZED(1000, 30), FEW_SEEDS = PLAIN_OR_SANITIZED(40, 5) };

// Filled from the seed, but not yet proved or repaired.
static Run open_seed(uint32_t seed) {
    Launch launch = launch_default(&platformer_game);
    launch.seed = seed;
    Run run;
    Error error = {};
    assert_true(launch_set_level(&launch, "random", &error));
    if (!run_open(&run, launch, &error)) fail_msg("%s", error.message);
    return run;
}

static void finish_making(Run *run, int64_t slice) {
    Error error = {};
    while (run->proof)
        if (!run_make(run, slice, &error)) fail_msg("seed %u: %s", run->launch.seed, error.message);
}

typedef struct {
    bool at[HEIGHT][WIDTH];
} Walls;

static Walls walls_of(const Run *run) {
    Walls walls;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            walls.at[y][x] =
                world_meets(&(World){&run->level}, (Rect){16 * x, 16 * y, 16, 16}, TRAIT_SOLID);
    return walls;
}

static int bricks_that_differ(const Walls *a, const Walls *b) {
    int count = 0;
    for (int y = 0; y < HEIGHT - 1; y++)
        for (int x = 1; x < WIDTH; x += 2)
            count += a->at[y][x] != b->at[y][x];
    return count;
}

static int count_bricks(const Walls *walls) {
    return bricks_that_differ(walls, &(Walls){});
}

static void check_layout(const Walls *walls) {
    for (int x = 0; x < WIDTH; x++)
        assert_true(!walls->at[0][x] && walls->at[HEIGHT - 1][x]);
    for (int y = 0; y < HEIGHT - 1; y++) {
        assert_false(walls->at[y][0]);
        for (int x = 1; x + 1 < WIDTH; x += 2)
            check_int(walls->at[y][x], walls->at[y][x + 1]);
    }
}

static void check_bot_wins(Run *run) {
    Solver *solver = nullptr;
    if (!replay(run, solve(&solver, run, 0))) fail_msg("seed %u is not won", run->launch.seed);
    assert_true(feet_of(run).x > 16 * (WIDTH - 2));
    solver_free(solver);
}

static bool yields_to_rote(Run *run) {
    for (int interval = 10; interval <= 60; interval += 10)
        if (wins_by_rote(run, interval, interval - 1)) return true;
    return false;
}

// Finishes the making, and returns the walls that it leaves.
static Walls make_with_little_repair(Run *run) {
    Walls filled = walls_of(run);
    finish_making(run, INT64_MAX);
    Walls made = walls_of(run);
    int changed = bricks_that_differ(&filled, &made);
    if (changed * 20 >= count_bricks(&filled))
        fail_msg("seed %u has %d of %d bricks changed", run->launch.seed, changed,
                 count_bricks(&filled));
    return made;
}

// Making the maps is most of the cost, so each is put to every question in turn.
TEST(every_seed_is_won_by_the_bot_after_little_repair_and_few_by_rote) {
    int bricks = 0;
    int won_by_rote = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        Run run = open_seed(seed);
        Walls made = make_with_little_repair(&run);
        check_layout(&made);
        bricks += count_bricks(&made);
        check_bot_wins(&run);
        won_by_rote += yields_to_rote(&run);
        run_free(&run);
    }
    check_near((double)bricks / SEEDS / PLACES, 1.0 / 6, 0.01);
    assert_true(won_by_rote * 20 < SEEDS);
}

TEST(repair_stays_small_where_the_chart_trusts_a_jump_that_cannot_be_made) {
    static const uint32_t seeds[] = {519, 1589, 2130};
    for (int i = 0; i < COUNT(seeds); i++) {
        Run run = open_seed(seeds[i]);
        make_with_little_repair(&run);
        check_bot_wins(&run);
        run_free(&run);
    }
}

TEST(no_coin_is_in_a_wall_and_a_save_holds_them_all) {
    for (uint32_t seed = UINT32_MAX; seed > UINT32_MAX - FEW_SEEDS; seed--) {
        Run run = open_seed(seed);
        finish_making(&run, INT64_MAX);
        const Stage *stage = stage_of(&run.level);
        assert_in_range(stage->counts[ACTOR_COIN], 1, COINS_REMEMBERED);
        for (int i = 0; i < stage->actor_count; i++)
            if (stage->actors[i].kind == ACTOR_COIN)
                check_int(world_meets(&(World){&run.level}, stage->actors[i].box, TRAIT_SOLID), 0);
        run_free(&run);
    }
}

static bool is_same_map(const Map *a, const Map *b) {
    bool same = true;
    for (int i = 0; i < a->layer_count; i++)
        for (int j = 0; a->layers[i].kind == LAYER_TILES && j < WIDTH * HEIGHT; j++)
            same &= a->layers[i].cells.tiles[j] == b->layers[i].cells.tiles[j];
    for (int i = 0; i < a->object_count; i++)
        same &= glms_vec2_eqv(a->objects[i].box.min, b->objects[i].box.min);
    return same;
}

TEST(a_seed_gives_its_own_map_however_the_making_is_sliced) {
    int repairs = 0;
    for (uint32_t seed = 0; seed < FEW_SEEDS; seed++) {
        Run whole = open_seed(seed);
        Run sliced = open_seed(seed);
        Run other = open_seed(seed + 1);
        assert_false(is_same_map(&whole.level, &other.level));
        finish_making(&whole, INT64_MAX);
        finish_making(&sliced, 1 + 97 * seed);
        assert_true(is_same_map(&whole.level, &sliced.level));
        check_int(run_hash(&sliced), run_hash(&whole));
        repairs += sliced.repairs;
        run_free(&whole);
        run_free(&sliced);
        run_free(&other);
    }
    assert_true(repairs > 0);
}

TEST(a_map_can_be_won_from_each_of_its_lanterns) {
    for (uint32_t seed = 1; seed <= FEW_SEEDS / 2; seed++) {
        Run run = open_seed(seed);
        finish_making(&run, INT64_MAX);
        int lanterns = stage_of(&run.level)->counts[ACTOR_CHECKPOINT];
        assert_true(lanterns > 3);
        for (int lantern = 1; lantern <= lanterns; lantern++) {
            run.launch.options[OPTION_CHECKPOINT] = lantern;
            run_restart(&run, seed);
            check_bot_wins(&run);
        }
        run_free(&run);
    }
}

TEST(the_camera_follows_the_hero_over_the_top_of_the_map) {
    Run run = open_seed(1);
    finish_making(&run, INT64_MAX);
    hero_of(&run)->body.position.y = -60;
    hold_for(&run, 0, 2);
    assert_true(figure(&run, "cam_y") <= figure(&run, "top"));
    run_free(&run);
}

static bool has_room_on_floor(const Walls *walls, int x) {
    return !walls->at[HEIGHT - 2][x] && !walls->at[HEIGHT - 3][x];
}

// The bricks of these seeds make pits that cannot be left without ledges.
TEST(a_map_can_be_won_from_every_stretch_of_its_floor_that_is_not_sealed_off) {
    static const uint32_t seeds[] = {7, 19};
    for (int i = 0; i < PLAIN_OR_SANITIZED(COUNT(seeds), 1); i++) {
        Run run = open_seed(seeds[i]);
        finish_making(&run, INT64_MAX);
        Walls walls = walls_of(&run);
        for (int x = PLAIN_OR_SANITIZED(1, WIDTH * 3 / 4); x < WIDTH; x++) {
            if (!has_room_on_floor(&walls, x) || has_room_on_floor(&walls, x - 1)) continue;
            run_restart(&run, seeds[i]);
            put_feet(&run, (float)(16 * x + 8), 16 * (HEIGHT - 1));
            Solver *solver = nullptr;
            const Answer *answer = solve(&solver, &run, 0);
            if (!answer->is_walled_off && !replay(&run, answer))
                fail_msg("seed %u has a pit at column %d", seeds[i], x);
            solver_free(solver);
        }
        run_free(&run);
    }
}

RUN_TESTS(CASE(every_seed_is_won_by_the_bot_after_little_repair_and_few_by_rote),
          CASE(repair_stays_small_where_the_chart_trusts_a_jump_that_cannot_be_made),
          CASE(no_coin_is_in_a_wall_and_a_save_holds_them_all),
          CASE(a_seed_gives_its_own_map_however_the_making_is_sliced),
          CASE(a_map_can_be_won_from_each_of_its_lanterns),
          CASE(the_camera_follows_the_hero_over_the_top_of_the_map),
          CASE(a_map_can_be_won_from_every_stretch_of_its_floor_that_is_not_sealed_off))
