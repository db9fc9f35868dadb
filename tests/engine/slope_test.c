#include "physics/mover.h"
#include "support/check.h"
#include "support/maps.h"
#include "support/playing.h"
#include "support/sketch.h"

#include <string.h>

// The art has a fringe of grass, so pixels within two of the surface may go either way.
static bool is_all(const Image *picture, int x, int y, bool inked) {
    Rect around = rect_intersect((Rect){x - 2, y - 2, 5, 5}, (Rect){0, 0, 16, 16});
    return count_pixels(picture, around, 0) == (inked ? 0 : around.width * around.height);
}

TEST(a_slope_collides_as_it_looks_in_every_flip) {
    static const Tile slopes[] = {SLOPE_UP, SLOPE_DOWN, GENTLE_UP, GENTLE_UP + 2};
    Map map = blank_map(1, 1, "");
    for (Tile i = 0; i < 8 * COUNT(slopes); i++) {
        *map.layers->cells.tiles = slopes[i / 8] | i % 8 << 29;
        Image picture = picture_of(&map, (MapLook){}, (Rect){0, 0, 16, 16});
        int judged = 0;
        for (int y = 0; y < 16; y++)
            for (int x = 0; x < 16; x++) {
                bool collides = world_meets(&(World){&map}, (Rect){x, y, 1, 1}, TRAIT_SLOPE);
                assert_false(is_all(&picture, x, y, !collides));
                judged += is_all(&picture, x, y, collides);
            }
        assert_true(judged > 100);
        image_free(&picture);
    }
    map_free(&map);
}

TEST(a_walker_is_grounded_over_every_kind_of_join_both_ways) {
    Map map = open_text(
        TMX(22, 5, "") CSV("0,0,0, 0, 0, 0,0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,0,0,0,"
                           "0,0,0, 0, 0, 0,0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,0,0,0,"
                           "0,0,0, 0,57, 1,1,58, 0, 0, 0,57,58, 0, 0, 0, 0, 0, 0,0,0,0,"
                           "0,0,0,57, 1, 1,1, 1,58,61,62, 1, 1,63,64,61,62,63,64,0,0,0,"
                           "1,1,1, 1, 1, 1,1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,1,1,1") "</map>");
    Random random = random_from_seed(1);
    for (int round = 0; round < 60; round++) {
        float way = round % 2 ? -1 : 1;
        Body body = {v2(way > 0 ? 0 : 320, 44), iv2(random_int(&random, 1, 30), 20)};
        float speed = way * random_float(&random, 0.3F, 12);
        float highest = 44;
        while (body.position.x >= 0 && body.position.x <= 320) {
            ivec2s stopped = mover_move(&(World){&map}, &body, v2(speed, 0.5F), 0);
            check_int(stopped.x, 0);
            if (body.position.x >= 0) check_int(stopped.y, 1);
            check_int(world_meets(&(World){&map}, body_pixels(body), TRAIT_SOLID | TRAIT_SLOPE), 0);
            highest = glm_min(highest, body.position.y);
        }
        check_near(highest, 12, 0);
    }
    map_free(&map);
}

// A stretch of ground, and how many rows higher it ends than it began.
static const struct {
    const char *letters;
    int rise;
} pieces[] = {{"#", 0}, {"-", 0}, {"/", 1}, {"`", -1}, {"ab", 1}, {"cd", -1}, {"ad", 0}};

enum { PIECES = COUNT(pieces), HILL_WIDTH = 16, HILL_HEIGHT = 10, HILL_FOOT = 6 };

// Level ground, the three pieces that are the digits of `choice`, and level ground again.
static Run start_on_hill(int choice) {
    const int order[] = {
        0, 0, 0, choice % PIECES, choice / PIECES % PIECES, choice / PIECES / PIECES};
    char rows[HILL_HEIGHT][HILL_WIDTH + 1];
    memset(rows, '.', sizeof rows);
    for (int i = 0, x = 0, ground = HILL_FOOT; x < HILL_WIDTH; i++) {
        int piece = i < COUNT(order) ? order[i] : 0;
        const char *letters = pieces[piece].letters;
        int top = ground - (*letters == '/' || *letters == 'a');
        for (; *letters; letters++, x++)
            for (int y = top; y < (*letters == '-' ? top + 1 : HILL_HEIGHT); y++)
                rows[y][x] = (char)(y == top ? *letters : '#');
        ground -= pieces[piece].rise;
    }
    rows[HILL_FOOT - 1][0] = 'S';
    Buffer text = {};
    for (int y = 0; y < HILL_HEIGHT; y++)
        buffer_print(&text, "%.*s\n", HILL_WIDTH, rows[y]);
    Run run = sketch_play((Sketch){text.bytes});
    buffer_free(&text);
    return run;
}

static void cross_as_a_box(const Map *map, Body *body, float speed) {
    const World world = {map};
    while (speed > 0 ? body->position.x < 190 : body->position.x > 16) {
        ivec2s stopped = mover_move(&world, body, v2(speed, 0.25F), 0);
        check_int(stopped.x, 0);
        check_int(stopped.y, 1);
        check_int(world_meets(&world, body_pixels(*body), TRAITS_BLOCKING), 0);
    }
}

static void cross_as_the_hero(Run *run, Buttons way) {
    while (way == BUTTON_RIGHT ? feet_of(run).x < 200 : feet_of(run).x > 16) {
        float before = feet_of(run).x;
        hold_for(run, way, 1);
        assert_true(hero_of(run)->footing);
        assert_true(feet_of(run).x != before);
        check_int(count_events(run, EVENT_LAND), 0);
    }
}

TEST(any_three_of_flat_ledge_and_slope_are_crossed_both_ways_without_leaving_the_ground) {
    Random random = random_from_seed(1);
    for (int choice = 0; choice < PIECES * PIECES * PIECES; choice++) {
        Run run = start_on_hill(choice);
        cross_as_the_hero(&run, BUTTON_RIGHT);
        cross_as_the_hero(&run, BUTTON_LEFT);
        check_near(feet_of(&run).y, 16 * HILL_FOOT, 0);
        for (int round = 0; round < 6; round++) {
            Body body = {v2(0, 16 * HILL_FOOT - 20), iv2(random_int(&random, 1, 30), 20)};
            float speed = random_float(&random, 0.3F, 12);
            cross_as_a_box(&run.level, &body, speed);
            cross_as_a_box(&run.level, &body, -speed);
            check_near(body.position.y, 16 * HILL_FOOT - 20, 0);
        }
        run_free(&run);
    }
}

TEST(no_speed_ends_inside_a_slope_or_gets_out_of_a_room_of_them) {
    Map map = sketch_map("############\n"
                         "#..........#\n"
                         "#..........#\n"
                         "#.../`..-..#\n"
                         "#...##.....#\n"
                         "#.......ad.#\n"
                         "#`......../#\n"
                         "##cd../`./##\n"
                         "############\n");
    const World world = {&map};
    Random random = random_from_seed(1);
    Body body = {v2(16, 16), iv2(10, 20)};
    for (int tick = 0; tick < 20000; tick++) {
        float reach = tick % 3 ? 5 : 160;
        float across = random_float(&random, -reach, reach);
        mover_move(&world, &body, v2(across, random_float(&random, -reach, reach)), 4);
        check_int(world_meets(&world, body_pixels(body), TRAITS_BLOCKING), 0);
        assert_true(rect_contains((Rect){16, 16, 176, 112}, nearest_pixel(body.position)));
    }
    map_free(&map);
}

TEST(the_back_of_a_slope_is_a_wall) {
    Map map = open_text(TMX(3, 2, "") CSV("0,58,0, 1,1,1") "</map>");
    Body body = {v2(0, 8), iv2(8, 8)};
    check_int(mover_move(&(World){&map}, &body, v2(40, 1), 0).x, 1);
    check_near(body.position.x, 8, 0);
    map_free(&map);
}

RUN_TESTS(CASE(a_slope_collides_as_it_looks_in_every_flip),
          CASE(a_walker_is_grounded_over_every_kind_of_join_both_ways),
          CASE(any_three_of_flat_ledge_and_slope_are_crossed_both_ways_without_leaving_the_ground),
          CASE(no_speed_ends_inside_a_slope_or_gets_out_of_a_room_of_them),
          CASE(the_back_of_a_slope_is_a_wall))
