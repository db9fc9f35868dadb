// Breakout's classic rules.
#include "games/bricks.h"

#include <stdio.h>

// Sends the ball so that its centre would pass through `point`, and plays until it has bounced.
static void throw_at(Run *run, vec2s point, double degrees) {
    put_ball(run, glms_vec2_muladds(towards(degrees), -6.5F, point), degrees);
    hold_for(run, 0, 2);
}

typedef struct {
    vec2s point;
    double in, out;
} Bounce;

// Only the brick from (160.6, 82) to (199.5, 102) is near, and the paddle runs from 160 to 240.
static void check_bounces(const Bounce *bounces, int count, int bricks_broken) {
    Run run = start_run("breakout/classic");
    for (const Bounce *bounce = bounces; bounce < bounces + count; bounce++) {
        run_restart(&run, 1);
        for (int i = 0; i < 30; i++)
            if (i != 24) game_of(&run)->bricks[i] = (Brick){};
        throw_at(&run, bounce->point, bounce->in);
        check_near(heading(&run), bounce->out, 0.01);
        check_near(figure(&run, "bricks"), 30 - bricks_broken, 0);
        check_near(figure(&run, "score"), 10 * bricks_broken, 0);
    }
    run_free(&run);
}

TEST(three_rows_of_ten_green_bricks_start_at_1_40) {
    Run run = start_run("breakout/classic");
    check_near(figure(&run, "bricks"), 30, 0);
    Image picture = photograph(&run, 1);
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 10; x++) {
            Box box = brick_box(board_of(&run.level), 10 * y + x);
            check_near(box.min.x, 1 + 39.9 * x, 0.001);
            check_near(box.max.x, 39.9 + 39.9 * x, 0.001);
            check_near(box.min.y, 40 + 21 * y, 0);
            check_near(box.max.y, 60 + 21 * y, 0);
            Rect drawn = {FIELD_LEFT + (int)box.min.x / 2, FIELD_TOP + (int)box.min.y / 2, 19, 10};
            assert_true(count_pixels(&picture, drawn, RGB(0x2f8a4a)) +
                            count_pixels(&picture, drawn, RGB(0x5bb545)) >
                        60);
        }
    image_free(&picture);
    run_free(&run);
}

TEST(walls_mirror_the_ball) {
    const Bounce bounces[] = {{{{5, 200}}, 300, 60},
                              {{{395, 200}}, 130, 230},
                              {{{100, 5}}, 30, 150},
                              {{{5, 5}}, 320, 140}};
    check_bounces(bounces, COUNT(bounces), 0);
}

TEST(a_face_mirrors_the_ball_and_the_brick_is_removed) {
    const Bounce bounces[] = {{{{180, 107}}, 30, 150},
                              {{{180, 77}}, 220, 320},
                              {{{155.6F, 92}}, 60, 300},
                              {{{204.5F, 92}}, 240, 120}};
    check_bounces(bounces, COUNT(bounces), 1);
}

TEST(a_corner_reverses_a_head_on_ball_and_turns_a_glancing_one) {
    const Bounce bounces[] = {
        {{{157.6F, 106}}, 30, 210},  {{{202.5F, 106}}, 330, 150}, // head on, from below
        {{{157.6F, 78}}, 150, 330},  {{{202.5F, 78}}, 210, 30},   // and from above
        {{{157.6F, 106}}, 335, 245}, {{{202.5F, 106}}, 25, 115},  // glancing, from below
        {{{156.6F, 79}}, 65, 335},   {{{203.5F, 79}}, 295, 25},   // and from the sides
    };
    check_bounces(bounces, COUNT(bounces), 1);
}

TEST(the_paddle_has_five_zones) {
    const Bounce bounces[] = {
        {{{161, 359}}, 140, 320},    {{{175.9F, 359}}, 140, 320}, {{{168, 359}}, 220, 320},
        {{{176.1F, 359}}, 140, 40},  {{{191.9F, 359}}, 220, 320}, {{{192.1F, 359}}, 140, 20},
        {{{207.9F, 359}}, 240, 330}, {{{208.1F, 359}}, 140, 40},  {{{223.9F, 359}}, 220, 320},
        {{{224.1F, 359}}, 220, 40},  {{{239, 359}}, 220, 40},     {{{232, 359}}, 140, 40},
    };
    check_bounces(bounces, COUNT(bounces), 0);
}

TEST(the_paddles_sides_and_corners_act_as_a_bricks_but_always_send_the_ball_up) {
    const Bounce bounces[] = {{{{157, 360}}, 150, 330},
                              {{{243, 360}}, 155, 65},
                              {{{155, 369}}, 120, 300},
                              {{{245, 369}}, 240, 60}};
    check_bounces(bounces, COUNT(bounces), 0);
}

TEST(the_angle_is_limited_last_of_all) {
    const Bounce bounces[] = {{{{200, 359}}, 168, 10}, {{{243, 360}}, 168, 70}};
    check_bounces(bounces, COUNT(bounces), 0);
}

TEST(a_row_is_flat_across_its_gaps_and_two_bricks_give_one_bounce) {
    Run run = start_run("breakout/classic");
    int doubles = 0;
    for (int step = -80; step <= 80; step++)
        for (int lean = -60; lean <= 60; lean += 40) {
            run_restart(&run, 1);
            throw_at(&run, v2(200 + (float)step / 20, 107), lean);
            check_near(heading(&run), 180 - lean, 0.01);
            double broken = 30 - figure(&run, "bricks");
            assert_true(broken == 1 || (broken == 2 && abs(step) <= 20));
            doubles += broken == 2;
        }
    assert_true(doubles > 0);
    run_free(&run);
}

TEST(the_ball_rides_the_paddle_until_served_at_240_a_second) {
    Run run = start_run("breakout/classic");
    hold_for(&run, BUTTON_LEFT, 100);
    check_near(figure(&run, "paddle_x"), 40, 0);
    check_near(figure(&run, "ball_x"), 40, 0);
    hold_for(&run, BUTTON_RIGHT, 100);
    check_near(figure(&run, "paddle_x"), 360, 0);
    run_tick(&run, (Input){BUTTON_A, true, iv2(123, 0)});
    check_near(figure(&run, "paddle_x"), 123, 0);
    hold_for(&run, 0, 15);
    assert_true(figure(&run, "ball_y") < 359);
    check_near(hypot(figure(&run, "ball_x") - 123, figure(&run, "ball_y") - 359), 60, 0.01);
    run_free(&run);
}

TEST(a_pointer_at_rest_leaves_the_paddle_to_the_keys) {
    Run run = start_run("breakout/classic");
    for (int tick = 0; tick < 40; tick++)
        run_tick(&run, (Input){tick < 30 ? BUTTON_RIGHT : 0U, true, iv2(-50, 0)});
    assert_true(figure(&run, "paddle_x") > 200);
    run_free(&run);
}

TEST(three_misses_are_game_over_and_then_it_starts_afresh) {
    Run run = start_run("breakout/classic");
    for (int lives = 2; lives >= 0; lives--) {
        check_int(run_result(&run).outcome, OUTCOME_PLAYING);
        throw_at(&run, v2(50, 405), 170);
        check_near(figure(&run, "lives"), lives, 0);
        check_near(figure(&run, "serving"), lives > 0, 0);
    }
    check_int(run_result(&run).outcome, OUTCOME_LOST);
    hold_for(&run, BUTTON_PAUSE, 2);
    check_near(figure(&run, "lives"), 3, 0);
    run_free(&run);
}

// Keeps some part of the paddle under the ball, and serves when it can.
static void play_along(Run *run, Random *random) {
    int x = (int)game_of(run)->balls[0].centre.x + random_int(random, -42, 42);
    run_tick(run, (Input){run->tick % 2 ? BUTTON_A : 0U, true, iv2(x, 0)});
}

TEST(breaking_the_last_brick_wins) {
    Run run = start_run("breakout/classic?lives=9");
    Random random = random_from_seed(1);
    while (!run.paused && run.tick < 60 * 600)
        play_along(&run, &random);
    check_int(run_result(&run).outcome, OUTCOME_WON);
    check_near(figure(&run, "bricks"), 0, 0);
    check_near(figure(&run, "score"), 300, 0);
    run_free(&run);
}

static void check_ball(const Run *run, int speed) {
    const Breakout *breakout = run->state;
    vec2s ball = breakout->balls[0].centre;
    assert_true(ball.x > 4.99F && ball.x < 395.01F && ball.y > 4.99F);
    for (int i = 0; i < 30 && ball.y < 110; i++) {
        Box brick = brick_box(board_of(&run->level), i);
        if (breakout->bricks[i].kind)
            assert_true(glms_vec2_distance(ball, box_clamp(brick, ball)) > 4.99F);
    }
    if (breakout->serving) return;
    double across = fabs(figure(run, "ball_vx"));
    double down = fabs(figure(run, "ball_vy"));
    check_near(hypot(across, down), speed, speed * 1e-6);
    double from_vertical = atan2(across, down) * 180 / M_PI;
    assert_true(from_vertical >= 10 && from_vertical <= 70);
}

TEST(the_ball_keeps_its_bounds_speed_and_angles_at_up_to_twenty_times_its_speed) {
    for (int speed = 240; speed <= 4800; speed += 240) {
        char address[64];
        snprintf(address, sizeof address, "breakout/classic/%d?speed=%d", speed, speed);
        Run run = start_run(address);
        Random random = random_from_seed((uint32_t)speed);
        for (int bounces = 0; bounces < (speed == 240 ? 10000 : 2000);) {
            run.paused = false;
            play_along(&run, &random);
            check_ball(&run, speed);
            bounces += count_events(&run, EVENT_WALL) + count_events(&run, EVENT_PADDLE) +
                       (count_events(&run, EVENT_BRICK) > 0);
        }
        run_free(&run);
    }
}

TEST(no_speed_tunnels_through_a_row) {
    Random random = random_from_seed(2);
    Run run = start_run("breakout/classic?speed=4800");
    for (int round = 0; round < 300; round++) {
        run_restart(&run, 1);
        float x = random_float(&random, 5, 395);
        float y = random_float(&random, 108, 130);
        put_ball(&run, v2(x, y), random_float(&random, 10, 70) * (round % 2 ? 1.0F : -1.0F));
        hold_for(&run, 0, 1);
        assert_true(figure(&run, "ball_y") >= 107 && figure(&run, "ball_vy") > 0);
    }
    run_free(&run);
}

RUN_TESTS(CASE(three_rows_of_ten_green_bricks_start_at_1_40), CASE(walls_mirror_the_ball),
          CASE(a_face_mirrors_the_ball_and_the_brick_is_removed),
          CASE(a_corner_reverses_a_head_on_ball_and_turns_a_glancing_one),
          CASE(the_paddle_has_five_zones),
          CASE(the_paddles_sides_and_corners_act_as_a_bricks_but_always_send_the_ball_up),
          CASE(the_angle_is_limited_last_of_all),
          CASE(a_row_is_flat_across_its_gaps_and_two_bricks_give_one_bounce),
          CASE(the_ball_rides_the_paddle_until_served_at_240_a_second),
          CASE(a_pointer_at_rest_leaves_the_paddle_to_the_keys),
          CASE(three_misses_are_game_over_and_then_it_starts_afresh),
          CASE(breaking_the_last_brick_wins),
          CASE(the_ball_keeps_its_bounds_speed_and_angles_at_up_to_twenty_times_its_speed),
          CASE(no_speed_tunnels_through_a_row))
