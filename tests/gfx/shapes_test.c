// Polygons, rings and coloured light.
#include "gfx/shapes.h"
#include "support/check.h"

enum { SIDE = 40 };

static float any_coordinate(Random *random) {
    return (float)random_int(random, -20000, 60000) / 997;
}

// By the parity of the edges to its left. Returns -1 if it is too near one to say.
static int is_inside(const vec2s *corners, int count, double x, double y) {
    int inside = 0;
    for (int i = 0; i < count; i++) {
        vec2s a = corners[i];
        vec2s b = corners[(i + 1) % count];
        if ((a.y < y) == (b.y < y)) continue;
        double crossing = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
        if (fabs(crossing - x) < 0.001) return -1;
        inside ^= crossing < x;
    }
    return inside;
}

TEST(a_polygon_paints_once_each_pixel_whose_centre_is_inside) {
    Random random = random_from_seed(1);
    Colour half = colour_fade(WHITE, 128);
    for (int round = 0; round < 200; round++) {
        vec2s corners[MAX_CORNERS];
        int count = round % 10 ? round % 10 - 1 : MAX_CORNERS;
        for (int i = 0; i < 2 * count; i++)
            corners[i / 2].raw[i % 2] = any_coordinate(&random);
        Canvas canvas = canvas_new(SIDE, SIDE);
        canvas_shift(&canvas, 5, -3);
        shape_polygon(&canvas, corners, count, half);
        const Image *image = canvas_finish(&canvas);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++) {
                int inside = is_inside(corners, count, x - 5 + 0.5, y + 3 + 0.5);
                if (inside >= 0) check_int(*image_at(image, x, y), inside ? half : 0);
            }
        canvas_free(&canvas);
    }
}

static Rect any_rect(Random *random) {
    int parts[4];
    for (int i = 0; i < 4; i++)
        parts[i] = i < 2 ? random_int(random, -20, 35) : random_int(random, 1, 60);
    return (Rect){parts[0], parts[1], parts[2], parts[3]};
}

TEST(between_two_ellipses_is_the_one_less_the_other) {
    Random random = random_from_seed(2);
    Colour half = colour_fade(WHITE, 128);
    for (int round = 0; round < 300; round++) {
        Rect outer = round % 5 ? any_rect(&random) : (Rect){};
        Rect inner = round % 7 ? any_rect(&random) : (Rect){};
        Canvas ring = canvas_new(SIDE, SIDE);
        Canvas both = canvas_new(SIDE, SIDE);
        shape_between_ellipses(&ring, outer, inner, half, canvas_fill);
        if (round % 5) shape_ellipse(&both, outer, WHITE);
        else canvas_clear(&both, WHITE);
        shape_ellipse(&both, inner, RGB(0));
        const Image *actual = canvas_finish(&ring);
        const Image *expected = canvas_finish(&both);
        for (int i = 0; i < SIDE * SIDE; i++)
            check_int(actual->pixels[i], expected->pixels[i] == WHITE ? half : 0);
        canvas_free(&ring);
        canvas_free(&both);
    }
}

static void check_tinted(Colour actual, Colour under, Colour light) {
    for (int shift = 0; shift < 32; shift += 8)
        check_near(actual >> shift & 255, (under >> shift & 255) * (light >> shift & 255) / 255.0,
                   1);
}

// With many layers beneath it the renderer culls, and must not take a tint for a cover.
TEST(a_tint_multiplies_what_is_under_it_and_not_what_comes_later) {
    Random random = random_from_seed(3);
    for (int round = 0; round < 100; round++) {
        Colour under = random_next(&random) | RGB(0);
        Colour light = random_next(&random) | RGB(0);
        Rect lit = round % 3 ? any_rect(&random) : (Rect){0, 0, SIDE, SIDE};
        Rect later = any_rect(&random);
        Canvas canvas = canvas_new(SIDE, SIDE);
        for (int layers = round % 2 ? 1 : 40; layers; layers--)
            canvas_fill(&canvas, (Rect){0, 0, SIDE, SIDE}, under);
        canvas_tint(&canvas, lit, light);
        canvas_fill(&canvas, later, under);
        const Image *image = canvas_finish(&canvas);
        for (int i = 0; i < SIDE * SIDE; i++) {
            ivec2s at = iv2(i % SIDE, i / SIDE);
            if (rect_contains(lit, at) && !rect_contains(later, at))
                check_tinted(image->pixels[i], under, light);
            else check_int(image->pixels[i], under);
        }
        canvas_free(&canvas);
    }
}

// Stretching by 5 to 2 puts pixels' centres on the edges between the sprite's.
TEST(a_turned_sprite_looks_the_same_however_the_view_is_scrolled) {
    Image image = image_new(20, 20);
    for (int i = 0; i < 20 * 20; i++)
        image.pixels[i] = RGB((unsigned)i);
    Sprite sprite = sprite_from(image);
    Affine placing = affine_scale(affine_turn(affine_at((Point){327.5, 403.25}), 90), 0.4, 0.4);
    Image first = {};
    Canvas canvas = canvas_new(400, 400);
    for (int scroll = 0; scroll < 380; scroll++) {
        canvas_erase(&canvas);
        canvas.viewport.origin = iv2(scroll - 318, scroll - 402);
        canvas_warp(&canvas, &sprite, placing, WHITE);
        Image seen = image_crop(canvas_finish(&canvas), (Rect){scroll, scroll, 12, 12});
        if (!scroll) first = image_crop(&seen, (Rect){0, 0, 12, 12});
        assert_memory_equal(seen.pixels, first.pixels, sizeof(Colour[12][12]));
        image_free(&seen);
    }
    assert_int_not_equal(*image_at(&first, 5, 5), 0);
    image_free(&first);
    canvas_free(&canvas);
    sprite_free(&sprite);
}

RUN_TESTS(CASE(a_turned_sprite_looks_the_same_however_the_view_is_scrolled),
          CASE(a_polygon_paints_once_each_pixel_whose_centre_is_inside),
          CASE(between_two_ellipses_is_the_one_less_the_other),
          CASE(a_tint_multiplies_what_is_under_it_and_not_what_comes_later))
