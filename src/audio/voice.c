#include "audio/voice.h"

// Long enough not to click, and short enough to feel instant.
#define ATTACK_MS 3.0F

float voice_time_left(const Voice *voice) {
    return (float)(voice->note.start + voice->note.length) - voice->elapsed;
}

void voice_render(Voice *voice, float *samples, int count, int rate) {
    const Note *note = &voice->note;
    float slide = note->to ? (float)(note->to - note->from) : 0;
    float began = voice->elapsed - (float)note->start;
    float sample_ms = 1000 / (float)rate;
    for (int i = 0; i < count; i++) {
        float age = began + (float)i * sample_ms;
        float progress = age / (float)note->length;
        if (progress < 0) continue;
        if (progress >= 1) break;
        float hertz = ((float)note->from + slide * progress) * voice->pitch;
        float wave = oscillator_next(&voice->oscillator, note->wave, hertz, 1 / (float)rate);
        float envelope = (age < ATTACK_MS ? age / ATTACK_MS : 1) * (1 - progress);
        voice->level = wave * envelope * (float)note->volume / 100 * voice->gain;
        samples[i] += voice->level;
    }
    voice->elapsed += (float)count * sample_ms;
}
