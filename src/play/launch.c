#include "play/launch.h"

#include "base/string.h"

#include <string.h>
#include <strings.h>

Launch launch_default(const Game *game) {
    Launch launch = {.game = game, .level = game->levels, .seed = DEFAULT_SEED};
    for (int i = 0; i < game_option_count(launch.game); i++)
        launch.options[i] = game->options[i].initial;
    return launch;
}

Launch launch_afresh(Launch launch) {
    for (int i = 0; i < game_option_count(launch.game); i++)
        if (launch.game->options[i].resumes) launch.options[i] = launch.game->options[i].initial;
    return launch;
}

bool launch_is_afresh(Launch launch) {
    Launch afresh = launch_afresh(launch);
    return memcmp(launch.options, afresh.options, sizeof launch.options) == 0;
}

static void suggest(Error *error, int index, const char *name) {
    error_append(error, index ? ", %s" : "; try %s", name);
}

bool launch_set_game(Launch *launch, const Game *const *games, const char *name, Error *error) {
    for (int i = 0; games[i]; i++)
        if (strcasecmp(games[i]->name, name) == 0) {
            *launch = launch_default(games[i]);
            return true;
        }
    error_set(error, ERROR_CALL, "there is no game \"%.80s\"", name);
    for (int i = 0; games[i]; i++)
        suggest(error, i, games[i]->name);
    return false;
}

bool launch_set_level(Launch *launch, const char *name, Error *error) {
    const LevelSpec *levels = launch->game->levels;
    for (int i = 0; levels[i].name; i++)
        if (strcasecmp(levels[i].name, name) == 0) {
            launch->level = &levels[i];
            return true;
        }
    error_set(error, ERROR_CALL, "%s has no level \"%.80s\"", launch->game->name, name);
    for (int i = 0; levels[i].name; i++)
        suggest(error, i, levels[i].name);
    return false;
}

bool launch_set_seed(Launch *launch, const char *number, Error *error) {
    int64_t seed = 0;
    if (!string_to_number(number, 0, UINT32_MAX, &seed))
        return error_set(error, ERROR_CALL,
                         "the seed must be a whole number from 0 to %u, not \"%.80s\"", UINT32_MAX,
                         number);
    launch->seed = (uint32_t)seed;
    return true;
}

static bool set_value(int *option, const OptionSpec *spec, const char *number, Error *error) {
    int64_t value = 0;
    if (!string_to_number(number, spec->least, spec->most, &value))
        return error_set(error, ERROR_CALL,
                         "%s must be a whole number from %d to %d, not \"%.80s\"", spec->name,
                         spec->least, spec->most, number);
    *option = (int)value;
    return true;
}

bool launch_set_option(Launch *launch, const char *assignment, Error *error) {
    const Game *game = launch->game;
    size_t length = strcspn(assignment, "=");
    if (!HAS(OPTIONS)) return error_set(error, ERROR_CALL, "it has no options");
    if (!assignment[length])
        return error_set(error, ERROR_CALL, "an option is written NAME=NUMBER, not \"%.80s\"",
                         assignment);
    for (int i = 0; i < game_option_count(game); i++) {
        const OptionSpec *spec = &game->options[i];
        if (strlen(spec->name) == length && strncasecmp(spec->name, assignment, length) == 0)
            return set_value(&launch->options[i], spec, assignment + length + 1, error);
    }
    error_set(error, ERROR_CALL, "%s has no option \"%.*s\"", game->name,
              length < 80 ? (int)length : 80, assignment);
    for (int i = 0; i < game_option_count(game); i++)
        suggest(error, i, game->options[i].name);
    return false;
}
