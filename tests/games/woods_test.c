// The bot wins the designed levels.
#include "games/wood_sketch.h"
#include "map/grid.h"

// Under the sanitizers each wood is won on one difficulty only.
static void win_them_all(int difficulty) {
    for (int i = PLAIN_OR_SANITIZED(0, difficulty - 1); i < 8; i += PLAIN_OR_SANITIZED(1, 3)) {
        char address[40];
        snprintf(address, sizeof address, "forest/%d-%d?difficulty=%d", 1 + i / 4, 1 + i % 4,
                 difficulty);
        Run run = start_run(address);
        Rect bounds = map_bounds(&run.level);
        assert_true(bounds.width > run.setup.view.x && bounds.height > run.setup.view.y);
        Solver *solver = nullptr;
        if (!replay(&run, solve(&solver, &run, 0))) fail_msg("%s is not won", address);
        if (figure(&run, "poisons") > 0) fail_msg("%s is won with poison", address);
        solver_free(solver);
        run_free(&run);
    }
}

TEST(the_bot_wins_every_wood_on_easy_without_poison) {
    win_them_all(1);
}

TEST(the_bot_wins_every_wood_on_normal_without_poison) {
    win_them_all(2);
}

TEST(the_bot_wins_every_wood_on_hard_without_poison) {
    win_them_all(3);
}

TEST(the_bot_wins_the_classic_field) {
    for (int seed = 1; seed <= 5; seed++) {
        Run run = start_run("forest/classic");
        run_restart(&run, (uint32_t)seed);
        Solver *solver = nullptr;
        assert_true(replay(&run, solve(&solver, &run, 0)));
        solver_free(solver);
        run_free(&run);
    }
}

static bool shows_a_sign(const Run *run) {
    Image picture = photograph(run, 1);
    Rect foot = {0, picture.height - 50, picture.width, 30};
    int plate = count_pixels(&picture, foot, COLOUR_NIGHT);
    image_free(&picture);
    return plate > 1000;
}

TEST(at_the_start_of_every_wood_its_first_sign_can_be_read_and_no_monster_comes) {
    for (int i = 0; i < 8; i++) {
        char address[40];
        snprintf(address, sizeof address, "forest/%d-%d?difficulty=3", 1 + i / 4, 1 + i % 4);
        Run run = start_run(address);
        if (!shows_a_sign(&run)) fail_msg("%s says nothing", address);
        if (events_during(&run, 0, 30 * FOREST_RATE, EVENT_NOTICE) || forest_of(&run)->alarms)
            fail_msg("%s is not safe", address);
        run_free(&run);
    }
}

RUN_TESTS(CASE(the_bot_wins_every_wood_on_easy_without_poison),
          CASE(the_bot_wins_every_wood_on_normal_without_poison),
          CASE(the_bot_wins_every_wood_on_hard_without_poison),
          CASE(the_bot_wins_the_classic_field),
          CASE(at_the_start_of_every_wood_its_first_sign_can_be_read_and_no_monster_comes))
