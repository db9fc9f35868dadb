#include "audio/oscillator.h"

#include <math.h>
#include <stdlib.h>

#define SEMITONE 1.0594631F
// Everything above this is rolled off, to take the sting out of square waves.
#define CUTOFF_HZ 5000.0F

// A saw whose jump is spread over two samples (PolyBLEP), so that high notes do not alias.
static float saw(float phase, float step) {
    if (phase >= 1) phase -= 1;
    float level = 2 * phase - 1;
    if (phase < step) {
        float after = 1 - phase / step;
        level += after * after;
    }
    if (1 - phase < step) {
        float before = 1 - (1 - phase) / step;
        level -= before * before;
    }
    return level;
}

static float oscillate(Oscillator *oscillator, Wave wave, float step) {
    oscillator->phase += step;
    if (oscillator->phase >= 1) {
        oscillator->phase -= floorf(oscillator->phase);
        oscillator->noise = random_float(&oscillator->random, -1, 1);
    }
    float phase = oscillator->phase;
    switch (wave) {
    case WAVE_TRIANGLE: return 4 * fabsf(phase - 0.5F) - 1;
    case WAVE_SQUARE: return (saw(phase, step) - saw(phase + 0.5F, step)) / 2;
    case WAVE_PULSE: return (saw(phase, step) - saw(phase + 0.25F, step)) / 2;
    case WAVE_SAW: return saw(phase, step) * 0.7F;
    case WAVE_NOISE: return oscillator->noise;
    }
    return 0;
}

float oscillator_next(Oscillator *oscillator, Wave wave, float hertz, float sample_seconds) {
    float cutoff = 6.2832F * CUTOFF_HZ * sample_seconds;
    float level = oscillate(oscillator, wave, hertz * sample_seconds);
    oscillator->smoothed += (level - oscillator->smoothed) * (cutoff / (1 + cutoff));
    return oscillator->smoothed;
}

float semitone_ratio(int semitones_up) {
    float ratio = 1;
    for (int i = 0; i < abs(semitones_up); i++)
        ratio *= semitones_up < 0 ? 1 / SEMITONE : SEMITONE;
    return ratio;
}
