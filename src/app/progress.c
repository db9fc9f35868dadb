#include "app/progress.h"

#include "app/address.h"

#include <stdio.h>

typedef struct {
    char text[MAX_ADDRESS + 64];
} Name;

// Such as "platformer/random/77#Time". The level is always spelt out, as the first may change.
static Name name_of(Launch launch, const char *what) {
    Buffer path = {0};
    buffer_print(&path, "%s/%s", launch.game->name, launch.level->name);
    if (launch.level->varies_with_seed) buffer_print(&path, "/%u", launch.seed);
    address_print_options(&path, launch_afresh(launch));
    Name name;
    snprintf(name.text, sizeof name.text, "%s#%s", path.bytes, what);
    buffer_free(&path);
    return name;
}

static Name name_of_part(Launch launch, const char *score, const char *part) {
    char what[64];
    snprintf(what, sizeof what, "%s/%s", score, part);
    return name_of(launch, what);
}

static Name current_name(const Game *game) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s#current", game->name);
    return name;
}

int progress_best(const Saves *saves, Launch launch, const char *score) {
    return saves_number(saves, name_of(launch, score).text, -1);
}

static bool has_won(const Saves *saves, Launch launch) {
    return progress_scores(saves, launch, &(Scores){0});
}

bool progress_is_open(const Saves *saves, Launch launch) {
    if (launch.level == launch.game->levels || !launch.level->chapter) return true;
    if (has_won(saves, launch)) return true;
    launch.level--;
    return has_won(saves, launch);
}

bool progress_scores(const Saves *saves, Launch launch, Scores *scores) {
    bool is_won = false;
    *scores = launch.game->scores;
    for (Score *score = scores->list; score < scores->list + scores_count(scores); score++) {
        score->value = progress_best(saves, launch, score->name);
        score->out_of = saves_number(saves, name_of_part(launch, score->name, "of").text, 0);
        is_won |= score->value >= 0;
    }
    return is_won;
}

void progress_win(Saves *saves, Launch launch, Scores scores) {
    for (const Score *score = scores.list; score < scores.list + scores_count(&scores); score++) {
        saves_put_number(saves, score->kind == SCORE_MORE ? KEEP_MOST : KEEP_LEAST,
                         name_of(launch, score->name).text, score->value);
        if (score->out_of)
            saves_put_number(saves, KEEP_LATEST, name_of_part(launch, score->name, "of").text,
                             score->out_of);
    }
    Name resume = name_of(launch, "resume");
    if (launch.level->chapter || *saves_text(saves, resume.text))
        saves_put(saves, KEEP_LATEST, resume.text, "");
    if (level_after(launch.level)) launch.level++;
    progress_set_current(saves, launch);
}

void progress_bookmark(Saves *saves, Launch launch) {
    Buffer address = {0};
    address_print(&address, launch);
    saves_put(saves, KEEP_LATEST, name_of(launch, "resume").text, address.bytes);
    buffer_free(&address);
    progress_set_current(saves, launch);
}

bool progress_resume(const Saves *saves, Launch *launch) {
    const char *address = saves_text(saves, name_of(*launch, "resume").text);
    Launch resumed;
    if (!address_parse(&resumed, (const Game *const[]){launch->game, NULL}, address, &(Error){0}))
        return false;
    resumed.level = launch->level;
    *launch = resumed;
    return true;
}

void progress_set_current(Saves *saves, Launch launch) {
    if (launch.level->chapter)
        saves_put(saves, KEEP_LATEST, current_name(launch.game).text, launch.level->name);
}

bool progress_current(const Saves *saves, const Game *game, Launch *launch) {
    *launch = launch_default(game);
    return launch_set_level(launch, saves_text(saves, current_name(game).text), &(Error){0});
}
