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
            for (int octaves = 0; octaves < 2; octaves++) {
                Mixer mixer = {};
                mixer_play(&mixer, &(Sound){{{wave, 0, 1000, 440, 0, 50}}}, 12 * octaves);
                assert_true(mixer_render(&mixer, samples, rates[i], rates[i]));
                check_near(rising_crossings(rates[i]), 440 << octaves, 2);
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

TEST(a_crowd_of_sounds_never_clips) {
    Mixer mixer = {};
    for (int i = 0; i < 3 * MIXER_VOICES; i++)
        mixer_play(&mixer, &(Sound){{{WAVE_SAW, 0, 500, 220, 0, 100}}}, 0);
    mixer_render(&mixer, samples, RATE, RATE);
    assert_true(peak(0, RATE) > 0.9F && peak(0, RATE) < 1);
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
          CASE(a_crowd_of_sounds_never_clips), CASE(mute_stops_what_plays_and_what_would))
