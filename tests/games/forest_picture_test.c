// The classic forest's rules about what is seen.
#include "games/woods.h"

static const vec2s far_away = {{-5000, -5000}};

static Image still_photograph(Run *run) {
    run->effects = (Effects){};
    return photograph(run, 1);
}

typedef struct {
    int shown, total;
} Showing;

// How many of a sprite's pixels are in the picture. With `other`, only those that it shares.
static Showing showing(const Image *picture, const Sprite *sprite, vec2s position,
                       const Sprite *other, vec2s other_position) {
    ivec2s at = nearest_pixel(glms_vec2_divs(position, 2));
    ivec2s other_at = nearest_pixel(glms_vec2_divs(other_position, 2));
    Showing result = {};
    for (int i = 0; i < sprite->image.width * sprite->image.height; i++) {
        ivec2s pixel = iv2(at.x + i % sprite->image.width, at.y + i / sprite->image.width);
        ivec2s within = iv2(pixel.x - other_at.x, pixel.y - other_at.y);
        if (!sprite->image.pixels[i]) continue;
        if (other &&
            !(rect_contains(other->ink, within) && *image_at(&other->image, within.x, within.y) &&
              *image_at(&other->image, within.x, within.y) != sprite->image.pixels[i]))
            continue;
        result.total++;
        result.shown += *image_at(picture, pixel.x, pixel.y) == sprite->image.pixels[i];
    }
    return result;
}

TEST(walking_round_a_tree_the_hero_is_in_front_exactly_when_lower) {
    static const Buttons lap[] = {BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT};
    Run run = start_run("forest/classic?hero_speed=120");
    fell_trees(&run, (Rect){256, 256, 1, 1});
    const MapObject *tree = map_next_object(&run.level, "tree", nullptr);
    const Sprite *crown = &run.art[SHEET_TREES].sprites[tree->tile->id];
    Forest *forest = stage(&run, v2(201, 293), far_away);
    int steps_seen[2] = {};
    for (int step = 0; step < 4 * 45; step++) {
        hold_for(&run, lap[step / 45], 1);
        forest->hero = (Walker){forest->hero.place, iv2(1, 1)}; // a known frame
        Image picture = still_photograph(&run);
        Showing hero = showing(&picture, sheet_at(&run.art[SHEET_HERO], 0, 1),
                               hero_position(forest), crown, place_of(tree));
        bool in_front = hero_position(forest).y + 96 >= place_of(tree).y + 128 - 1;
        check_int(hero.shown, in_front ? hero.total : 0);
        steps_seen[in_front] += hero.total > 0;
        image_free(&picture);
    }
    check_near(figure(&run, "hero_x"), 201, 0);
    assert_true(steps_seen[0] > 10 && steps_seen[1] > 10);
    run_free(&run);
}

TEST(a_tie_in_depth_does_not_flicker) {
    Run run = start_run("forest/classic");
    fell_trees(&run, (Rect){256, 256, 1, 1});
    for (int x = 250; x < 340; x += 2) {
        stage(&run, v2((float)x, 256 + 128 - 96), far_away)->hero.facing = iv2(1, 1);
        Image picture = still_photograph(&run);
        Showing hero = showing(&picture, sheet_at(&run.art[SHEET_HERO], 0, 1), v2((float)x, 288),
                               nullptr, v2(0, 0));
        check_int(hero.shown, hero.total);
        image_free(&picture);
    }
    run_free(&run);
}

TEST(a_mushroom_of_any_kind_can_be_seen_at_every_place) {
    Run run = start_run("forest/classic");
    for (int kind = 1; kind <= MUSHROOM_KINDS; kind++) {
        Forest *forest = run.state;
        put_hero(forest, far_away);
        memset(forest->mushrooms, kind, SPOTS);
        Image picture = still_photograph(&run);
        for (const MapObject *spot = nullptr;
             (spot = map_next_object(&run.level, "mushroom", spot));) {
            Showing mushroom = showing(&picture, &run.art[SHEET_MUSHROOMS].sprites[kind - 1],
                                       place_of(spot), nullptr, v2(0, 0));
            // The monster sleeps in front of one of them, until the hero comes for it.
            bool guarded = glms_vec2_eqv(place_of(spot), v2(384, 320));
            assert_true(mushroom.shown * 10 >= mushroom.total * (guarded ? 4 : 8));
        }
        image_free(&picture);
    }
    run_free(&run);
}

TEST(the_hero_has_a_standing_frame_and_two_steps_in_each_direction) {
    static const Buttons by_row[] = {BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT};
    Run run = start_run("forest/classic");
    fell_trees(&run, (Rect){});
    for (int row = 0; row < 4; row++) {
        Forest *forest = stage(&run, v2(370, 250), far_away);
        unsigned poses = 0;
        for (int tick = 0; tick < 24; tick++) {
            hold_for(&run, tick < 23 ? by_row[row] : 0, 1);
            Image picture = still_photograph(&run);
            for (int pose = 0; pose < 3; pose++) {
                Showing hero = showing(&picture, sheet_at(&run.art[SHEET_HERO], pose, row),
                                       hero_position(forest), nullptr, v2(0, 0));
                poses |= (unsigned)(hero.shown == hero.total) << pose;
            }
            image_free(&picture);
        }
        check_int(poses, 7);
    }
    run_free(&run);
}

TEST(the_beam_joins_the_centres_beneath_the_figures) {
    Run run = start_run("forest/classic?monster_speed=0");
    fell_trees(&run, (Rect){});
    stage(&run, v2(404, 284), v2(200, 200)); // centres at pixels (216, 166) and (116, 116)
    hold_for(&run, 0, 1);
    Image picture = still_photograph(&run);
    for (int x = 136; x < 200; x += 2)
        check_int(*image_at(&picture, x, 116 + (x - 116) / 2), COLOUR_PAPER);
    Showing hero =
        showing(&picture, sheet_at(&run.art[SHEET_HERO], 3, 1), v2(404, 284), nullptr, v2(0, 0));
    check_int(hero.shown, hero.total);
    image_free(&picture);
    run_free(&run);
}

TEST(the_display_shows_picked_left_health_and_time) {
    Run run = start_run("forest/classic");
    Forest *forest = run.state;
    int32_t *figures[] = {&forest->picked, &forest->left, &forest->health, &forest->ticks};
    for (int i = 0; i < COUNT(figures); i++) {
        Image before = still_photograph(&run);
        *figures[i] += FOREST_RATE;
        Image after = still_photograph(&run);
        before.height = after.height = 16;
        assert_false(same_picture(&before, &after));
        image_free(&before);
        image_free(&after);
    }
    run_free(&run);
}

TEST(death_is_announced_large_and_red) {
    Run run = start_run("forest/classic");
    stage(&run, v2(30, 480), v2(30, 490));
    hold_for(&run, 0, 1);
    Image picture = still_photograph(&run);
    Rect middle = {150, 0, 100, 300};
    int rows_of_red = 0;
    for (int y = 0; y < 300; y++)
        rows_of_red +=
            count_pixels(&picture, (Rect){middle.x, y, middle.width, 1}, COLOUR_RED) > 20;
    assert_true(rows_of_red >= 14);
    image_free(&picture);
    run_free(&run);
}

RUN_TESTS(CASE(walking_round_a_tree_the_hero_is_in_front_exactly_when_lower),
          CASE(a_tie_in_depth_does_not_flicker),
          CASE(a_mushroom_of_any_kind_can_be_seen_at_every_place),
          CASE(the_hero_has_a_standing_frame_and_two_steps_in_each_direction),
          CASE(the_beam_joins_the_centres_beneath_the_figures),
          CASE(the_display_shows_picked_left_health_and_time),
          CASE(death_is_announced_large_and_red))
