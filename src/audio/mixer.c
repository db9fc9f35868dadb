#include "audio/mixer.h"

#include "base/geometry.h"
#include "base/parts.h"

#include <string.h>

#define RECOVERY_SECONDS 0.2F
#define TAIL_SECONDS 0.003F

// A wave that simply stopped would click, so the level that it had reached dies away instead.
static Voice *cut_short(Mixer *mixer, Voice *voice) {
    if (voice_time_left(voice) > 0) mixer->tail += voice->level;
    *voice = (Voice){};
    return voice;
}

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
            *cut_short(mixer, least_needed_voice(mixer)) =
                (Voice){.note = sound->notes[i], .pitch = pitch, .gain = gain};
}

void mixer_set_tune(Mixer *mixer, const Tune *tune) {
    if (HAS(MUSIC)) band_set_tune(&mixer->band, tune);
}

void mixer_stop(Mixer *mixer) {
    for (int i = 0; i < MIXER_VOICES; i++)
        cut_short(mixer, &mixer->voices[i]);
}

void mixer_mute(Mixer *mixer, bool muted) {
    mixer->muted = muted;
    if (muted) mixer_stop(mixer);
}

static float music_gain(const Mixer *mixer) {
    if (mixer->muted || mixer->music_off) return 0;
    return gain_after(mixer->music_lowered) / (mixer->ducked ? 3.0F : 1);
}

// A loud passage is turned down at once and up again slowly, which keeps the shape of its waves.
static float limit(Mixer *mixer, float sample, float sample_seconds) {
    float fading = mixer->peak * (1 - sample_seconds / RECOVERY_SECONDS);
    mixer->peak = glm_max(glm_max(fading, fabsf(sample)), MIXER_CEILING);
    return sample * (MIXER_CEILING / mixer->peak);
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
    sounding |= mixer->tail != 0;
    float sample_seconds = 1 / (float)rate;
    for (int i = 0; i < count; i++) {
        mixer->tail *= fabsf(mixer->tail) < INAUDIBLE ? 0 : 1 - sample_seconds / TAIL_SECONDS;
        samples[i] = limit(mixer, samples[i] + mixer->tail, sample_seconds);
    }
    return sounding;
}
