// The promises that the Game interface makes, checked on each of ours.
#include "app/product.h"
#include "audio/mixer.h"
#include "base/file.h"
#include "support/check.h"
#include "support/playing.h"

#include <glob.h>
#include <string.h>

static const char *const levels[] = {"platformer",       "forest/classic", "forest/random",
                                     "breakout/classic", "breakout/3-4",   "explore"};

static Input any_input(Random *random, Input before) {
    if (random_percent(random, 15)) before.buttons = random_next(random) % BUTTON_PAUSE;
    before.buttons =
        (before.buttons & ~(Buttons)BUTTON_PAUSE) | (random_percent(random, 2) ? BUTTON_PAUSE : 0U);
    return before;
}

TEST(a_copy_of_the_state_plays_on_the_same_and_drawing_changes_nothing) {
    for (int level = 0; level < COUNT(levels); level++) {
        Run watched = start_run(levels[level]);
        Run copy = start_run(levels[level]);
        Random random = random_from_seed(1);
        for (int round = 0; round < 20; round++) {
            run_restart(&copy, 1);
            memcpy(copy.state, watched.state, copy.setup.state_size);
            copy.launch = watched.launch;
            copy.paused = watched.paused;
            copy.input = watched.input;
            for (int tick = 0; tick < 200; tick++) {
                Input input = any_input(&random, watched.input);
                run_tick(&watched, input);
                run_tick(&copy, input);
                Image picture = tick % 20 ? (Image){} : photograph(&watched, 0.5F);
                for (int i = 0; i < picture.width * picture.height; i++)
                    if (colour_alpha(picture.pixels[i]) != 255) fail_msg("a hole in the picture");
                image_free(&picture);
                check_int(run_hash(&copy), run_hash(&watched));
            }
        }
        run_free(&copy);
        run_free(&watched);
    }
}

TEST(a_paused_tick_is_counted_and_skips_the_game) {
    for (int level = 0; level < COUNT(levels); level++) {
        Run run = start_run(levels[level]);
        hold_for(&run, BUTTON_PAUSE, 1);
        uint32_t paused = run_hash(&run);
        hold_for(&run, BUTTON_RIGHT | BUTTON_PAUSE, 10);
        hold_for(&run, BUTTON_RIGHT, 10);
        check_int(run.tick, 21);
        check_int(run_hash(&run), paused);
        hold_for(&run, BUTTON_PAUSE, 1);
        assert_false(run.paused);
        run_free(&run);
    }
}

static float loudness(const Sound *sound) {
    static float samples[22050];
    Mixer mixer = {};
    mixer_play(&mixer, sound, 0);
    mixer_render(&mixer, samples, COUNT(samples), 22050);
    float peak = 0;
    for (int i = 0; i < COUNT(samples); i++)
        peak = fmaxf(peak, fabsf(samples[i]));
    return peak;
}

TEST(whatever_happens_can_be_heard_and_seen) {
    for (int level = 0; level < COUNT(levels); level++) {
        Run run = start_run(levels[level]);
        Random random = random_from_seed(2);
        unsigned kinds_met = 0;
        for (int tick = 0; tick < 20000; tick++) {
            run_tick(&run, any_input(&random, run.input));
            for (int i = 0; i < run.events.count; i++)
                kinds_met |= 1U << run.events.list[i].kind;
        }
        assert_true(__builtin_popcount(kinds_met) >= 5);
        for (int kind = 0; kinds_met >> kind; kind++) {
            check_near(loudness(&run.launch.game->effects[kind].sound), 0.32, 0.3);
            assert_true(run.launch.game->effects[kind].burst.count > 0);
        }
        run_free(&run);
    }
}

static Image read_png(const char *path) {
    Buffer png = {};
    Image image = {};
    Error error;
    if (!file_read(path, &png, &error) ||
        !image_decode(&image, &(Asset){path, (uint8_t *)png.bytes, png.size}, &error))
        fail_msg("%s", error.message);
    buffer_free(&png);
    return image;
}

TEST(all_art_keeps_to_the_palette) {
    Image palette = read_png("../assets/palette.png");
    glob_t files;
    check_int(glob("../assets/*/*.png", 0, nullptr, &files), 0);
    for (size_t file = 0; file < files.gl_pathc; file++) {
        Image image = read_png(files.gl_pathv[file]);
        for (int i = 0; i < image.width * image.height; i++) {
            Colour colour = image.pixels[i];
            // White is for glyphs and icons, which are tinted.
            bool found = colour == 0 || colour == WHITE;
            for (int j = 0; !found && j < palette.width * palette.height / 64; j++)
                found = *image_at(&palette, j % 8 * 8, j / 8 * 8) == colour;
            if (!found) fail_msg("%s has the colour %08x", files.gl_pathv[file], colour);
        }
        image_free(&image);
    }
    globfree(&files);
    image_free(&palette);
}

RUN_TESTS(CASE(a_copy_of_the_state_plays_on_the_same_and_drawing_changes_nothing),
          CASE(a_paused_tick_is_counted_and_skips_the_game),
          CASE(whatever_happens_can_be_heard_and_seen), CASE(all_art_keeps_to_the_palette))
