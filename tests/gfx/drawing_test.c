// Lines, text, sheets, depth and the camera.
#include "gfx/camera.h"
#include "gfx/depth.h"
#include "gfx/shapes.h"
#include "support/check.h"
#include "support/maps.h"
#include "support/playing.h"

#include <string.h>

static const Rect everywhere = {-1000, -1000, 2000, 2000};

static ivec2s any_point(Random *random, int least, int most) {
    int x = random_int(random, least, most);
    return iv2(x, random_int(random, least, most));
}

TEST(a_line_has_one_pixel_a_step_and_stays_by_the_true_line) {
    Random random = random_from_seed(1);
    Colour half = colour_fade(WHITE, 128);
    for (int round = 0; round < 300; round++) {
        ivec2s a = any_point(&random, 0, 39);
        ivec2s b = any_point(&random, 0, 39);
        Canvas canvas = canvas_new(40, 40);
        shape_line(&canvas, a, b, half);
        const Image *image = canvas_finish(&canvas);
        int steps = int_max(abs(b.x - a.x), abs(b.y - a.y));
        check_int(count_pixels(image, everywhere, half), steps + 1);
        assert_true(*image_at(image, a.x, a.y) && *image_at(image, b.x, b.y));
        for (int i = 0; i < 40 * 40; i++)
            if (image->pixels[i])
                assert_true(2 * abs((i % 40 - a.x) * (b.y - a.y) - (i / 40 - a.y) * (b.x - a.x)) <=
                            steps);
        canvas_free(&canvas);
    }
}

TEST(a_line_is_the_same_backwards_and_when_clipped) {
    Random random = random_from_seed(2);
    for (int round = 0; round < 300; round++) {
        ivec2s a = any_point(&random, 0, 89);
        ivec2s b = any_point(&random, 0, 89);
        Canvas whole = canvas_new(90, 90);
        Canvas part = canvas_new(30, 30);
        shape_line(&whole, a, b, WHITE);
        canvas_shift(&part, -30, -30);
        shape_line(&part, b, a, WHITE);
        for (int y = 0; y < 30; y++)
            assert_memory_equal(image_at(canvas_finish(&whole), 30, 30 + y),
                                image_at(canvas_finish(&part), 0, y), 30 * sizeof(Colour));
        canvas_free(&whole);
        canvas_free(&part);
    }
}

static uint64_t ink_of(const Theme *theme, const char *text) {
    Canvas canvas = canvas_new(32, 16);
    text_draw(&canvas, (Pen){&theme->text, WHITE}, 0, 0, text);
    const Image *image = canvas_finish(&canvas);
    uint64_t signature = 0;
    for (int i = 0; i < 32 * 16; i++)
        signature = signature * 31 + (image->pixels[i] != 0);
    canvas_free(&canvas);
    return signature;
}

TEST(accented_letters_have_their_own_glyphs_and_others_get_a_box) {
    Theme theme;
    assert_true(theme_load(&theme, &(Error){}));
    const char *texts[] = {"e", "é", "è", "Ñ", "N", "ß", "ł", "č", "→", "♥", "語"};
    for (int i = 0; i < COUNT(texts); i++)
        for (int j = 0; j < i; j++)
            assert_int_not_equal(ink_of(&theme, texts[i]), ink_of(&theme, texts[j]));
    check_int(ink_of(&theme, "🍄"), ink_of(&theme, "語"));
    check_int(ink_of(&theme, "\xe2\x86"), ink_of(&theme, "語"));
    theme_free(&theme);
}

TEST(a_font_that_ends_with_its_digits_leaves_other_characters_blank) {
    Theme theme;
    assert_true(theme_load(&theme, &(Error){}));
    Theme digits = theme;
    digits.text.glyphs.count = '9' + 1 - ' ';
    check_int(ink_of(&digits, "1é2"), ink_of(&theme, "1 2"));
    check_int(ink_of(&digits, "1a2"), ink_of(&theme, "1 2"));
    theme_free(&theme);
}

TEST(text_wraps_at_words_and_draws_within_its_measure) {
    Theme theme;
    assert_true(theme_load(&theme, &(Error){}));
    Pen pen = {&theme.text, WHITE};
    pen.wrap = text_measure(pen, "one two").x;
    check_int(text_measure(pen, "one two three").x, pen.wrap);
    check_int(text_measure(pen, "one two three").y, 2 * TEXT_HEIGHT);
    const char *text = "one two\nSupercalifragilistic three";
    ivec2s size = text_measure(pen, text);
    assert_true(size.x <= pen.wrap);
    Canvas canvas = canvas_new(200, 200);
    text_draw(&canvas, pen, 5, 5, text);
    const Image *image = canvas_finish(&canvas);
    assert_true(count_pixels(image, everywhere, WHITE) > 200);
    check_int(count_pixels(image, (Rect){5, 5, size.x, size.y}, WHITE),
              count_pixels(image, everywhere, WHITE));
    canvas_free(&canvas);
    theme_free(&theme);
}

TEST(a_png_is_cut_into_cells_and_a_bad_one_is_named) {
    Colour pixels[] = {RGB(0xff0000), RGB(0x00ff00), RGB(0x0000ff), 0x80808080};
    Buffer png = encode_png(&(Image){4, 1, pixels});
    const Asset assets[] = {
        {"good.png", (uint8_t *)png.bytes, png.size}, {"cut.png", (uint8_t *)png.bytes, 40}, {}};
    Sheet sheet;
    Error error;
    assert_true(sheet_load(&sheet, assets, (SheetSpec){"good.png", 2, 1}, &error));
    check_int(sheet.count, 2);
    check_int(sheet.sprites[1].image.pixels[0], RGB(0x0000ff));
    check_int(sheet.sprites[1].image.pixels[1], 0x80808080);
    sheet_free(&sheet);

    const SheetSpec bad[] = {{"good.png", 3, 1}, {"cut.png"}, {"missing.png"}};
    for (int i = 0; i < COUNT(bad); i++) {
        assert_false(sheet_load(&sheet, assets, bad[i], &error));
        assert_non_null(strstr(error.message, bad[i].file));
    }
    buffer_free(&png);
}

TEST(depth_sorting_orders_and_keeps_ties_as_they_came) {
    Random random = random_from_seed(3);
    static const int ranges[] = {0, 3, 300, 100000, INT32_MAX};
    for (int round = 0; round < 200; round++) {
        Depth given[200];
        Depth list[200];
        Depth scratch[200];
        int range = ranges[round % COUNT(ranges)];
        for (int i = 0; i < round; i++)
            list[i] = given[i] = (Depth){random_int(&random, -range, range), i};
        depth_sort(list, scratch, round);
        for (int i = 0; i < round; i++) {
            check_int(list[i].depth, given[list[i].item].depth);
            assert_true(i == 0 || list[i - 1].depth < list[i].depth ||
                        (list[i - 1].depth == list[i].depth && list[i - 1].item < list[i].item));
        }
    }
}

TEST(the_camera_centres_within_the_world) {
    ivec2s view = iv2(100, 100);
    check_int(camera_centred(iv2(200, 0), view, iv2(400, 400)).x, 150);
    check_int(camera_centred(iv2(200, 0), view, iv2(400, 400)).y, 0);
    check_int(camera_centred(iv2(399, 0), view, iv2(400, 400)).x, 300);
    check_int(camera_centred(iv2(5, 0), view, iv2(60, 400)).x, -20);
}

RUN_TESTS(CASE(a_line_has_one_pixel_a_step_and_stays_by_the_true_line),
          CASE(a_line_is_the_same_backwards_and_when_clipped),
          CASE(accented_letters_have_their_own_glyphs_and_others_get_a_box),
          CASE(a_font_that_ends_with_its_digits_leaves_other_characters_blank),
          CASE(text_wraps_at_words_and_draws_within_its_measure),
          CASE(a_png_is_cut_into_cells_and_a_bad_one_is_named),
          CASE(depth_sorting_orders_and_keeps_ties_as_they_came),
          CASE(the_camera_centres_within_the_world))
