#include "play/scores.h"

#include "base/print.h"

ScoreText score_text(Score score) {
    ScoreText written;
    int value = score.value;
    if (score.kind == SCORE_TIME)
        print_to(written.text, sizeof written.text, "%d:%02d.%02d", value / 60000,
                 value / 1000 % 60, value / 10 % 100);
    else if (score.out_of)
        print_to(written.text, sizeof written.text, "%d/%d", value, score.out_of);
    else print_to(written.text, sizeof written.text, "%d", value);
    return written;
}

Scores scores_completed(Scores scores) {
    bool has_time = false;
    for (Score *score = scores.list; score < scores.list + MAX_SCORES; score++) {
        if (!score->name && has_time) break;
        if (!score->name) *score = (Score){"Time", SCORE_TIME};
        has_time |= score->kind == SCORE_TIME;
        if (!score->icon) score->icon = score->kind == SCORE_TIME ? ICON_CLOCK : ICON_STAR;
    }
    return scores;
}
