#include "audio/voice.h"

#include <math.h>

// Long enough not to click, and short enough to feel instant.
#define ATTACK_MS 3.0F
// Everything above this is rolled off, to take the sting out of square waves.
#define CUTOFF_HZ 5000.0F

float voice_time_left(const Voice *voice) {
    return (float)(voice->note.start + voice->note.length) - voice->elapsed;
}

// A saw whose jump is spread over two samples (PolyBLEP), so that high notes do not alias.
static float saw(float phase, float step) {
    phase -= floorf(phase);
    float level = 2 * phase - 1;
    float after = 1 - phase / step;
    float before = 1 - (1 - phase) / step;
    if (after > 0) level += after * after;
    if (before > 0) level -= before * before;
    return level;
}

static float oscillate(Voice *voice, float step) {
    voice->phase += step;
    if (voice->phase >= 1) {
        voice->phase -= floorf(voice->phase);
        voice->noise = random_float(&voice->random, -1, 1);
    }
    float phase = voice->phase;
    switch (voice->note.wave) {
    case WAVE_TRIANGLE: return 4 * fabsf(phase - 0.5F) - 1;
    case WAVE_SQUARE: return (saw(phase, step) - saw(phase + 0.5F, step)) / 2;
    case WAVE_PULSE: return (saw(phase, step) - saw(phase + 0.25F, step)) / 2;
    case WAVE_SAW: return saw(phase, step) * 0.7F;
    case WAVE_NOISE: return voice->noise;
    }
    return 0;
}

void voice_render(Voice *voice, float *samples, int count, int rate) {
    const Note *note = &voice->note;
    float slide = note->to ? (float)(note->to - note->from) : 0;
    float smoothing = 1 / (1 + (float)rate / (6.2832F * CUTOFF_HZ));
    float began = voice->elapsed - (float)note->start;
    float sample_ms = 1000 / (float)rate;
    for (int i = 0; i < count; i++) {
        float age = began + (float)i * sample_ms;
        float progress = age / (float)note->length;
        if (progress < 0) continue;
        if (progress >= 1) break;
        float hertz = ((float)note->from + slide * progress) * voice->pitch;
        voice->smoothed += (oscillate(voice, hertz / (float)rate) - voice->smoothed) * smoothing;
        float envelope = (age < ATTACK_MS ? age / ATTACK_MS : 1) * (1 - progress);
        samples[i] += voice->smoothed * envelope * (float)note->volume / 100;
    }
    voice->elapsed += (float)count * sample_ms;
}
