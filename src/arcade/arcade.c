// Our product: four games behind a launcher.
#include "arcade/launcher.h"
#include "games/breakout/breakout.h"
#include "games/explore/explore.h"
#include "games/forest/forest.h"
#include "games/platformer/platformer.h"
#include "studio/studio.h"

static const Game *const games[] = {&platformer_game, &forest_game, &breakout_game, &explore_game,
                                    nullptr};

const Product baldosa_product = {
    .games = games,
    .title = "Baldosa",
    .launcher = {launcher_open, launcher_close, launcher_fit, launcher_arrange, launcher_draw},
    .studio = &map_studio,
};
