#include "audio/tune.h"

#include <stddef.h>
#include <stdint.h>

#include "audio/score.h"
#include "base/geometry.h"

static int tune_steps(const Tune *tune) {
    int steps = score_steps(tune->drums);
    for (int i = 0; i < TUNE_VOICES; i++)
        steps = int_max(steps, score_steps(tune->voices[i].score));
    return steps;
}

int tune_milliseconds(const Tune *tune) {
    int steps_per_minute = tune->tempo * tune->steps_per_beat;
    return steps_per_minute > 0 ? (int)(INT64_C(60000) * tune_steps(tune) / steps_per_minute) : 0;
}

static const char *first_bad_bar(const Tune *tune, const char *text) {
    const char *bar = text;
    for (int steps = 0;;) {
        ScoreMark mark = score_read(&text).mark;
        if (mark == SCORE_END) return steps ? bar : nullptr;
        if (mark == SCORE_UNREADABLE) return bar;
        if (mark != SCORE_BAR_LINE) {
            steps++;
            continue;
        }
        if (steps != tune->beats_per_bar * tune->steps_per_beat) return bar;
        bar = text;
        steps = 0;
    }
}

const char *tune_mistake(const Tune *tune) {
    const char *bad_bar = first_bad_bar(tune, tune->drums);
    for (int i = 0; !bad_bar && i < TUNE_VOICES; i++)
        bad_bar = first_bad_bar(tune, tune->voices[i].score);
    if (bad_bar) return bad_bar;

    int steps = tune_steps(tune);
    for (int i = 0; i < TUNE_VOICES; i++) {
        const char *score = tune->voices[i].score;
        if (score && score_steps(score) != steps) return score;
    }
    int drum_steps = score_steps(tune->drums);
    return drum_steps && steps % drum_steps ? tune->drums : nullptr;
}
