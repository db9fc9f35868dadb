#include "play/address.h"

#include "base/string.h"

#include <string.h>

bool address_parse(Launch *launch, const Game *const *games, const char *address, Error *error) {
    char game[MAX_ADDRESS + 1];
    size_t length = strlen(address);
    if (length > MAX_ADDRESS)
        return error_set(error, ERROR_LIMIT, "it is longer than %d characters", MAX_ADDRESS);
    memcpy(game, address, length + 1);
    char *options = string_split(game, '?');
    char *level = string_split(game, '/');
    char *seed = string_split(level, '/');
    char *surplus = string_split(seed, '/');

    if (!launch_set_game(launch, games, game, error)) return false;
    if (level && *level && !launch_set_level(launch, level, error)) return false;
    if (seed && *seed && !launch_set_seed(launch, seed, error)) return false;
    if (surplus && *surplus)
        return error_set(error, ERROR_CALL, "\"%.80s\" follows the seed", surplus);
    while (options) {
        char *option = options;
        options = string_split(option, '&');
        if (*option && !launch_set_option(launch, option, error)) return false;
    }
    return true;
}

void address_print(Buffer *address, Launch launch) {
    const Game *game = launch.game;
    bool has_seed = launch.seed != DEFAULT_SEED;
    buffer_print(address, "%s", game->name);
    if (has_seed || launch.level != game->levels) buffer_print(address, "/%s", launch.level->name);
    if (has_seed) buffer_print(address, "/%u", launch.seed);
    address_print_options(address, launch);
}

void address_print_options(Buffer *address, Launch launch) {
    const Game *game = launch.game;
    char separator = '?';
    for (int i = 0; i < game_option_count(game); i++) {
        if (launch.options[i] == game->options[i].initial) continue;
        buffer_print(address, "%c%s=%d", separator, game->options[i].name, launch.options[i]);
        separator = '&';
    }
}
