#include "physics/mover.h"
#include "support/check.h"
#include "support/maps.h"
#include "support/playing.h"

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
        Image picture = picture_of(&map, (MapLook){0}, (Rect){0, 0, 16, 16});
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

TEST(the_back_of_a_slope_is_a_wall) {
    Map map = open_text(TMX(3, 2, "") CSV("0,58,0, 1,1,1") "</map>");
    Body body = {v2(0, 8), iv2(8, 8)};
    check_int(mover_move(&(World){&map}, &body, v2(40, 1), 0).x, 1);
    check_near(body.position.x, 8, 0);
    map_free(&map);
}

RUN_TESTS(CASE(a_slope_collides_as_it_looks_in_every_flip),
          CASE(a_walker_is_grounded_over_every_kind_of_join_both_ways),
          CASE(the_back_of_a_slope_is_a_wall))
