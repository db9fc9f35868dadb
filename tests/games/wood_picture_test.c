// What a player of the woods can read from the picture.
#include "games/wood_sketch.h"

// In a view of 400x300 on a glade this large, the hero's feet and the minimap are always here.
enum { SIDE = 24, FEET_X = 200, FEET_Y = 171 };
static const Rect minimap = {306, 21, 88, 44};

typedef struct {
    char letter;
    int x, y;
} Placing;

// The hero starts at (12, 12), and there is a mushroom at the bottom corner.
static Run play_glade(const char *hour, Placing a, Placing b) {
    Buffer rows = meadow(SIDE, SIDE);
    const Placing all[] = {{'.', 0, 0}, {'S', 12, 12}, a, b};
    for (int i = 0; i < COUNT(all); i++)
        if (all[i].letter) rows.bytes[all[i].y * (SIDE + 1) + all[i].x] = all[i].letter;
    Run run = play_wood((WoodSketch){rows.bytes, "monster_speed=0", hour});
    run.setup.view = iv2(400, 300);
    buffer_free(&rows);
    return run;
}

static const Placing nothing;

static Image still(Run *run) {
    run->effects = (Effects){};
    return photograph(run, 1);
}

static int count_in(Run *run, Rect area, Colour colour) {
    Image picture = still(run);
    int count = count_pixels(&picture, area, colour);
    image_free(&picture);
    return count;
}

static ivec2s pixel_of(const Run *run, vec2s place) {
    vec2s way = glms_vec2_sub(place, forest_of(run)->hero.place);
    return nearest_pixel(v2(FEET_X + (way.x - way.y) / 2, FEET_Y + (way.x + way.y) / 4));
}

// The percentage of a sprite's pixels that are in the picture, give or take a pixel of its place.
static int percent_shown(const Image *picture, const Sprite *sprite, ivec2s corner) {
    const Image *image = &sprite->image;
    int best = 0;
    for (int shift = 0; shift < 9; shift++) {
        int shown = 0;
        int total = 0;
        for (int i = 0; i < image->width * image->height; i++) {
            if (!image->pixels[i]) continue;
            total++;
            shown +=
                image->pixels[i] == *image_at(picture, corner.x + shift % 3 - 1 + i % image->width,
                                              corner.y + shift / 3 - 1 + i / image->width);
        }
        best = int_max(best, 100 * shown / int_max(total, 1));
    }
    return best;
}

static int percent_of_hero(Run *run) {
    forest_of(run)->hero = (Walker){forest_of(run)->hero.place, iv2(1, 1)}; // a known frame
    Image picture = still(run);
    int percent = percent_shown(&picture, sheet_at(&run->art[SHEET_HERO], 0, 1),
                                iv2(FEET_X - 14, FEET_Y - 45));
    image_free(&picture);
    return percent;
}

TEST(walking_round_a_tree_the_hero_is_in_front_exactly_when_lower) {
    static const Buttons lap[] = {BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT, BUTTON_UP};
    Run run = play_glade("noon", (Placing){'T', 13, 13}, nothing);
    forest_of(&run)->hero.place = glms_vec2_subs(at_cell(13, 13), 27);
    for (int step = 0; step < 4 * 15; step++) {
        hold_for(&run, lap[step / 15], 1);
        vec2s way = glms_vec2_sub(forest_of(&run)->hero.place, at_cell(13, 13));
        float lower = (way.x + way.y) / 4;
        // A seed on the air may cover a pixel.
        if (lower > -0.5F) assert_true(percent_of_hero(&run) >= 99);
        else assert_true(percent_of_hero(&run) < 95);
    }
    run_free(&run);
}

// How much two pictures differ in an area, as the mean over its pixels of the three channels' sum.
static int difference(const Image *a, const Image *b, Rect area) {
    int sum = 0;
    for (int i = 0; i < area.width * area.height; i++) {
        ivec2s at = iv2(area.x + i % area.width, area.y + i / area.width);
        for (int shift = 0; shift < 24; shift += 8)
            sum += abs((int)(*image_at(a, at.x, at.y) >> shift & 255) -
                       (int)(*image_at(b, at.x, at.y) >> shift & 255));
    }
    return sum / (area.width * area.height);
}

static int difference_made_by(Placing more, Placing other, const char *hour, Rect area) {
    Run runs[] = {play_glade(hour, other, nothing), play_glade(hour, other, more)};
    Image pictures[] = {still(&runs[0]), still(&runs[1])};
    int result = difference(&pictures[0], &pictures[1], area);
    for (int i = 0; i < 2; i++) {
        image_free(&pictures[i]);
        run_free(&runs[i]);
    }
    return result;
}

static int percent_of_tree(Run *run, float x, float y) {
    ivec2s foot = pixel_of(run, at_cell(x, y));
    Image picture = still(run);
    int percent =
        percent_shown(&picture, run->art[SHEET_TREES].sprites, iv2(foot.x - 32, foot.y - 60));
    image_free(&picture);
    return percent;
}

TEST(a_tree_fades_while_it_hides_the_hero_a_monster_or_a_mushroom) {
    Placing tree = {'T', 16, 12};
    Run run = play_glade("noon", tree, nothing);
    assert_true(percent_of_tree(&run, 16, 12) >= 99);
    stand_at(&run, 15, 11);
    assert_true(percent_of_tree(&run, 16, 12) < 10);
    run_free(&run);
    for (const char *letter = "Zm"; *letter; letter++) {
        Placing hidden = {*letter, 15, 11};
        assert_true(difference_made_by(hidden, tree, "noon", (Rect){292, 186, 8, 8}) > 40);
    }
}

TEST(night_is_dark_beyond_the_lantern_and_light_within_it) {
    Run day = play_glade("noon", nothing, nothing);
    Run night = play_glade("night", nothing, nothing);
    Image by_day = still(&day);
    Image by_night = still(&night);
    Image dark = image_new(400, 300);
    Rect beside = {FEET_X + 20, FEET_Y - 30, 40, 40};
    assert_true(10 * difference(&by_night, &dark, beside) > 8 * difference(&by_day, &dark, beside));
    const Rect beyond[] = {{0, 100, 60, 100}, {340, 100, 60, 100}, {100, 250, 80, 30}};
    for (int i = 0; i < COUNT(beyond); i++)
        assert_true(6 * difference(&by_night, &dark, beyond[i]) <
                    difference(&by_day, &dark, beyond[i]));
    image_free(&by_day);
    image_free(&by_night);
    image_free(&dark);
    run_free(&day);
    run_free(&night);
}

TEST(the_ground_that_a_monster_watches_is_lit_up_to_a_tree_by_day_and_night) {
    Placing sentry = {'Y', 9, 14};
    Placing rock = {'R', 10, 14};
    // The sentry's feet are at (80, 159), and it looks down and to the right.
    Rect ahead = {170, 204, 4, 4};
    Rect behind = {20, 128, 4, 4};
    for (int i = 0; i < 2; i++) {
        const char *hour = i ? "night" : "noon";
        assert_true(difference_made_by(sentry, nothing, hour, ahead) > 40);
        check_int(difference_made_by(sentry, nothing, hour, behind), 0);
        check_int(difference_made_by(sentry, rock, hour, ahead), 0);
    }
}

TEST(each_mood_has_a_sign_of_its_own_over_the_monster) {
    static const int marks[] = {[RESTING] = 5, [PATROLLING] = -1, [NOTICING] = 0,
                                [CHASING] = 1, [SEARCHING] = 3,   [RETURNING] = 4};
    Run run = play_glade("night", (Placing){'Y', 15, 12}, nothing);
    ivec2s foot = pixel_of(&run, at_cell(15, 12));
    for (int mood = RESTING; mood <= RETURNING; mood++) {
        monster_of(&run)->mood = mood;
        monster_of(&run)->mood_ticks = 60;
        Image picture = still(&run);
        ivec2s corner = iv2(foot.x - 6, foot.y - 49 + (mood == RESTING ? 6 : 0));
        for (int mark = 0; mark < 6; mark++)
            check_int(percent_shown(&picture, &run.art[SHEET_MARKS].sprites[mark], corner) == 100,
                      mark == marks[mood]);
        image_free(&picture);
    }
    run_free(&run);
}

// Of the columns between the monster and the hero, how many have some of a colour.
static int columns_with(Run *run, Colour colour) {
    Image picture = still(run);
    int columns = 0;
    for (int x = 130; x < 150; x++)
        columns += count_pixels(&picture, (Rect){x, 110, 1, 40}, colour) > 0;
    image_free(&picture);
    return columns;
}

TEST(the_warning_is_a_dotted_line_and_the_beam_a_solid_one_even_at_night) {
    Run run = play_glade("night", (Placing){'Y', 8, 12}, nothing);
    Colour red = RGB(0xf8755a);
    wait_for_mood(&run, 0, CHASING);
    check_int(columns_with(&run, red), 0);
    hold_until(&run, 0, EVENT_AIM);
    assert_in_range(columns_with(&run, red), 5, 10);
    hold_until(&run, 0, EVENT_BURN);
    check_int(columns_with(&run, red), 20);
    run_free(&run);
}

TEST(the_minimap_shows_water_what_is_left_but_not_poison_and_only_monsters_that_hunt) {
    Colour hunter = RGB(0xe79ae6);
    Run run = play_glade("noon", (Placing){'h', 20, 4}, (Placing){'p', 4, 20});
    check_int(count_in(&run, minimap, COLOUR_GOLD), 2 * 4);
    // (20, 4) is a third of the width right of the middle, and half way down.
    check_int(count_in(&run, (Rect){minimap.x + 71, minimap.y + 20, 5, 5}, COLOUR_GOLD), 4);
    stand_at(&run, 20, 4);
    hold_for(&run, 0, 1);
    check_int(count_in(&run, minimap, COLOUR_GOLD), 4);
    run_free(&run);

    run = play_glade("noon", (Placing){'Y', 8, 12}, (Placing){'~', 4, 20});
    assert_true(count_in(&run, (Rect){minimap.x + 12, minimap.y + 20, 5, 5}, RGB(0x2a7d85)) > 0);
    check_int(count_in(&run, minimap, hunter), 0);
    wait_for_mood(&run, 0, CHASING);
    check_int(count_in(&run, minimap, hunter), 4);
    run_free(&run);
}

TEST(an_arrow_points_to_the_nearest_good_mushroom_beyond_the_view) {
    Rect left = {0, 150, 24, 40};
    Rect right = {376, 150, 24, 40};
    Rect bottom = {188, 276, 24, 24};
    assert_true(difference_made_by((Placing){'m', 6, 18}, nothing, "noon", left) > 10);
    assert_true(difference_made_by((Placing){'m', 6, 18}, nothing, "noon", bottom) > 10);
    assert_true(difference_made_by((Placing){'v', 18, 6}, nothing, "noon", right) > 10);
    check_int(difference_made_by((Placing){'v', 18, 6}, nothing, "noon", left), 0);
    check_int(difference_made_by((Placing){'p', 6, 18}, nothing, "noon", left), 0);
}

TEST(each_mushroom_is_drawn_as_itself_and_poison_has_another_outline) {
    static const char letters[] = "mhv.p";
    for (int kind = 0; kind < 5; kind++) {
        if (letters[kind] == '.') continue;
        Run run = play_glade("noon", (Placing){letters[kind], 14, 12}, nothing);
        const Sprite *sprites = run.art[SHEET_MUSHROOMS].sprites;
        ivec2s foot = pixel_of(&run, at_cell(14, 12));
        Image picture = still(&run);
        assert_true(percent_shown(&picture, &sprites[kind], iv2(foot.x - 8, foot.y - 13)) > 90);
        int unlike = 0;
        for (int i = 0; i < 16 * 16; i++)
            unlike += !sprites[kind].image.pixels[i] != !sprites[4].image.pixels[i];
        if (kind != 4) assert_true(unlike >= 40);
        image_free(&picture);
        run_free(&run);
    }
}

TEST(ground_that_is_painted_once_looks_the_same_wherever_the_camera_goes) {
    Theme theme;
    assert_true(theme_load(&theme, &(Error){}));
    const char *const addresses[] = {"forest/classic", "forest/1-1", "forest/random/3"};
    for (int i = 0; i < COUNT(addresses); i++) {
        Run live = start_run(addresses[i]);
        Run baked = start_run(addresses[i]);
        run_bake(&baked, &theme);
        assert_non_null(wood_of(&baked.level)->baked.image.pixels);
        Box ground = wood_of(&live.level)->ground;
        for (int place = 0; place < 9; place++) {
            ((Forest *)live.state)->hero.place = ((Forest *)baked.state)->hero.place =
                glms_vec2_mul(ground.max,
                              glms_vec2_scale(v2_from(iv2(place % 3, place / 3)), 0.5F));
            Image a = still(&live);
            Image b = still(&baked);
            assert_true(same_picture(&a, &b));
            image_free(&a);
            image_free(&b);
        }
        run_free(&live);
        run_free(&baked);
    }
    theme_free(&theme);
}

// Whether all of a sprite is somewhere in the area.
static bool shows_whole(Run *run, const Sprite *sprite, Rect area) {
    Image picture = still(run);
    area = rect_intersect(area, (Rect){1, 1, picture.width - sprite->image.width - 2,
                                       picture.height - sprite->image.height - 2});
    bool is_found = false;
    for (int y = area.y; y < area.y + area.height; y += 2)
        for (int x = area.x; x < area.x + area.width; x += 2)
            is_found |= percent_shown(&picture, sprite, iv2(x, y)) == 100;
    image_free(&picture);
    return is_found;
}

TEST(a_chaser_beyond_the_view_or_under_the_minimap_shows_its_sign_and_a_searcher_does_not) {
    const struct {
        Placing monster;
        Rect sign;
    } cases[] = {{{'Y', 7, 17}, {0, 110, 10, 20}},
                 {{'Y', 17, 7}, {380, 110, 10, 20}},
                 {{'Y', 4, 4}, {188, 14, 10, 10}},
                 {{'Y', 20, 20}, {188, 275, 10, 10}},
                 {{'Y', 12, 5}, {356, 32, 10, 10}}};
    for (int i = 0; i < COUNT(cases); i++) {
        Run run = play_glade("noon", cases[i].monster, nothing);
        const Sprite *marks = run.art[SHEET_MARKS].sprites;
        monster_of(&run)->mood_ticks = 60;
        monster_of(&run)->mood = CHASING;
        assert_true(shows_whole(&run, &marks[1], cases[i].sign));
        monster_of(&run)->mood = SEARCHING;
        check_int(shows_whole(&run, &marks[3], cases[i].sign), i == 4);
        run_free(&run);
    }
}

TEST(the_minimap_does_not_hide_the_arrow) {
    Run run = play_glade("noon", (Placing){'m', 11, 1}, nothing);
    assert_true(count_in(&run, minimap, COLOUR_GOLD) > 2 * 4 + 10);
    run_free(&run);
}

RUN_TESTS(
    CASE(ground_that_is_painted_once_looks_the_same_wherever_the_camera_goes),
    CASE(walking_round_a_tree_the_hero_is_in_front_exactly_when_lower),
    CASE(a_tree_fades_while_it_hides_the_hero_a_monster_or_a_mushroom),
    CASE(night_is_dark_beyond_the_lantern_and_light_within_it),
    CASE(the_ground_that_a_monster_watches_is_lit_up_to_a_tree_by_day_and_night),
    CASE(each_mood_has_a_sign_of_its_own_over_the_monster),
    CASE(the_warning_is_a_dotted_line_and_the_beam_a_solid_one_even_at_night),
    CASE(the_minimap_shows_water_what_is_left_but_not_poison_and_only_monsters_that_hunt),
    CASE(an_arrow_points_to_the_nearest_good_mushroom_beyond_the_view),
    CASE(each_mushroom_is_drawn_as_itself_and_poison_has_another_outline),
    CASE(a_chaser_beyond_the_view_or_under_the_minimap_shows_its_sign_and_a_searcher_does_not),
    CASE(the_minimap_does_not_hide_the_arrow))
