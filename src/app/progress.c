#include "app/progress.h"

#include "base/print.h"
#include "base/string.h"
#include "play/address.h"

#include <string.h>

typedef struct {
    char text[MAX_ADDRESS + 64];
} Name;

// Such as "platformer/random/77#Time". The level is always spelt out, as the first may change.
static Name name_of(Launch launch, const char *what) {
    Buffer path = {};
    buffer_print(&path, "%s/%s", launch.game->name, launch.level->name);
    if (launch.level->varies_with_seed) buffer_print(&path, "/%u", launch.seed);
    address_print_options(&path, launch_afresh(launch));
    Name name;
    print_to(name.text, sizeof name.text, "%s#%s", path.bytes, what);
    buffer_free(&path);
    return name;
}

static Name name_of_part(Launch launch, const char *score, const char *part) {
    char what[64];
    print_to(what, sizeof what, "%s/%s", score, part);
    return name_of(launch, what);
}

// Of a game, or of one of its sets.
static Name name_within(const Game *game, const LevelSet *set, const char *what) {
    Name name;
    print_to(name.text, sizeof name.text, "%s%s%s#%s", game->name, set ? "/" : "",
             set ? set->id : "", what);
    return name;
}

int *progress_choice_in(Launch *launch) {
    return &launch->options[game_choice(launch->game) - launch->game->options];
}

Launch progress_launch(const Saves *saves, const Game *game) {
    Launch launch = launch_default(game);
    const OptionSpec *choice = game_choice(game);
    if (!choice) return launch;
    int value = saves_number(saves, name_within(game, nullptr, choice->name).text, choice->initial);
    *progress_choice_in(&launch) = int_clamp(value, choice->least, choice->most);
    return launch;
}

void progress_choose(Saves *saves, const Game *game, int value) {
    saves_put_number(saves, KEEP_LATEST, name_within(game, nullptr, game_choice(game)->name).text,
                     value);
}

int progress_best(const Saves *saves, Launch launch, const char *score) {
    return saves_number(saves, name_of(launch, score).text, -1);
}

bool progress_any_scores(const Saves *saves, Launch launch, Scores *scores) {
    if (progress_scores(saves, launch, scores)) return true;
    const OptionSpec *choice = game_choice(launch.game);
    if (!choice) return false;
    int *value = progress_choice_in(&launch);
    for (*value = choice->least; *value <= choice->most; ++*value)
        if (progress_scores(saves, launch, scores)) return true;
    return false;
}

// At any difficulty.
static Name name_of_pass(Launch launch) {
    Launch plain = launch_default(launch.game);
    plain.level = launch.level;
    return name_of(plain, "passed");
}

static bool is_passed(const Saves *saves, Launch launch) {
    return saves_number(saves, name_of_pass(launch).text, 0) ||
           progress_any_scores(saves, launch, &(Scores){});
}

bool progress_is_open(const Saves *saves, Launch launch) {
    if (launch.level == launch.game->levels || !launch.level->chapter) return true;
    if (is_passed(saves, launch)) return true;
    launch.level--;
    return is_passed(saves, launch);
}

bool progress_scores(const Saves *saves, Launch launch, Scores *scores) {
    bool is_won = false;
    *scores = game_scores(launch.game);
    for (Score *score = scores->list; score < scores->list + scores_count(scores); score++) {
        score->value = progress_best(saves, launch, score->name);
        score->out_of = saves_number(saves, name_of_part(launch, score->name, "of").text, 0);
        is_won |= score->value >= 0;
    }
    return is_won;
}

// The rules by which the level was last won or bookmarked, for a later release to migrate from.
static void note_rules(Saves *saves, Launch launch) {
    saves_put_number(saves, KEEP_LATEST, name_of(launch, "rules").text, game_rules(launch.game));
}

static void move_on(Saves *saves, Launch launch) {
    Name resume = name_of(launch, "resume");
    if (launch.level->chapter || *saves_text(saves, resume.text))
        saves_put(saves, KEEP_LATEST, resume.text, "");
    note_rules(saves, launch);
    if (level_after(launch.level)) launch.level++;
    progress_set_current(saves, launch);
}

void progress_pass(Saves *saves, Launch launch) {
    if (launch.level->chapter) saves_put_number(saves, KEEP_MOST, name_of_pass(launch).text, 1);
    move_on(saves, launch);
}

void progress_win(Saves *saves, Launch launch, Scores scores) {
    for (const Score *score = scores.list; score < scores.list + scores_count(&scores); score++) {
        saves_put_number(saves, score->kind == SCORE_MORE ? KEEP_MOST : KEEP_LEAST,
                         name_of(launch, score->name).text, score->value);
        if (score->out_of)
            saves_put_number(saves, KEEP_LATEST, name_of_part(launch, score->name, "of").text,
                             score->out_of);
    }
    move_on(saves, launch);
}

static Name name_of_ghost(Launch launch, uint32_t edition) {
    char digits[16];
    print_to(digits, sizeof digits, "%08x", edition);
    return name_of_part(launch, "ghost", digits);
}

const char *progress_ghost(const Saves *saves, Launch launch, uint32_t edition) {
    const char *code = strchr(saves_text(saves, name_of_ghost(launch, edition).text), ' ');
    return code ? code + 1 : "";
}

uint32_t progress_ghost_ticks(const Saves *saves, Launch launch, uint32_t edition) {
    const char *text = saves_text(saves, name_of_ghost(launch, edition).text);
    double ticks = string_take_real(&text);
    return ticks >= 0 && ticks < UINT32_MAX ? (uint32_t)ticks : UINT32_MAX;
}

void progress_offer_ghost(Saves *saves, Launch launch, uint32_t edition, uint32_t ticks,
                          const char *code) {
    Buffer value = {};
    buffer_print(&value, "%u %s", ticks, code);
    saves_put(saves, KEEP_LEAST, name_of_ghost(launch, edition).text, value.bytes);
    buffer_free(&value);
}

// Each score is a name of its own, so that the tables of two tabs merge.
Table progress_table(const Saves *saves, Launch launch) {
    Table table = {};
    Name start = name_of(launch, "table/");
    size_t length = strlen(start.text);
    for (int i = 0; i < saves_count(saves); i++) {
        const char *name = saves_name_at(saves, i);
        int64_t score = 0;
        if (strncmp(name, start.text, length) != 0 ||
            !string_to_number(name + length, 1, INT32_MAX, &score))
            continue;
        TableRow row = {(int)score, saves_number(saves, name, 0)};
        for (TableRow *kept = table.rows; kept < table.rows + TABLE_ROWS; kept++) {
            if (row.score <= kept->score) continue;
            TableRow lower = *kept;
            *kept = row;
            row = lower;
        }
    }
    return table;
}

void progress_enter(Saves *saves, Launch launch, TableRow row) {
    if (row.score <= progress_table(saves, launch).rows[TABLE_ROWS - 1].score) return;
    char score[16];
    print_to(score, sizeof score, "%d", row.score);
    saves_put_number(saves, KEEP_LEAST, name_of_part(launch, "table", score).text, row.date);
}

void progress_bookmark(Saves *saves, Launch launch) {
    Buffer address = {};
    address_print(&address, launch);
    saves_put(saves, KEEP_LATEST, name_of(launch, "resume").text, address.bytes);
    buffer_free(&address);
    note_rules(saves, launch);
    progress_set_current(saves, launch);
}

bool progress_resume(const Saves *saves, Launch *launch) {
    if (!HAS(BOOKMARKS)) return false;
    const char *address = saves_text(saves, name_of(*launch, "resume").text);
    // The level need not be among the game's.
    Game with_level = *launch->game;
    with_level.levels = launch->level;
    Launch resumed;
    if (!address_parse(&resumed, (const Game *const[]){&with_level, nullptr}, address, &(Error){}))
        return false;
    resumed.game = launch->game;
    resumed.level = launch->level;
    *launch = resumed;
    return true;
}

void progress_set_current(Saves *saves, Launch launch) {
    const LevelSpec *level = launch.level;
    if (level->chapter || level->set)
        saves_put(saves, KEEP_LATEST, name_within(launch.game, level->set, "current").text,
                  level->name);
}

bool progress_current(const Saves *saves, const Game *game, Launch *launch) {
    *launch = progress_launch(saves, game);
    return launch_set_level(launch, saves_text(saves, name_within(game, nullptr, "current").text),
                            &(Error){});
}

const LevelSpec *progress_in_set(const Saves *saves, const LevelSet *set) {
    const char *current = saves_text(saves, name_within(set->game, set, "current").text);
    for (const LevelSpec *level = set->levels; level->name; level++)
        if (string_is(level->name, current)) return level;
    return set->levels;
}
