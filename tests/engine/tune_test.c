#include <string.h>

#include "audio/mixer.h"
#include "support/check.h"

extern const Tune platformer_tunes[], forest_tunes[], breakout_tunes[], explore_tunes[];

enum { RATE = 48000, LENGTH = 3 * RATE };

static float samples[LENGTH];
static float expected[LENGTH];

// Each step lasts a quarter of a second, and each bar a second.
static Tune solo(const char *score) {
    return (Tune){"solo", 120, 2, 2, .voices = {{WAVE_TRIANGLE, 10, ENVELOPE_SUSTAINED, score}}};
}

static Mixer playing(const Tune *tune) {
    Mixer mixer = {};
    mixer_set_tune(&mixer, tune);
    return mixer;
}

static void render(const Tune *tune, float *into, int count, int rate) {
    Mixer mixer = playing(tune);
    mixer_render(&mixer, into, count, rate);
}

static float peak(int from, int to) {
    float most = 0;
    for (int i = from; i < to; i++)
        most = fmaxf(most, fabsf(samples[i]));
    return most;
}

static double hertz(int from, int to, int rate) {
    int first = 0;
    int last = 0;
    int cycles = -1;
    for (int i = from; i < to; i++) {
        if (samples[i] >= 0 || samples[i + 1] < 0) continue;
        if (++cycles == 0) first = i;
        last = i;
    }
    return (double)cycles * rate / (last - first);
}

static int onset(int from) {
    while (from < LENGTH && samples[from] == 0)
        from++;
    return from;
}

// The peak of the next half second, once any fade is over.
static float settled_peak(Mixer *mixer) {
    mixer_render(mixer, samples, RATE / 2, RATE);
    return peak(RATE / 10, RATE / 2);
}

static double loudness(const Tune *tune) {
    enum { LOW_RATE = 8000 };
    Mixer mixer = playing(tune);
    int seconds = tune_milliseconds(tune) / 1000;
    double energy = 0;
    for (int second = 0; second < seconds; second++) {
        mixer_render(&mixer, samples, LOW_RATE, LOW_RATE);
        for (int i = 0; i < LOW_RATE; i++)
            energy += samples[i] * samples[i];
    }
    return sqrt(energy / seconds / LOW_RATE);
}

TEST(notes_have_their_pitch_at_any_sample_rate) {
    static const int rates[] = {22050, 44100, 48000};
    static const double pitches[] = {440, 261.63, 739.99, 116.54, 493.88, 466.16, 329.63, 2093};
    const Tune tune = solo("A4 C4 F#5 Bb2 | b4 bb4 E4C7 |");
    for (int r = 0; r < COUNT(rates); r++) {
        int step = rates[r] / 4;
        render(&tune, samples, 2 * rates[r], rates[r]);
        for (int i = 0; i < COUNT(pitches); i++)
            check_near(hertz(i * step + 200, (i + 1) * step - 200, rates[r]), pitches[i],
                       pitches[i] / 1000);
    }
}

TEST(notes_are_held_softened_and_ended) {
    const Tune tune = solo("A4 . a4 A4 | - - . . |");
    render(&tune, samples, LENGTH, RATE);
    check_near(peak(RATE / 2, RATE * 3 / 4) / peak(0, RATE / 4), 0.45, 0.01);
    assert_true(peak(RATE * 3 / 4 - 50, RATE * 3 / 4) < 0.001F);
    assert_true(peak(RATE - 100, RATE) > 0.05F);
    assert_true(peak(RATE * 3 / 2, 2 * RATE) < 0.001F);
}

TEST(a_tune_loops_to_the_sample_however_long_it_plays) {
    static const int rates[] = {22050, 48000};
    Tune tune = solo("A4 . . . |");
    tune.tempo = 131; // so that a step is no whole number of samples
    check_int(tune_milliseconds(&tune), 916);
    for (int r = 0; r < COUNT(rates); r++) {
        Mixer mixer = playing(&tune);
        for (int second = 0; second < 59; second++)
            mixer_render(&mixer, samples, rates[r], rates[r]);
        mixer_render(&mixer, samples, rates[r], rates[r]);
        check_near(onset(0), (65 * 120.0 / 131 - 59) * rates[r], 1);
    }
}

TEST(swing_delays_every_second_step) {
    Tune tune = solo(". A4 . . | A4 . . . |");
    tune.swing = 20;
    render(&tune, samples, LENGTH, RATE);
    check_int(onset(0), RATE * 3 / 10);
    check_int(onset(RATE * 3 / 4), RATE);
}

TEST(any_block_size_gives_the_same_samples) {
    static const int sizes[] = {1, 7, 128, 1000, 4099};
    render(platformer_tunes, expected, LENGTH, RATE);
    for (int i = 0; i < COUNT(sizes); i++) {
        Mixer mixer = playing(platformer_tunes);
        for (int at = 0; at < LENGTH; at += sizes[i])
            mixer_render(&mixer, samples + at, sizes[i] < LENGTH - at ? sizes[i] : LENGTH - at,
                         RATE);
        assert_memory_equal(samples, expected, sizeof samples);
    }
}

TEST(the_same_tune_goes_on_through_a_crowd_of_effects_and_their_stop) {
    render(platformer_tunes, expected, 3 * RATE, RATE);
    Mixer mixer = playing(platformer_tunes);
    for (int i = 0; i < 3 * MIXER_VOICES; i++)
        mixer_play(&mixer, &(Sound){{{WAVE_SAW, 0, 5000, 220, 0, 50}}}, 0);
    mixer_render(&mixer, samples, RATE, RATE);
    mixer_stop(&mixer);
    mixer_set_tune(&mixer, platformer_tunes);
    mixer_render(&mixer, samples, RATE, RATE); // in which the limiter lets go
    mixer_render(&mixer, samples, RATE, RATE);
    assert_memory_equal(samples, expected + 2 * RATE, RATE * sizeof *samples);
}

TEST(another_tune_starts_from_its_beginning_and_none_is_silence) {
    const Tune first = solo("C4 - - - |");
    const Tune second = solo("A4 E5 E5 E5 |");
    Mixer mixer = playing(&first);
    settled_peak(&mixer);
    mixer_set_tune(&mixer, &second);
    settled_peak(&mixer);
    check_near(hertz(RATE / 10, RATE / 4, RATE), 440, 1);
    mixer_set_tune(&mixer, nullptr);
    check_near(settled_peak(&mixer), 0, 0);
    assert_false(mixer_render(&mixer, samples, 100, RATE));
}

TEST(music_can_be_ducked_turned_off_or_muted) {
    const Tune tune = solo("A4 - A4 - |");
    Mixer mixer = playing(&tune);
    float full = settled_peak(&mixer);
    mixer.ducked = true;
    check_near(settled_peak(&mixer), full / 3, 0.001);
    mixer.ducked = false;
    mixer.music_off = true;
    check_near(settled_peak(&mixer), 0, 0);
    assert_false(mixer_render(&mixer, samples, 100, RATE));
    mixer_play(&mixer, &(Sound){{{WAVE_SAW, 0, 300, 220, 0, 50}}}, 0);
    assert_true(settled_peak(&mixer) > full);
    mixer.music_off = false;
    mixer_mute(&mixer, true);
    check_near(settled_peak(&mixer), 0, 0);
    mixer_mute(&mixer, false);
    assert_true(settled_peak(&mixer) > full * 0.8F);
}

TEST(no_change_clicks) {
    enum { BLOCK = 4567 };
    const Tune tunes[] = {solo("C3 G2 . E3 |"), solo("A2 - - - |")};
    Mixer mixer = {};
    for (int i = 0; i < LENGTH / BLOCK; i++) {
        mixer_set_tune(&mixer, i == 25 ? nullptr : &tunes[i / 14 % 2]);
        mixer.ducked = i % 4 == 3;
        mixer.music_off = i == 9;
        mixer_mute(&mixer, i == 18);
        mixer_render(&mixer, samples + i * BLOCK, BLOCK, RATE);
    }
    // These low triangles move by about 0.001 a sample, and a cut would jump by up to 0.1.
    for (int i = 1; i < LENGTH / BLOCK * BLOCK; i++)
        check_near(samples[i], samples[i - 1], 0.003);
}

TEST(mistakes_are_found_and_are_safe_to_play) {
    static const char *const bad_bars[] = {
        "C4 - - |",   "C4 - - - - |", "C4 - - -",     "|",  "C4 ? - - |", "C - - - |",
        "C9 - - - |", "C##4 - - - |", "\xff - - - |", "Cb",
    };
    for (int i = 0; i < COUNT(bad_bars); i++) {
        const Tune tune = solo(bad_bars[i]);
        assert_ptr_equal(tune_mistake(&tune), bad_bars[i]);
        render(&tune, samples, LENGTH, RATE);
        assert_true(peak(0, LENGTH) <= 0.1F);
    }
    Tune tune = solo("C4 - - - | D4 - | E4 - - - |");
    assert_string_equal(tune_mistake(&tune), " D4 - | E4 - - - |");
    tune = solo("C4 - - - | D4 - - - | E4 - - - |");
    tune.drums = "K h S h |";
    assert_null(tune_mistake(&tune));
    tune.drums = "K h S h | K K S h |";
    assert_ptr_equal(tune_mistake(&tune), tune.drums);
    tune.voices[1].score = "C3 - - - |";
    assert_ptr_equal(tune_mistake(&tune), tune.voices[1].score);

    tune.tempo = 0;
    Mixer mixer = playing(&tune);
    assert_false(mixer_render(&mixer, samples, 100, RATE));
}

static void check_tunes(const Tune *tunes, const char *const *names, int count) {
    for (int i = 0; i < count; i++) {
        const Tune *tune = &tunes[i];
        assert_string_equal(tune->name, names[i]);
        const char *mistake = tune_mistake(tune);
        if (mistake) fail_msg("%s goes wrong at \"%.40s\"", tune->name, mistake);
        assert_true(tune_milliseconds(tune) >= (strcmp(tune->name, "home") ? 35000 : 15000));
        assert_true(loudness(tune) < 0.05);
        for (int voice = 0; voice < TUNE_VOICES; voice++) {
            Tune alone = {"alone", tune->tempo, tune->beats_per_bar, tune->steps_per_beat};
            alone.voices[0] = tune->voices[voice];
            check_int(tune_milliseconds(&alone), tune_milliseconds(tune));
            assert_true(loudness(&alone) > 0.005);
        }
    }
    assert_null(tunes[count].name);
}

TEST(the_platformer_has_four_quiet_tunes_for_three_voices) {
    static const char *const names[] = {"meadow", "cave", "peak", "home"};
    check_tunes(platformer_tunes, names, COUNT(names));
}

TEST(the_forest_has_two_quiet_tunes_for_three_voices) {
    static const char *const names[] = {"day", "night"};
    check_tunes(forest_tunes, names, COUNT(names));
}

TEST(breakout_has_two_quiet_tunes_for_three_voices) {
    static const char *const names[] = {"patio", "tower"};
    check_tunes(breakout_tunes, names, COUNT(names));
}

TEST(explore_has_a_quiet_tune_for_three_voices) {
    check_tunes(explore_tunes, (const char *[]){"stroll"}, 1);
}

RUN_TESTS(CASE(notes_have_their_pitch_at_any_sample_rate), CASE(notes_are_held_softened_and_ended),
          CASE(a_tune_loops_to_the_sample_however_long_it_plays),
          CASE(swing_delays_every_second_step), CASE(any_block_size_gives_the_same_samples),
          CASE(the_same_tune_goes_on_through_a_crowd_of_effects_and_their_stop),
          CASE(another_tune_starts_from_its_beginning_and_none_is_silence),
          CASE(music_can_be_ducked_turned_off_or_muted), CASE(no_change_clicks),
          CASE(mistakes_are_found_and_are_safe_to_play),
          CASE(the_platformer_has_four_quiet_tunes_for_three_voices),
          CASE(the_forest_has_two_quiet_tunes_for_three_voices),
          CASE(breakout_has_two_quiet_tunes_for_three_voices),
          CASE(explore_has_a_quiet_tune_for_three_voices))
