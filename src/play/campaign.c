#include "play/campaign.h"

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
