#include "physics/obstacles.h"
#include "support/check.h"

enum { BOXES = 40 };

// Often beyond the grid, which is 160 by 100.
static vec2s any_point(Random *random) {
    float x = (float)random_int(random, -80, 400) / 2;
    return v2(x, (float)random_int(random, -80, 280) / 2);
}

static Box any_box(Random *random, int most) {
    vec2s corner = any_point(random);
    float width = (float)random_int(random, 0, most);
    return box_at(corner, v2(width, (float)random_int(random, 0, most)));
}

static float first_of_all(const Obstacle *all, unsigned stops, Box mover, vec2s motion) {
    float first = 2;
    for (int i = 0; i < BOXES; i++) {
        Contact contact;
        if (all[i].stops & stops && sweep_box(mover, motion, all[i].box, &contact))
            first = fminf(first, contact.time);
    }
    return first;
}

static void check_sweeps(const Obstacles *obstacles, const Obstacle *all, Random *random) {
    for (int round = 0; round < 200; round++) {
        Box mover = any_box(random, round % 2 * 20);
        vec2s motion = glms_vec2_sub(any_point(random), mover.min);
        if (round % 3 == 0) motion = glms_vec2_divs(motion, 16);
        if (round % 5 < 2) motion.raw[round % 5] = 0;
        unsigned stops = (unsigned)random_int(random, 1, 3);
        float first = first_of_all(all, stops, mover, motion);
        Meeting met;
        bool found = obstacles_sweep(obstacles, stops, mover, motion, &met);
        // A touch at the very end of the motion stops nothing, and may be missed.
        check_near(found ? met.contact.time : 1, fminf(first, 1), 0);
        if (!found) continue;
        Contact contact;
        assert_true(sweep_box(mover, motion, met.box, &contact));
        check_near(contact.time, first, 0);
    }
}

TEST(a_sweep_meets_what_trying_every_box_meets_first) {
    Random random = random_from_seed(1);
    for (int round = 0; round < 150; round++) {
        Arena arena = {};
        Obstacles obstacles = obstacles_new(&arena, iv2(16, 10), 10);
        Obstacle all[BOXES];
        for (int i = 0; i < BOXES; i++) {
            Box box = any_box(&random, round % 3 ? 8 : 50);
            if (round % 2)
                box = box_move(
                    box, glms_vec2_sub(box_clamp((Box){.max = v2(150, 90)}, box.min), box.min));
            all[i] = (Obstacle){box, (unsigned)random_int(&random, 1, 3)};
            obstacles_add(&obstacles, &arena, box, all[i].stops);
        }
        check_sweeps(&obstacles, all, &random);
        arena_free(&arena);
    }
}

TEST(sight_ends_at_the_first_box_that_stops_it) {
    Arena arena = {};
    Obstacles obstacles = obstacles_new(&arena, iv2(10, 1), 10);
    obstacles_add(&obstacles, &arena, box_at(v2(10, 0), v2(5, 10)), STOPS_FEET);
    obstacles_add(&obstacles, &arena, box_at(v2(25, 0), v2(5, 10)), STOPS_SIGHT);
    obstacles_add(&obstacles, &arena, box_at(v2(45, 0), v2(5, 10)), STOPS_SIGHT);
    check_near(obstacles_sight(&obstacles, v2(0, 5), v2(100, 5)), 0.25, 0);
    check_near(obstacles_sight(&obstacles, v2(100, 5), v2(0, 5)), 0.5, 0);
    check_near(obstacles_sight(&obstacles, v2(0, 5), v2(20, 5)), 1, 0);
    check_near(obstacles_sight(&obstacles, v2(27, 5), v2(0, 5)), 0, 0);
    arena_free(&arena);
}

TEST(a_point_beyond_the_grid_is_in_its_nearest_cell) {
    Obstacles obstacles = {iv2(4, 3), 10};
    ivec2s inside = obstacles_cell_at(&obstacles, v2(19.9F, 20));
    ivec2s beyond = obstacles_cell_at(&obstacles, v2(1e30F, -1e30F));
    assert_true(inside.x == 1 && inside.y == 2 && beyond.x == 3 && beyond.y == 0);
}

RUN_TESTS(CASE(a_sweep_meets_what_trying_every_box_meets_first),
          CASE(sight_ends_at_the_first_box_that_stops_it),
          CASE(a_point_beyond_the_grid_is_in_its_nearest_cell))
