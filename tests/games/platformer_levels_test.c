// The platformer's twelve levels.
#include "games/platformer/platformer.h"
#include "map/fields.h"
#include "support/check.h"
#include "support/playing.h"
#include "support/sketch.h"

#include <string.h>

enum { LEVELS = 12 };
// Under the sanitizers, the levels that need a long search are followed only so far.
enum { PATIENCE = PLAIN_OR_SANITIZED(DEFAULT_PATIENCE, 100000) };

static Run start_level(int index, int checkpoint) {
    Launch launch = launch_default(&platformer_game);
    launch.level = &platformer_levels[index];
    launch.options[OPTION_CHECKPOINT] = checkpoint;
    Run run;
    Error error;
    if (!run_start(&run, launch, &error)) fail_msg("%s", error.message);
    return run;
}

static void check_level(const Run *run, bool holds, const char *otherwise) {
    if (holds) return;
    fail_msg("%s, from checkpoint %d, at tick %u: %s", run->launch.level->name,
             run->launch.options[OPTION_CHECKPOINT], run->tick, otherwise);
}

TEST(each_of_three_worlds_has_four_levels_and_a_tune_of_its_own) {
    const Tune *tunes[LEVELS];
    for (int i = 0; i < LEVELS; i++) {
        Run run = start_level(i, 0);
        check_int(run.launch.level->chapter, 1 + i / 4);
        assert_non_null(tunes[i] = run.setup.tune);
        assert_true(tune_milliseconds(tunes[i]) >= 30000);
        for (int j = 0; j < i; j++)
            check_int(tunes[j] == tunes[i], j / 4 == i / 4);
        run_free(&run);
    }
    check_int(platformer_levels[LEVELS].chapter, 0);
}

TEST(each_level_is_several_screens_with_checkpoints_and_no_more_coins_than_a_save_holds) {
    for (int i = 0; i < LEVELS; i++) {
        Run run = start_level(i, 0);
        const Stage *stage = stage_of(&run.level);
        assert_in_range(stage->counts[ACTOR_COIN], 1, COINS_REMEMBERED);
        check_level(&run, stage->counts[ACTOR_CHECKPOINT] > 0, "it has no checkpoint");
        check_level(&run,
                    stage->bounds.width >= 4 * run.setup.view.x ||
                        stage->bounds.height >= 4 * run.setup.view.y,
                    "it is small");
        run_free(&run);
    }
}

// The hero's head may leave the top of the level, where the camera does not go.
static bool is_in_view(const Run *run) {
    Rect hero = body_pixels(hero_of(run)->body);
    Rect view = {(int)figure(run, "cam_x"), (int)figure(run, "cam_y"), run->setup.view.x,
                 run->setup.view.y};
    return (view.y == 0 || hero.y >= view.y) && hero.x >= view.x &&
           hero.x + hero.width <= view.x + view.width &&
           rect_centre(hero).y <= view.y + view.height;
}

TEST(the_bot_wins_every_level_and_the_camera_never_loses_it) {
    int wins = 0;
    for (int i = 0; i < LEVELS; i++) {
        Run run = start_level(i, 0);
        Solver *solver = nullptr;
        const Answer *answer = solve(&solver, &run, PATIENCE);
        for (int tick = 0; tick < answer->length; tick++) {
            hold_for(&run, answer->route[tick], 1);
            check_level(&run, is_in_view(&run), "the hero is out of view");
        }
        bool is_won = run_result(&run).outcome == OUTCOME_WON;
        check_level(&run, is_won || PLAIN_OR_SANITIZED(false, answer->verdict == VERDICT_UNDECIDED),
                    "the bot got no further");
        wins += is_won;
        solver_free(solver);
        run_free(&run);
    }
    assert_true(wins >= PLAIN_OR_SANITIZED(LEVELS, 8));
}

TEST(running_right_and_jumping_by_rote_wins_no_level_after_the_first) {
    for (int i = 1; i < LEVELS; i++) {
        Run run = start_level(i, 0);
        check_level(&run, !wins_by_rote(&run, 1, 0), "running wins");
        for (int interval = 2; interval <= 120; interval += PLAIN_OR_SANITIZED(1, 13)) {
            const int holds[] = {1, interval / 2, interval - 1};
            for (int j = 0; j < COUNT(holds); j++)
                if (wins_by_rote(&run, interval, holds[j]))
                    fail_msg("%s is won by jumping for %d ticks in every %d",
                             run.launch.level->name, holds[j], interval);
        }
        run_free(&run);
    }
}

TEST(rote_does_win_a_level_that_asks_nothing) {
    Run run = sketch_play((Sketch){"S...#....#...G\n"
                                   "##############\n"});
    assert_false(wins_by_rote(&run, 1, 0));
    assert_true(wins_by_rote(&run, 40, 20));
    run_free(&run);
}

TEST(standing_at_the_start_or_any_checkpoint_is_safe) {
    for (int i = 0; i < LEVELS; i++)
        for (int checkpoint = 0, last = 0; checkpoint <= last; checkpoint++) {
            Run run = start_level(i, checkpoint);
            last = stage_of(&run.level)->counts[ACTOR_CHECKPOINT];
            vec2s place = feet_of(&run);
            hold_for(&run, 0, 60 * 60);
            check_level(&run, figure(&run, "deaths") == 0, "the hero died");
            check_level(&run, glms_vec2_eqv(feet_of(&run), place), "the hero moved");
            run_free(&run);
        }
}

// How far from the start the nearest such actor is. A sign counts only if it has the word.
static int distance_to(const Run *run, ActorKind kind, const char *word) {
    const Stage *stage = stage_of(&run->level);
    ivec2s start = rect_centre(body_pixels(hero_of(run)->body));
    int least = INT32_MAX;
    for (const Actor *actor = stage->actors; actor < stage->actors + stage->actor_count; actor++) {
        if (actor->kind != kind ||
            (word && !strstr(property_text(object_property(actor->object, "text")), word)))
            continue;
        vec2s nearest = box_clamp(rect_box(actor->box), v2_from(start));
        least = int_min(least, (int)glms_vec2_distance(nearest, v2_from(start)));
    }
    return least;
}

TEST(a_sign_gives_the_goal_at_the_start_and_names_each_new_actor_before_it_is_met) {
    const char *untaught[ACTOR_KINDS] = {
        [ACTOR_BEETLE] = "beetle", [ACTOR_URCHIN] = "Urchin",  [ACTOR_BAT] = "bat",
        [ACTOR_SPRING] = "spring", [ACTOR_PLATFORM] = "ferry", [ACTOR_CRUMBLE] = "Cracked ledge"};
    for (int i = 0; i < LEVELS; i++) {
        Run run = start_level(i, 0);
        if (!i) check_int(distance_to(&run, ACTOR_SIGN, "flag"), 0);
        for (ActorKind kind = 0; kind < ACTOR_KINDS; kind++) {
            if (!untaught[kind] || !stage_of(&run.level)->counts[kind]) continue;
            check_level(&run,
                        distance_to(&run, ACTOR_SIGN, untaught[kind]) <
                            distance_to(&run, kind, nullptr),
                        untaught[kind]);
            untaught[kind] = nullptr;
        }
        run_free(&run);
    }
}

RUN_TESTS(CASE(each_of_three_worlds_has_four_levels_and_a_tune_of_its_own),
          CASE(each_level_is_several_screens_with_checkpoints_and_no_more_coins_than_a_save_holds),
          CASE(the_bot_wins_every_level_and_the_camera_never_loses_it),
          CASE(running_right_and_jumping_by_rote_wins_no_level_after_the_first),
          CASE(rote_does_win_a_level_that_asks_nothing),
          CASE(standing_at_the_start_or_any_checkpoint_is_safe),
          CASE(a_sign_gives_the_goal_at_the_start_and_names_each_new_actor_before_it_is_met))
