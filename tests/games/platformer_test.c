// The classic traces are checked through the command line, in command/command_test.sh.
#include "base/file.h"
#include "games/platformer/picture.h"
#include "support/check.h"
#include "support/playing.h"

static Run start_at(float left, float top) {
    Run run = start_run("platformer/classic");
    ((Platformer *)run.state)->hero.body.position = v2(left, top);
    return run;
}

static void check_file(const char *path, const Buffer *actual) {
    Buffer expected = {};
    assert_true(file_read(path, &expected, &(Error){}));
    assert_string_equal(actual->bytes, expected.bytes);
    buffer_free(&expected);
}

TEST(the_classic_level_is_its_map_autotiled) {
    Run run = start_run("platformer/classic");
    Buffer walls = {};
    Buffer tiles = {};
    const Layer *layer = run.level.layers;
    for (int y = 0; y < run.level.area.height; y++)
        for (int x = 0; x < run.level.area.width; x++) {
            bool last = x == run.level.area.width - 1;
            Tile tile = cells_get(&layer->cells, x, y);
            bool is_solid =
                world_meets(&(World){&run.level}, (Rect){16 * x, 16 * y, 16, 16}, TRAIT_SOLID);
            buffer_print(&walls, "%c%s", is_solid ? '#' : '.', last ? "\n" : "");
            if (tile) buffer_print(&tiles, "%u", (tile - 1) % 16);
            buffer_print(&tiles, "%s%c", tile ? "" : ".", last ? '\n' : ' ');
        }
    check_file("classic/map.txt", &walls);
    check_file("classic/autotile.txt", &tiles);
    buffer_free(&walls);
    buffer_free(&tiles);
    run_free(&run);
}

static double jump_peak(float left, Buttons pushing) {
    Run run = start_at(left, 112);
    hold_for(&run, pushing, 3);
    double peak = 112;
    for (int tick = 0; tick < 20; tick++) {
        hold_for(&run, pushing | BUTTON_UP, 1);
        peak = fmin(peak, figure(&run, "top"));
    }
    run_free(&run);
    return peak;
}

TEST(a_jump_against_a_wall_is_as_high_as_a_free_one) {
    check_near(jump_peak(340, 0), 112 - 55, 0);
    check_near(jump_peak(448, BUTTON_RIGHT), 112 - 55, 0);
    check_near(jump_peak(320, BUTTON_LEFT), 112 - 55, 0);
}

TEST(wrapping_round_into_a_wall_stands_the_player_on_top_of_it) {
    for (int side = 0; side < 2; side++)
        for (int top = -32; top < 120; top += 7) {
            Run run = start_at(side ? 481 : -17, (float)top);
            ((Platformer *)run.state)->hero.velocity.y = 5;
            hold_for(&run, 0, 1);
            check_near(figure(&run, "left"), side ? -8 : 472, 0);
            check_near(figure(&run, "top"), -32, 0);
            check_near(figure(&run, "vy"), 0, 0);
            check_near(figure(&run, "on_ground"), 1, 0);
            run_free(&run);
        }
}

// The hero's frame that is on the screen, or -1. `left` is where their box should be.
static int pose_shown(Run *run, float fraction, int left, bool mirrored) {
    run->effects = (Effects){};
    Image picture = photograph(run, fraction);
    int top = (int)figure(run, "top");
    int shown = -1;
    for (int pose = 0; pose < run->art[SHEET_HERO].count; pose++) {
        const Image *sprite = &run->art[SHEET_HERO].sprites[pose].image;
        bool matches = true;
        for (int i = 0; i < 24 * 32; i++) {
            int x = left - 4 + (mirrored ? 23 - i % 24 : i % 24);
            matches &=
                !sprite->pixels[i] || sprite->pixels[i] == *image_at(&picture, x, top + i / 24);
        }
        if (matches) shown = pose;
    }
    image_free(&picture);
    return shown;
}

TEST(the_player_stands_walks_at_ten_frames_a_second_and_is_mirrored) {
    Run run = start_at(60, 112);
    hold_for(&run, 0, 2);
    check_int(pose_shown(&run, 1, 60, false), 0);
    for (int tick = 0; tick < 8; tick++) {
        hold_for(&run, BUTTON_RIGHT, 1);
        check_int(pose_shown(&run, 1, (int)figure(&run, "left"), false), 2 + tick / 2 % 2);
    }
    hold_for(&run, BUTTON_LEFT | BUTTON_UP, 1);
    check_int(pose_shown(&run, 1, (int)figure(&run, "left"), true), 4);
    run_free(&run);
}

TEST(the_picture_is_on_sky_and_moves_between_ticks) {
    Run run = start_at(60, 112);
    hold_for(&run, BUTTON_RIGHT, 8);
    check_near(figure(&run, "left"), 96, 0);
    assert_true(pose_shown(&run, 0.5F, 92, false) >= 0);
    Image picture = photograph(&run, 1);
    check_int(picture.width, 240);
    check_int(picture.height, 160);
    assert_true(count_pixels(&picture, (Rect){0, 0, 240, 160}, RGB(0x99ccff)) > 240 * 160 / 4);
    image_free(&picture);
    run_free(&run);
}

RUN_TESTS(CASE(the_classic_level_is_its_map_autotiled),
          CASE(a_jump_against_a_wall_is_as_high_as_a_free_one),
          CASE(wrapping_round_into_a_wall_stands_the_player_on_top_of_it),
          CASE(the_player_stands_walks_at_ten_frames_a_second_and_is_mirrored),
          CASE(the_picture_is_on_sky_and_moves_between_ticks))
