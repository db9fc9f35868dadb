#include "host/vetting.h"

#include "base/random.h"
#include "play/address.h"
#include "play/run.h"

enum { TRIED_TICKS = 240, TICKS_A_PRESS = 10 };

// Two runs at once are at different addresses, and see each other's changes to a global. Only one
// is drawn.
static void check_runs_agree(Run runs[2], const Theme *theme, Error *error) {
    Canvas canvas = canvas_new(runs[0].setup.view.x, runs[0].setup.view.y);
    Random random = random_from_seed(1);
    Input input = {};
    while (runs[0].tick < TRIED_TICKS && run_hash(&runs[0]) == run_hash(&runs[1])) {
        if (runs[0].tick % TICKS_A_PRESS == 0) {
            input.buttons = random_next(&random) % BUTTON_PAUSE;
            run_draw(&runs[0], &canvas, theme, 1);
            canvas_finish(&canvas);
        }
        run_tick(&runs[0], input);
        run_tick(&runs[1], input);
    }
    canvas_free(&canvas);
    if (run_hash(&runs[0]) != run_hash(&runs[1]))
        error_set(
            error, ERROR_CALL,
            "the same input gave two states at tick %u of the level \"%s\", so replays would fail; "
            "keep pointers out of the state, change no global in start or tick, and change "
            "nothing in draw",
            runs[0].tick, runs[0].launch.level->name);
}

// Replays and saves find a level by its address.
static bool has_own_address(Launch launch) {
    Buffer address = {};
    Launch found;
    address_print(&address, launch);
    bool is_found = address_parse(&found, (const Game *const[]){launch.game, nullptr},
                                  address.bytes, &(Error){}) &&
                    found.level == launch.level;
    buffer_free(&address);
    return is_found;
}

static bool vet_level(Launch launch, const Theme *theme, Error *error) {
    const LevelSpec *level = launch.level;
    if (!has_own_address(launch))
        return error_set(error, ERROR_CALL,
                         "the level \"%s\" of \"%s\" needs a name of its own, and neither name may "
                         "hold / or ?",
                         level->name, launch.game->name);
    if (!level->file || !asset_find(launch.game->assets, level->file))
        return error_set(error, ERROR_FILE,
                         "the level \"%s\" has no file of exactly that name among the assets: %s",
                         level->name, level->file ? level->file : "(none)");
    Run runs[2] = {};
    if (run_start(&runs[0], launch, error) && run_start(&runs[1], launch, error))
        check_runs_agree(runs, theme, error);
    const Tune *tune = runs[0].setup.tune;
    if (tune && tune_mistake(tune))
        error_set(error, ERROR_DATA,
                  "the tune of the level \"%s\" has a bad bar, or is the wrong length: %.80s",
                  level->name, tune_mistake(tune));
    run_free(&runs[0]);
    run_free(&runs[1]);
    return !error->kind;
}

static bool is_whole(const Game *game, Error *error) {
    if (!game->name || !game->title || !game->assets || !game->levels || !game->levels->name ||
        !game->start || !game->tick || !game->draw || !game->result)
        return error_set(
            error, ERROR_CALL,
            "a game needs a name, a title, assets, levels, start, tick, draw and result");
    return !game->score == !game->scores.list->name ||
           error_set(error, ERROR_CALL, "a game needs both scores and score, or neither");
}

static bool has_picture(const Game *game, const char *file, const char *what, Error *error) {
    return (file && asset_find(game->assets, file)) ||
           error_set(error, ERROR_FILE, "the campaign needs %s among the assets: %s", what,
                     file ? file : "(none is named)");
}

// Its menus would otherwise fail only when a player reached them.
static bool has_whole_campaign(const Game *game, Error *error) {
    const Campaign *campaign = game->campaign;
    int chapters = 0;
    for (; chapters < MAX_CHAPTERS && campaign->chapters[chapters].title; chapters++)
        if (!has_picture(game, campaign->chapters[chapters].picture, "each chapter's picture",
                         error))
            return false;
    for (const LevelSpec *level = game->levels; level->name; level++)
        if (!level->title || level->chapter < 0 || level->chapter > chapters)
            return error_set(
                error, ERROR_CALL,
                "in a campaign, the level \"%s\" needs a title, and a chapter of at most %d",
                level->name, chapters);
    return has_picture(game, campaign->ending_picture, "an ending_picture", error) &&
           (campaign->ending_words ||
            error_set(error, ERROR_CALL, "the campaign needs ending_words"));
}

bool vet_game(const Game *game, Error *error) {
    if (!is_whole(game, error) || (game->campaign && !has_whole_campaign(game, error)))
        return false;
    Theme theme;
    bool is_sound = theme_load(&theme, error);
    for (Launch launch = launch_default(game); is_sound && launch.level->name; launch.level++)
        is_sound = vet_level(launch, &theme, error);
    theme_free(&theme);
    return is_sound;
}
