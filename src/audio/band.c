#include "audio/band.h"

#include <math.h>
#include <stddef.h>

#include "audio/score.h"

#define C0_HERTZ 16.351598F
#define SOFT_VOLUME 0.45F
#define GLIDE_SECONDS 0.05F // for the gain to go all the way up or down
#define ATTACK_SECONDS 0.002F
#define GAP_SECONDS 0.012F // between notes, so that a repeated one is heard twice

static const Tone envelopes[] = {
    [ENVELOPE_SUSTAINED] = {.sustain = 0.65F, .fade_rate = 4},
    [ENVELOPE_PLUCKED] = {.fade_rate = 2},
    [ENVELOPE_RINGING] = {.fade_rate = 0.4F},
};

static const Tone drums[] = {
    [SCORE_KICK] = {WAVE_TRIANGLE, 150, 0.09F, .fade_rate = 7, .droop = 0.7F},
    [SCORE_SNARE] = {WAVE_NOISE, 5000, 0.04F, .fade_rate = 7, .droop = 0.4F},
    [SCORE_HAT] = {WAVE_NOISE, 16000, 0.025F, .fade_rate = 20},
};

static Tone tone_of(ScoreSymbol symbol, const TuneVoice *voice) {
    if (symbol.mark != SCORE_NOTE) return drums[symbol.mark];
    Tone tone = envelopes[voice->envelope];
    tone.wave = voice->wave;
    tone.hertz = C0_HERTZ * semitone_ratio(symbol.semitones);
    tone.volume = (float)voice->volume / 100;
    return tone;
}

static ScoreSymbol read_looping(const char **next, const char *score) {
    ScoreSymbol symbol = score_read_step(next);
    if (symbol.mark != SCORE_END) return symbol;
    *next = score;
    return score_read_step(next);
}

static void take_step(Musician *musician, const TuneVoice *voice) {
    ScoreSymbol symbol = read_looping(&musician->next, voice->score);
    if (symbol.mark <= SCORE_NOTE) {
        musician->tone = tone_of(symbol, voice);
        if (symbol.soft) musician->tone.volume *= SOFT_VOLUME;
        musician->age = 0;
    } else if (symbol.mark != SCORE_HOLD) {
        musician->tone.volume = 0;
    }
    const char *ahead = musician->next;
    musician->tied = read_looping(&ahead, voice->score).mark == SCORE_HOLD;
}

// Sets in late, as a singer's does, so that short notes stay steady.
static float vibrato(float age) {
    float cycles = 5.5F * (age - 0.25F);
    if (cycles < 0) return 0;
    cycles += 0.25F;
    return 0.006F * (4 * fabsf(cycles - (float)(int)cycles - 0.5F) - 1);
}

static float play_sample(Musician *musician, bool step_ending, float sample_seconds) {
    const Tone *tone = &musician->tone;
    musician->age += sample_seconds;
    float left = 1 - musician->age * tone->fade_rate;
    left = left > 0 ? left * left : 0;
    float level = tone->volume * (tone->sustain + (1 - tone->sustain) * left);
    if (step_ending && !musician->tied) level = 0;
    if (level + musician->level < INAUDIBLE) return 0;

    musician->level += (level - musician->level) * sample_seconds * (1 / ATTACK_SECONDS);
    float bend = tone->sustain > 0 ? vibrato(musician->age) : tone->droop * (left - 1);
    float hertz = tone->hertz * (1 + bend);
    return musician->level *
           oscillator_next(&musician->oscillator, tone->wave, hertz, sample_seconds);
}

static void begin_step(Band *band, int rate) {
    const Tune *tune = band->tune;
    int swing = 60 * rate / 100 * tune->swing;
    band->until_step += 60 * rate + (band->offbeat ? -swing : swing);
    band->offbeat = !band->offbeat;
    for (int i = 0; i < TUNE_VOICES; i++)
        take_step(&band->musicians[i], &tune->voices[i]);
    take_step(&band->musicians[TUNE_VOICES], &(TuneVoice){.score = tune->drums});
}

static float play_together(Band *band, int rate) {
    if (band->until_step <= 0) begin_step(band, rate);
    int steps_per_minute = band->tune->tempo * band->tune->steps_per_beat;
    band->until_step -= steps_per_minute;
    bool step_ending = band->until_step < (int)(GAP_SECONDS * (float)rate) * steps_per_minute;
    float sum = 0;
    for (int i = 0; i <= TUNE_VOICES; i++)
        sum += play_sample(&band->musicians[i], step_ending, 1 / (float)rate);
    return sum;
}

static float approach(float value, float goal, float most) {
    if (fabsf(goal - value) <= most) return goal;
    return value < goal ? value + most : value - most;
}

// Needs no fade in, as every note has its own attack.
static void begin_asked_tune(Band *band, float gain) {
    const Tune *tune = band->asked;
    bool playable = tune && tune_milliseconds(tune) > 0;
    *band = (Band){.tune = playable ? tune : nullptr, .asked = tune, .gain = playable ? gain : 0};
}

void band_set_tune(Band *band, const Tune *tune) {
    if (tune != band->asked) band->changing = true;
    band->asked = tune;
}

bool band_render(Band *band, float gain, float *samples, int count, int rate) {
    float glide = 1 / (GLIDE_SECONDS * (float)rate);
    for (int i = 0; i < count; i++) {
        band->gain = approach(band->gain, band->changing || !band->tune ? 0 : gain, glide);
        if (band->changing && band->gain <= 0) begin_asked_tune(band, gain);
        if (!band->tune || band->gain <= 0) return i > 0;
        samples[i] += band->gain * play_together(band, rate);
    }
    return count > 0;
}
