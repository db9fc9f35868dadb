#include "games/forest/state.h"

enum { DAYLIGHT = 1, NIGHTFALL };

const LevelSpec forest_levels[] = {
    {"1-1", "1-1.tmx", .title = "First Basket", .chapter = DAYLIGHT},
    {"1-2", "1-2.tmx", .title = "Fern Hollow", .chapter = DAYLIGHT},
    {"1-3", "1-3.tmx", .title = "Sleepy Glades", .chapter = DAYLIGHT},
    {"1-4", "1-4.tmx", .title = "Sunset Isles", .chapter = DAYLIGHT},
    {"2-1", "2-1.tmx", .title = "The Watching Ring", .chapter = NIGHTFALL},
    {"2-2", "2-2.tmx", .title = "Amber Orchard", .chapter = NIGHTFALL},
    {"2-3", "2-3.tmx", .title = "Firefly Marsh", .chapter = NIGHTFALL},
    {"2-4", "2-4.tmx", .title = "The Monsters' Den", .chapter = NIGHTFALL},
    {"classic", "classic.tmx", .varies_with_seed = true, .title = "Classic"},
    {"random", "random.tmx", .varies_with_seed = true, .title = "Random", .maker = &forest_maker},
    {},
};

const Campaign forest_campaign = {
    .chapters = {{"Daylight", "day_card.png"}, {"Nightfall", "night_card.png"}},
    .ending_picture = "ending.png",
    .ending_words = "A full basket, and a light in the window.\nThere is soup enough for one more.",
    .ending_tune = forest_tunes,
    .ending_specks = RGB(0x9bdb55),
};
