// Holds the renderer, with all its paths and its culling, equal to a plain per-pixel reference.
#include "gfx/canvas.h"
#include "support/check.h"

enum { SPRITES = 10 };

static Colour multiply(Colour a, Colour b) {
    Colour product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return product;
}

static void reference_plot(const Image *image, Viewport viewport, int x, int y, Colour colour) {
    ivec2s at = iv2(x + viewport.origin.x, y + viewport.origin.y);
    if (!rect_contains(viewport.clip, at)) return;
    Colour *pixel = image_at(image, at.x, at.y);
    *pixel = colour + multiply(*pixel, (255 - colour_alpha(colour)) * 0x01010101U);
}

static void reference_sprite(const Image *image, Viewport viewport, const Image *sprite, ivec2s at,
                             Style style) {
    bool turned = style.flip & FLIP_DIAGONAL;
    ivec2s own = turned ? iv2(sprite->height, sprite->width) : iv2(sprite->width, sprite->height);
    int width = style.width ? style.width : own.x;
    int height = style.height ? style.height : own.y;
    Colour tint =
        multiply(style.tint ? style.tint : WHITE, (Colour)(255 - style.fade) * 0x01010101U);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            int u = (2 * (style.flip & FLIP_X ? width - 1 - x : x) + 1) * own.x / (2 * width);
            int v = (2 * (style.flip & FLIP_Y ? height - 1 - y : y) + 1) * own.y / (2 * height);
            Colour pixel = turned ? *image_at(sprite, v, u) : *image_at(sprite, u, v);
            reference_plot(image, viewport, at.x + x, at.y + y, multiply(pixel, tint));
        }
}

static Colour any_colour(Random *random, bool translucent) {
    Colour colour = random_next(random) | RGB(0);
    return translucent ? colour_fade(colour, random_int(random, 0, 255)) : colour;
}

static int any_side(Random *random) {
    static const int usual[] = {8, 16, 32, 64};
    if (random_percent(random, 50)) return usual[random_int(random, 0, 3)];
    return random_int(random, 1, 90);
}

// A block, a disc, a speckle or nothing, some of them translucent.
static Sprite any_sprite(Random *random) {
    int width = any_side(random);
    int height = any_side(random);
    int shape = random_int(random, 0, 9);
    bool translucent = random_percent(random, 20);
    Image image = image_new(width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            vec2s offset =
                v2((float)(2 * x + 1) / (float)width - 1, (float)(2 * y + 1) / (float)height - 1);
            bool inked =
                shape < 3 || (shape < 6 && glms_vec2_norm(offset) < 1.4F - (float)shape / 8);
            if (inked || (shape >= 6 && shape < 9 && random_percent(random, 70)))
                *image_at(&image, x, y) = any_colour(random, translucent);
        }
    Sprite sprite = sprite_cut(&image, (Rect){0, 0, width, height});
    image_free(&image);
    return sprite;
}

static Style any_style(Random *random, const Sprite *sprite) {
    Style style = {};
    if (random_percent(random, 50)) style.flip = random_int(random, 0, 7);
    if (random_percent(random, 30)) style.tint = any_colour(random, random_percent(random, 50));
    if (random_percent(random, 30)) style.fade = random_int(random, 0, 255);
    int scale = random_int(random, -3, 4);
    if (scale > 1)
        style.width = scale * sprite->image.width, style.height = scale * sprite->image.height;
    if (scale < -1) {
        style.width = random_int(random, 1, 300);
        style.height = random_int(random, 1, 40);
    }
    return style;
}

static Rect any_rect(Random *random, const Image *around) {
    Rect rect;
    rect.x = random_int(random, -50, around->width);
    rect.y = random_int(random, -50, around->height);
    rect.width = random_int(random, -2, around->width + 50);
    rect.height = random_int(random, -2, around->height + 50);
    return rect;
}

// The same look again and again, side by side, as tiles and crowds have.
static void draw_rows(Canvas *canvas, const Image *expected, const Sprite *sprite, Rect rect,
                      Random *random) {
    enum { MOST = 24 };
    Style style = random_percent(random, 50) ? any_style(random, sprite) : (Style){};
    bool is_row = random_percent(random, 40);
    if (is_row) style = (Style){0, 2 * random_int(random, 1, 5), 4};
    ivec2s size = iv2(style.width ? style.width : sprite->image.width,
                      style.height ? style.height : sprite->image.height);
    int count = int_clamp(rect.width / size.x + 2, 1, MOST);
    for (int y = rect.y; y < rect.y + int_min(rect.height, 4 * size.y); y += size.y) {
        Placed row[MOST];
        for (int i = 0; i < count; i++) {
            row[i] = (Placed){sprite, rect.x + i * size.x};
            if (!is_row) canvas_styled(canvas, sprite, row[i].x, y, style);
            reference_sprite(expected, canvas->viewport, &sprite->image, iv2(row[i].x, y), style);
        }
        if (is_row) canvas_row(canvas, row, count, y, size);
    }
}

static void draw_anything(Canvas *canvas, const Image *expected, const Sprite *sprite,
                          Random *random) {
    Rect rect = any_rect(random, expected);
    int choice = random_int(random, 0, 99);
    if (choice < 6) {
        Colour colour = any_colour(random, choice < 3);
        canvas_fill(canvas, rect, colour);
        for (int y = rect.y; y < rect.y + rect.height; y++)
            for (int x = rect.x; x < rect.x + rect.width; x++)
                reference_plot(expected, canvas->viewport, x, y, colour);
        return;
    }
    if (choice > (canvas->queued < 8 ? 80 : 98)) {
        draw_rows(canvas, expected, sprite, rect, random);
        return;
    }
    Style style = choice < 20 ? any_style(random, sprite) : (Style){};
    if (choice < 30) canvas_styled(canvas, sprite, rect.x, rect.y, style);
    else canvas_sprite(canvas, sprite, rect.x, rect.y);
    reference_sprite(expected, canvas->viewport, &sprite->image, iv2(rect.x, rect.y), style);
}

static void check_scene(uint32_t seed, int draws) {
    Random random = random_from_seed(seed);
    int width = random_int(&random, 1, seed % 8 ? 140 : 400);
    int height = random_int(&random, 1, 90);
    Canvas canvas = canvas_new(width, height);
    Image expected = image_new(width, height);
    Sprite sprites[SPRITES];
    for (int i = 0; i < SPRITES; i++)
        sprites[i] = any_sprite(&random);

    Viewport whole = canvas.viewport;
    for (int frame = 0; frame < 2; frame++) {
        for (int i = 0; i < draws; i++) {
            if (random_percent(&random, 15)) canvas_enter(&canvas, any_rect(&random, &expected));
            draw_anything(&canvas, &expected, &sprites[random_int(&random, 0, SPRITES - 1)],
                          &random);
            canvas.viewport = whole;
        }
        const Image *actual = canvas_finish(&canvas);
        for (int i = 0; i < width * height; i++)
            if (actual->pixels[i] != expected.pixels[i])
                fail_msg("seed %u: (%d, %d) is %08x, not %08x", seed, i % width, i / width,
                         actual->pixels[i], expected.pixels[i]);
    }
    for (int i = 0; i < SPRITES; i++)
        sprite_free(&sprites[i]);
    image_free(&expected);
    canvas_free(&canvas);
}

TEST(sparse_scenes_match_the_reference) {
    for (uint32_t seed = 0; seed < 600; seed++)
        check_scene(seed, 8);
}

TEST(crowded_scenes_match_the_reference) {
    for (uint32_t seed = 1000; seed < 1150; seed++)
        check_scene(seed, 250);
}

TEST(a_frame_may_hold_more_calls_than_the_queue) {
    Canvas canvas = canvas_new(300, 300);
    canvas_clear(&canvas, WHITE);
    for (int i = 0; i < 300 * 300; i++)
        canvas_fill(&canvas, (Rect){i % 300, i / 300, 1, 1}, RGB((Colour)i));
    const Image *image = canvas_finish(&canvas);
    for (int i = 0; i < 300 * 300; i++)
        check_int(image->pixels[i], RGB((Colour)i));
    canvas_free(&canvas);
}

// Only a few fit in the room that is kept for them.
TEST(a_frame_may_repeat_any_number_of_looks) {
    Random random = random_from_seed(1);
    Canvas canvas = canvas_new(50, 50);
    Image expected = image_new(50, 50);
    Sprite sprite = any_sprite(&random);
    for (int frame = 0; frame < 2; frame++) {
        for (int i = 0; i < 2000; i++) {
            Style style = {FLIP_X, 10 + i / 5 % 40, 40, RGB(0x808080 + (Colour)i / 5)};
            canvas_styled(&canvas, &sprite, i % 7, i % 11, style);
            reference_sprite(&expected, canvas.viewport, &sprite.image, iv2(i % 7, i % 11), style);
        }
        assert_memory_equal(canvas_finish(&canvas)->pixels, expected.pixels, sizeof(Colour) * 2500);
        // The next frame must not show what was made for this one.
        sprite_free(&sprite);
        sprite = any_sprite(&random);
    }
    sprite_free(&sprite);
    image_free(&expected);
    canvas_free(&canvas);
}

TEST(a_negative_size_draws_nothing_however_often) {
    Canvas canvas = canvas_new(20, 20);
    Sprite dot = sprite_cut(&(Image){1, 1, &(Colour){WHITE}}, (Rect){0, 0, 1, 1});
    for (int i = 0; i < 30; i++) {
        Style style = {0, i % 3 ? -2 : 4, i % 3 == 1 ? 4 : -2};
        canvas_styled(&canvas, &dot, 10, 10, style);
        canvas_row(&canvas, &(Placed){&dot, 10}, 1, 10, iv2(style.width, style.height));
    }
    const Image *image = canvas_finish(&canvas);
    for (int i = 0; i < 20 * 20; i++)
        check_int(image->pixels[i], 0);
    sprite_free(&dot);
    canvas_free(&canvas);
}

TEST(blending_rounds_to_the_nearest_for_every_alpha_and_level) {
    Canvas canvas = canvas_new(256, 256);
    for (int i = 0; i < 256; i++)
        canvas_fill(&canvas, (Rect){i, 0, 1, 256}, RGB(0x010101U * (Colour)i));
    for (int i = 0; i < 256; i++)
        canvas_fill(&canvas, (Rect){0, i, 256, 1}, (Colour)i << 24);
    const Image *image = canvas_finish(&canvas);
    for (int alpha = 0; alpha < 256; alpha++)
        for (int level = 0; level < 256; level++)
            check_int(*image_at(image, level, alpha),
                      RGB(0x010101U * (Colour)lround(level * (255 - alpha) / 255.0)));
    canvas_free(&canvas);
}

RUN_TESTS(CASE(sparse_scenes_match_the_reference), CASE(crowded_scenes_match_the_reference),
          CASE(a_frame_may_hold_more_calls_than_the_queue),
          CASE(a_frame_may_repeat_any_number_of_looks),
          CASE(a_negative_size_draws_nothing_however_often),
          CASE(blending_rounds_to_the_nearest_for_every_alpha_and_level))
