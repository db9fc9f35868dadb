#include "audio/mixer.h"

#include "base/parts.h"

#include <math.h>
#include <string.h>

static Voice *least_needed_voice(Mixer *mixer) {
    Voice *chosen = mixer->voices;
    for (int i = 1; i < MIXER_VOICES; i++)
        if (voice_time_left(&mixer->voices[i]) < voice_time_left(chosen))
            chosen = &mixer->voices[i];
    return chosen;
}

// Squared, so that the steps sound about even.
static float gain_after(int lowered) {
    float level = (float)(100 - lowered) / 100;
    return level * level;
}

void mixer_play(Mixer *mixer, const Sound *sound, int semitones_up) {
    if (mixer->muted) return;
    float pitch = semitone_ratio(semitones_up);
    float gain = gain_after(mixer->sounds_lowered);
    for (int i = 0; i < SOUND_MAX_NOTES; i++)
        if (sound->notes[i].length)
            *least_needed_voice(mixer) =
                (Voice){.note = sound->notes[i], .pitch = pitch, .gain = gain};
}

void mixer_set_tune(Mixer *mixer, const Tune *tune) {
    if (HAS(MUSIC)) band_set_tune(&mixer->band, tune);
}

void mixer_stop(Mixer *mixer) {
    memset(mixer->voices, 0, sizeof mixer->voices);
}

void mixer_mute(Mixer *mixer, bool muted) {
    mixer->muted = muted;
    if (muted) mixer_stop(mixer);
}

static float music_gain(const Mixer *mixer) {
    if (mixer->muted || mixer->music_off) return 0;
    return gain_after(mixer->music_lowered) / (mixer->ducked ? 3.0F : 1);
}

bool mixer_render(Mixer *mixer, float *samples, int count, int rate) {
    memset(samples, 0, (size_t)count * sizeof *samples);
    bool sounding =
        HAS(MUSIC) && band_render(&mixer->band, music_gain(mixer), samples, count, rate);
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
