// One-way tiles and moving platforms.
#include "physics/mover.h"
#include "support/check.h"
#include "support/sketch.h"

// The ledge's top is at 48, from 32 to 80 across.
static const char room[] = "##########\n"
                           "#........#\n"
                           "#........#\n"
                           "#.---....#\n"
                           "#........#\n"
                           "#........#\n"
                           "#........#\n"
                           "##########\n";

static Body standing(float x, float feet) {
    return (Body){v2(x, feet - 20), iv2(10, 20)};
}

static float feet(Body body) {
    return body_point(body, 0, 1).y;
}

// A tick in the life of a body that does nothing but fall. Returns whether it is on the ground.
static bool ride(const Map *map, Platform *platform, ivec2s step, Body *body) {
    *platform = (Platform){rect_move(platform->place, step.x, step.y), step};
    const World world = {map, nullptr, platform, 1};
    mover_ride(&world, body);
    return mover_move(&world, body, v2(0, 0.5F), 0).y == 1;
}

TEST(a_ledge_is_passed_from_below_and_from_the_sides) {
    Map map = sketch_map(room);
    const World world = {&map};
    Body body = standing(40, 100);
    check_int(mover_move(&world, &body, v2(0, -60), 0).y, 0);
    body = standing(100, 56);
    check_int(mover_move(&world, &body, v2(-82, 0), 0).x, 0);
    // Feet that did not quite get over it fall back.
    body = standing(40, 48.25F);
    mover_move(&world, &body, v2(0, 100), 0);
    check_near(feet(body), 112, 0);
    map_free(&map);
}

TEST(a_ledge_or_a_platform_is_landed_on_at_any_speed) {
    Map map = sketch_map(room);
    const Platform platform = {{96, 53, 32, 8}};
    const World world = {&map, nullptr, &platform, 1};
    Random random = random_from_seed(1);
    for (int round = 0; round < 2000; round++) {
        float x = round % 2 ? random_float(&random, 22.1F, 79.9F) : random_float(&random, 87, 127);
        Body body = standing(x, random_float(&random, 36, 48));
        float speed = random_float(&random, 0.1F, round % 3 ? 3 : 160);
        while (!mover_move(&world, &body, v2(0, speed), 0).y) {
        }
        check_near(feet(body), round % 2 ? 48 : 53, 0);
        check_int(world_footing(&world, body_pixels(body)), TRAIT_ONE_WAY);
    }
    map_free(&map);
}

TEST(a_body_drops_through_only_if_nothing_firm_is_under_it) {
    Map map = sketch_map("....\n"
                         "....\n"
                         "--#.\n"
                         "....\n"
                         "....\n"
                         "----\n");
    const World world = {&map};
    Body half_on_the_wall = standing(23, 32);
    Body in_the_air = standing(8, 30);
    Body body = standing(22, 32);
    assert_false(mover_drop(&world, &half_on_the_wall));
    assert_false(mover_drop(&world, &in_the_air));
    assert_true(mover_drop(&world, &body));
    check_int(mover_move(&world, &body, v2(0, 160), 0).y, 1);
    check_near(feet(body), 80, 0);
    map_free(&map);
}

TEST(a_platform_carries_a_body_every_way_with_no_slip) {
    Map map = sketch_map(".\n");
    Random random = random_from_seed(1);
    Platform platform = {{0, 0, 32, 8}};
    Body body = standing(-9.25F, 0);
    for (int tick = 0; tick < 5000; tick++) {
        int across = random_int(&random, -12, 12);
        assert_true(ride(&map, &platform, iv2(across, random_int(&random, -12, 12)), &body));
        check_near(body.position.x, platform.place.x - 9.25, 0);
        check_near(feet(body), platform.place.y, 0);
    }
    map_free(&map);
}

TEST(a_rising_platform_scoops_up_a_body_that_stands_or_falls) {
    Map map = sketch_map(room);
    for (int speed = 1; speed <= 12; speed++)
        for (int height = 0; height < 20; height++) {
            Platform platform = {{96, 130, 32, 8}};
            Body body = standing(100, 112 - (float)height);
            while (platform.place.y > 70)
                ride(&map, &platform, iv2(0, -speed), &body);
            check_near(feet(body), platform.place.y, 0);
        }
    map_free(&map);
}

TEST(a_wall_a_ceiling_or_a_floor_scrapes_the_rider_off) {
    static const struct {
        ivec2s step;
        float left_at;
    } cases[] = {{{{3, 0}}, 134}, {{{-3, 0}}, 16}, {{{0, -3}}, 100}, {{{0, 3}}, 100}};
    Map map = sketch_map(room);
    for (int i = 0; i < COUNT(cases); i++) {
        Platform platform = {{96, 90, 32, 8}};
        Body body = standing(100, 90);
        for (int tick = 0; tick < 300; tick++)
            ride(&map, &platform, cases[i].step, &body);
        check_near(body.position.x, cases[i].left_at, 0);
        check_near(feet(body), 112, 0);
    }
    map_free(&map);
}

TEST(no_platform_pushes_a_body_into_a_wall) {
    Map map = sketch_map("########\n"
                         "#......#\n"
                         "#...#..#\n"
                         "#......#\n"
                         "#`.-..a#\n"
                         "########\n");
    Random random = random_from_seed(1);
    Body body = standing(20, 40);
    for (int round = 0; round < 2000; round++) {
        Rect pixels = body_pixels(body);
        Platform platform = {{pixels.x - 20, pixels.y + pixels.height, 48, 8}};
        int across = random_int(&random, -20, 20);
        ivec2s step = iv2(across, random_int(&random, -20, 20));
        for (int tick = 0; tick < 8; tick++) {
            ride(&map, &platform, step, &body);
            check_int(world_meets(&(World){&map}, body_pixels(body), TRAITS_BLOCKING), 0);
            assert_true(rect_contains((Rect){16, 16, 96, 64}, nearest_pixel(body.position)));
        }
    }
    map_free(&map);
}

TEST(firm_ground_holds_a_body_while_a_platform_slides_by) {
    Map map = sketch_map(room);
    Platform platform = {{60, 48, 32, 8}};
    Body body = standing(75, 48);
    for (int tick = 0; tick < 30; tick++)
        assert_true(ride(&map, &platform, iv2(1, 0), &body));
    check_near(body.position.x, 75, 0);
    map_free(&map);
}

TEST(two_platforms_side_by_side_carry_a_body_once) {
    Map map = sketch_map(".\n");
    const Platform pair[] = {{{2, 0, 32, 8}, {{2, 0}}}, {{34, 0, 32, 8}, {{2, 0}}}};
    Body body = standing(27, 0);
    mover_ride(&(World){&map, nullptr, pair, 2}, &body);
    check_near(body.position.x, 29, 0);
    map_free(&map);
}

TEST(of_two_platforms_that_cross_the_higher_keeps_the_rider) {
    Map map = sketch_map(".\n");
    const Platform sinking = {{0, 1, 32, 8}, {{0, 1}}};
    const Platform rising = {{0, -1, 32, 8}, {{0, -2}}};
    const Platform still = {{0, 0, 32, 8}};
    const Platform orders[][2] = {
        {sinking, rising}, {rising, sinking}, {sinking, still}, {still, sinking}};
    for (int i = 0; i < COUNT(orders); i++) {
        Body body = standing(8, 0);
        mover_ride(&(World){&map, nullptr, orders[i], 2}, &body);
        check_near(feet(body), i < 2 ? -1 : 0, 0);
    }
    map_free(&map);
}

RUN_TESTS(CASE(a_ledge_is_passed_from_below_and_from_the_sides),
          CASE(a_ledge_or_a_platform_is_landed_on_at_any_speed),
          CASE(a_body_drops_through_only_if_nothing_firm_is_under_it),
          CASE(a_platform_carries_a_body_every_way_with_no_slip),
          CASE(a_rising_platform_scoops_up_a_body_that_stands_or_falls),
          CASE(a_wall_a_ceiling_or_a_floor_scrapes_the_rider_off),
          CASE(no_platform_pushes_a_body_into_a_wall),
          CASE(firm_ground_holds_a_body_while_a_platform_slides_by),
          CASE(two_platforms_side_by_side_carry_a_body_once),
          CASE(of_two_platforms_that_cross_the_higher_keeps_the_rider))
