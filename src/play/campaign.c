#include "play/campaign.h"

#include <stdio.h>

ScoreText score_text(Score score) {
    ScoreText written;
    int value = score.value;
    if (score.kind == SCORE_TIME)
        snprintf(written.text, sizeof written.text, "%d:%02d.%02d", value / 60000,
                 value / 1000 % 60, value / 10 % 100);
    else if (score.out_of)
        snprintf(written.text, sizeof written.text, "%d/%d", value, score.out_of);
    else snprintf(written.text, sizeof written.text, "%d", value);
    return written;
}
