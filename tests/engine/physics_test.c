#include "physics/mover.h"
#include "physics/sweep.h"
#include "support/check.h"
#include "support/maps.h"

enum { TILE = 16, SIDE = 24 };

// A walled room, strewn with blocks, whose top left is clear.
static Map any_room(Random *random) {
    Map map = blank_map(SIDE, SIDE, "");
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            *cells_at(&map.layers->cells, x, y) = x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0 ||
                                                  ((x > 4 || y > 4) && random_percent(random, 6));
    return map;
}

static vec2s any_vector(Random *random, float reach) {
    float x = random_float(random, -reach, reach);
    return v2(x, random_float(random, -reach, reach));
}

// Whether a body would overlap a wall anywhere between two places in a row or a column.
static bool passes_through_wall(const Map *map, vec2s from, vec2s to, ivec2s size) {
    vec2s min = glms_vec2_minv(from, to);
    vec2s max = glms_vec2_maxv(from, to);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if (cells_get(&map->layers->cells, x, y) && min.x < (float)((x + 1) * TILE) &&
                (double)max.x + size.x > x * TILE && min.y < (float)((y + 1) * TILE) &&
                (double)max.y + size.y > y * TILE)
                return true;
    return false;
}

static void check_move(const Map *map, Body *body, vec2s motion) {
    vec2s from = body->position;
    ivec2s stopped = mover_move(&(World){map}, body, motion, 0);
    vec2s to = body->position;
    vec2s turn = v2(to.x, from.y);
    assert_false(passes_through_wall(map, from, turn, body->size));
    assert_false(passes_through_wall(map, turn, to, body->size));
    // It goes the whole way, or stops flush against something.
    if (!stopped.x) assert_true(to.x == from.x + motion.x);
    else
        assert_true(
            passes_through_wall(map, turn, v2(to.x + (float)stopped.x / 100, from.y), body->size));
    if (!stopped.y) assert_true(to.y == from.y + motion.y);
    else
        assert_true(
            passes_through_wall(map, to, v2(to.x, to.y + (float)stopped.y / 100), body->size));
}

TEST(a_body_at_ten_tiles_a_tick_is_never_inside_or_beyond_a_wall) {
    for (uint32_t seed = 0; seed < 100; seed++) {
        Random random = random_from_seed(seed);
        Map map = any_room(&random);
        Body body = {.position = v2(TILE, TILE)};
        body.size.x = random_int(&random, 1, 40);
        body.size.y = random_int(&random, 1, 40);
        for (int tick = 0; tick < 200; tick++)
            check_move(&map, &body, any_vector(&random, tick % 2 ? 10 * TILE : 0.7F));
        map_free(&map);
    }
}

// As a game gets by dividing a way of no length by its length.
TEST(a_motion_that_is_not_a_number_leaves_the_body_where_it_is) {
    Map map = blank_map(SIDE, SIDE, "");
    Body body = {v2(20, 30), iv2(8, 8)};
    mover_move(&(World){&map}, &body, v2(NAN, NAN), 0);
    assert_true(body.position.x == 20 && body.position.y == 30);
    map_free(&map);
}

static float distance_to(Box box, vec2s point) {
    return glms_vec2_distance(point, box_clamp(box, point));
}

TEST(a_circle_stops_where_small_steps_would_first_touch) {
    Random random = random_from_seed(1);
    Box box = {v2(-20, -10), v2(20, 10)};
    int corners = 0;
    int faces = 0;
    for (int round = 0; round < 5000; round++) {
        Circle circle = {any_vector(&random, 50), 5};
        vec2s motion = any_vector(&random, 90);
        if (distance_to(box, circle.centre) <= circle.radius) continue;
        Contact contact;
        bool met = sweep_circle(circle, motion, box, &contact);
        for (int step = 0; step <= 200; step++) {
            float time = (met ? contact.time : 1) * (float)step / 200;
            assert_true(distance_to(box, glms_vec2_muladds(motion, time, circle.centre)) > 4.999F);
        }
        if (!met) continue;
        vec2s there = glms_vec2_muladds(motion, contact.time, circle.centre);
        check_near(distance_to(box, there), 5, 0.001);
        check_int(contact.side.x, (there.x > 20) - (there.x < -20));
        check_int(contact.side.y, (there.y > 10) - (there.y < -10));
        *(contact_is_corner(contact) ? &corners : &faces) += 1;
    }
    assert_true(corners > 100 && faces > 100);
}

TEST(a_shape_that_touches_is_free_to_leave_or_slide) {
    Box box = {v2(0, 0), v2(10, 10)};
    Contact contact;
    assert_false(sweep_circle((Circle){v2(5, -4.9F), 5}, v2(1, -1), box, &contact));
    assert_true(sweep_circle((Circle){v2(5, -4.9F), 5}, v2(1, 1), box, &contact));
    check_near(contact.time, 0, 0);
    Box above = {v2(0, -4), v2(4, 0)};
    assert_false(sweep_box(above, v2(20, 0), box, &contact));
    assert_false(sweep_box(above, v2(0, -1), box, &contact));
    assert_true(sweep_box(above, v2(0, 1), box, &contact));
    check_int(contact.side.y, -1);
}

RUN_TESTS(CASE(a_body_at_ten_tiles_a_tick_is_never_inside_or_beyond_a_wall),
          CASE(a_motion_that_is_not_a_number_leaves_the_body_where_it_is),
          CASE(a_circle_stops_where_small_steps_would_first_touch),
          CASE(a_shape_that_touches_is_free_to_leave_or_slide))
