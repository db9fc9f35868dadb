#include "audio/mixer.h"
#include "support/check.h"

enum { RATE = 48000 };

static float samples[RATE];

static int rising_crossings(int count) {
    int crossings = 0;
    for (int i = 1; i < count; i++)
        crossings += samples[i - 1] < 0 && samples[i] >= 0;
    return crossings;
}

static float peak(int from, int to) {
    float most = 0;
    for (int i = from; i < to; i++)
        most = fmaxf(most, fabsf(samples[i]));
    return most;
}

TEST(each_wave_has_its_pitch_at_any_sample_rate) {
    static const int rates[] = {22050, 44100, 48000};
    for (int i = 0; i < COUNT(rates); i++)
        for (Wave wave = WAVE_TRIANGLE; wave < WAVE_NOISE; wave++)
            for (int octaves = -1; octaves < 2; octaves++) {
                Mixer mixer = {};
                mixer_play(&mixer, &(Sound){{{wave, 0, 1000, 440, 0, 50}}}, 12 * octaves);
                assert_true(mixer_render(&mixer, samples, rates[i], rates[i]));
                check_near(rising_crossings(rates[i]), 220 << (octaves + 1), 2);
            }
}

TEST(a_note_waits_its_turn_then_starts_and_ends_without_a_click) {
    Mixer mixer = {};
    mixer_play(&mixer, &(Sound){{{WAVE_SQUARE, 100, 200, 440, 0, 80}}}, 0);
    for (int at = 0; at < RATE; at += 480)
        mixer_render(&mixer, samples + at, 480, RATE);
    check_near(peak(0, RATE / 10 + 3), 0, 0.02);
    assert_true(peak(RATE / 10, RATE / 5) > 0.2F);
    check_near(peak(RATE * 3 / 10 - 20, RATE), 0, 0.002);
    assert_false(mixer_render(&mixer, samples, RATE, RATE));
}

static double power(int from, int to) {
    double sum = 0;
    for (int i = from; i < to; i++)
        sum += samples[i] * samples[i];
    return sum / (to - from);
}

// Squeezing a triangle would flatten it towards a square, whose power is three times as much.
TEST(a_crowd_of_sounds_is_turned_down_and_keeps_its_shape) {
    Mixer mixer = {};
    for (int i = 0; i < MIXER_VOICES; i++)
        mixer_play(&mixer, &(Sound){{{WAVE_TRIANGLE, 0, 1000, 220, 0, 50}}}, 0);
    mixer_render(&mixer, samples, RATE, RATE);
    check_near(peak(0, RATE), MIXER_CEILING, 1e-6);
    check_near(power(RATE / 10, RATE / 2), MIXER_CEILING * MIXER_CEILING / 3, 0.01);

    mixer_render(&mixer, samples, RATE / 2, RATE);
    mixer_play(&mixer, &(Sound){{{WAVE_TRIANGLE, 0, 1000, 220, 0, 50}}}, 0);
    mixer_render(&mixer, samples, RATE, RATE);
    check_near(peak(0, RATE), 0.5, 0.02);
}

static void crowd_out(Mixer *mixer) {
    for (int i = 0; i < MIXER_VOICES; i++)
        mixer_play(mixer, &(Sound){{{WAVE_SAW, 5000, 100, 440, 0, 50}}}, 0);
}

static void mute(Mixer *mixer) {
    mixer_mute(mixer, true);
}

TEST(a_note_that_is_cut_short_does_not_click) {
    enum { CREST = RATE / 50 };
    void (*const cuts[])(Mixer *) = {mixer_stop, mute, crowd_out};
    for (int i = 0; i < COUNT(cuts); i++) {
        Mixer mixer = {};
        mixer_play(&mixer, &(Sound){{{WAVE_TRIANGLE, 0, 1000, 100, 0, 50}}}, 0);
        mixer_render(&mixer, samples, CREST, RATE);
        assert_true(samples[CREST - 1] > 0.4F);
        cuts[i](&mixer);
        assert_true(mixer_render(&mixer, samples + CREST, RATE - CREST, RATE));
        for (int at = 1; at < RATE; at++)
            check_near(samples[at], samples[at - 1], 0.01);
        check_near(peak(CREST + RATE / 20, RATE), 0, 0);
    }
}

TEST(mute_stops_what_plays_and_what_would) {
    const Sound sound = {{{WAVE_SAW, 0, 500, 220, 0, 50}}};
    Mixer mixer = {};
    mixer_play(&mixer, &sound, 0);
    mixer_mute(&mixer, true);
    mixer_play(&mixer, &sound, 0);
    assert_false(mixer_render(&mixer, samples, 100, RATE));
    mixer_mute(&mixer, false);
    mixer_play(&mixer, &sound, 0);
    assert_true(mixer_render(&mixer, samples, 100, RATE));
}

RUN_TESTS(CASE(each_wave_has_its_pitch_at_any_sample_rate),
          CASE(a_note_waits_its_turn_then_starts_and_ends_without_a_click),
          CASE(a_crowd_of_sounds_is_turned_down_and_keeps_its_shape),
          CASE(a_note_that_is_cut_short_does_not_click), CASE(mute_stops_what_plays_and_what_would))
