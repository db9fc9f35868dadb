#include "audio/mixer.h"

#include <math.h>
#include <string.h>

#define SEMITONE 1.0594631F

static Voice *least_needed_voice(Mixer *mixer) {
    Voice *chosen = mixer->voices;
    for (int i = 1; i < MIXER_VOICES; i++)
        if (voice_time_left(&mixer->voices[i]) < voice_time_left(chosen))
            chosen = &mixer->voices[i];
    return chosen;
}

void mixer_play(Mixer *mixer, const Sound *sound, int semitones_up) {
    if (mixer->muted) return;
    float pitch = 1;
    for (int i = 0; i < semitones_up; i++)
        pitch *= SEMITONE;
    for (int i = 0; i < SOUND_MAX_NOTES; i++)
        if (sound->notes[i].length)
            *least_needed_voice(mixer) = (Voice){.note = sound->notes[i], .pitch = pitch};
}

void mixer_stop(Mixer *mixer) {
    memset(mixer->voices, 0, sizeof mixer->voices);
}

void mixer_mute(Mixer *mixer, bool muted) {
    mixer->muted = muted;
    if (muted) mixer_stop(mixer);
}

bool mixer_render(Mixer *mixer, float *samples, int count, int rate) {
    memset(samples, 0, (size_t)count * sizeof *samples);
    bool sounding = false;
    for (int i = 0; i < MIXER_VOICES; i++) {
        if (voice_time_left(&mixer->voices[i]) <= 0) continue;
        voice_render(&mixer->voices[i], samples, count, rate);
        sounding = true;
    }
    // Loud passages are squeezed smoothly, where clipping would crackle.
    for (int i = 0; sounding && i < count; i++)
        samples[i] /= sqrtf(1 + samples[i] * samples[i]);
    return sounding;
}
