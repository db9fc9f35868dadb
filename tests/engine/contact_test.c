// The eight contacts, and slipping round the corner of a ceiling.
#include "physics/mover.h"
#include "support/check.h"
#include "support/sketch.h"

#define BIT(contact) (1 << CONTACT_##contact)

// The block is from 32 to 48 both ways.
static const char one_block[] = ".....\n"
                                ".....\n"
                                "..#..\n"
                                ".....\n"
                                ".....\n";

static Body body_at(float x, float y) {
    return (Body){v2(x, y), iv2(10, 20)};
}

TEST(the_contacts_are_just_outside_the_box_and_in_from_its_corners) {
    static const ivec2s places[CONTACT_COUNT] = {
        [CONTACT_HEAD_LEFT] = {{2, -1}},   [CONTACT_HEAD_RIGHT] = {{7, -1}},
        [CONTACT_FOOT_LEFT] = {{2, 20}},   [CONTACT_FOOT_RIGHT] = {{7, 20}},
        [CONTACT_LEFT_UPPER] = {{-1, 6}},  [CONTACT_LEFT_LOWER] = {{-1, 15}},
        [CONTACT_RIGHT_UPPER] = {{10, 6}}, [CONTACT_RIGHT_LOWER] = {{10, 15}}};
    for (ContactPoint contact = 0; contact < CONTACT_COUNT; contact++) {
        ivec2s pixel = contact_pixel(body_at(100, -50), contact);
        check_int(pixel.x, 100 + places[contact].x);
        check_int(pixel.y, -50 + places[contact].y);
    }
}

TEST(each_contact_reports_its_own_half_of_a_side) {
    static const struct {
        float x, y;
        int contacts;
    } cases[] = {
        {47, 48, BIT(HEAD_LEFT)},
        {23, 48, BIT(HEAD_RIGHT)},
        {47, 12, BIT(FOOT_LEFT)},
        {23, 12, BIT(FOOT_RIGHT)},
        {48, 47, BIT(LEFT_UPPER)},
        {48, 13, BIT(LEFT_LOWER)},
        {22, 47, BIT(RIGHT_UPPER)},
        {22, 13, BIT(RIGHT_LOWER)},
        {35, 12, BIT(FOOT_LEFT) | BIT(FOOT_RIGHT)},
        {22, 30, BIT(RIGHT_UPPER) | BIT(RIGHT_LOWER)},
        {22, 12, 0},
        {35, 11, 0},
    };
    Map map = sketch_map(one_block);
    for (int i = 0; i < COUNT(cases); i++)
        check_int(world_contacts(&(World){&map}, body_at(cases[i].x, cases[i].y)),
                  cases[i].contacts);
    map_free(&map);
}

TEST(a_ledge_touches_only_the_feet) {
    Map map = sketch_map("...\n"
                         "---\n");
    for (int y = -10; y < 40; y++)
        check_int(world_contacts(&(World){&map}, body_at(20, (float)y)),
                  y == -4 ? BIT(FOOT_LEFT) | BIT(FOOT_RIGHT) : 0);
    map_free(&map);
}

TEST(whatever_stops_a_body_shows_in_a_contact_on_that_side) {
    static const int sides[] = {BIT(LEFT_UPPER) | BIT(LEFT_LOWER),
                                BIT(RIGHT_UPPER) | BIT(RIGHT_LOWER),
                                BIT(HEAD_LEFT) | BIT(HEAD_RIGHT), BIT(FOOT_LEFT) | BIT(FOOT_RIGHT)};
    Map map = sketch_map("########\n"
                         "#......#\n"
                         "#......#\n"
                         "#..#.-.#\n"
                         "#......#\n"
                         "#......#\n"
                         "########\n");
    const World world = {&map};
    Random random = random_from_seed(1);
    Body body = body_at(16, 16);
    int stops = 0;
    for (int tick = 0; tick < 5000; tick++) {
        int axis = tick % 2;
        vec2s motion = {};
        motion.raw[axis] = random_float(&random, -40, 40);
        int way = mover_move(&world, &body, motion, 0).raw[axis];
        if (!way) continue;
        stops++;
        assert_true(world_contacts(&world, body) & sides[2 * axis + (way > 0)]);
    }
    assert_true(stops > 500);
    map_free(&map);
}

TEST(a_corner_caught_by_four_pixels_is_forgiven_and_by_five_is_not) {
    Map map = sketch_map(one_block);
    for (int side = -1; side <= 1; side += 2)
        for (int quarters = 1; quarters <= 24; quarters++) {
            float clear = side < 0 ? 22 : 48;
            float x = clear - (float)(side * quarters) / 4;
            Body body = body_at(x, 50);
            bool slips = quarters <= 16;
            check_int(mover_move(&(World){&map}, &body, v2(0, -6), 4).y, slips ? 0 : -1);
            check_near(body.position.x, slips ? clear : x, 0);
            check_near(body.position.y, slips ? 44 : 48, 0);
        }
    map_free(&map);
}

TEST(nothing_is_forgiven_against_the_way_of_going_or_on_the_way_down) {
    Map map = sketch_map(one_block);
    const World world = {&map};
    Body going_under = body_at(23, 50);
    Body landing = body_at(23, 10);
    Body unforgiven = body_at(23, 50);
    check_int(mover_move(&world, &going_under, v2(1, -6), 4).y, -1);
    check_int(mover_move(&world, &landing, v2(0, 6), 4).y, 1);
    check_int(mover_move(&world, &unforgiven, v2(0, -6), 0).y, -1);
    map_free(&map);
}

RUN_TESTS(CASE(the_contacts_are_just_outside_the_box_and_in_from_its_corners),
          CASE(each_contact_reports_its_own_half_of_a_side), CASE(a_ledge_touches_only_the_feet),
          CASE(whatever_stops_a_body_shows_in_a_contact_on_that_side),
          CASE(a_corner_caught_by_four_pixels_is_forgiven_and_by_five_is_not),
          CASE(nothing_is_forgiven_against_the_way_of_going_or_on_the_way_down))
