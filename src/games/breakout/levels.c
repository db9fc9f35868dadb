#include "games/breakout/state.h"

enum { PATIO = 1, GARDEN, BATHS, TOWER };

const LevelSpec breakout_levels[] = {
    {"1-1", "1-1.tmx", .title = "Evening Star", .chapter = PATIO},
    {"1-2", "1-2.tmx", .title = "Zigzag Tiles", .chapter = PATIO},
    {"1-3", "1-3.tmx", .title = "The Guitar", .chapter = PATIO},
    {"1-4", "1-4.tmx", .title = "Fiesta", .chapter = PATIO},
    {"1-5", "1-5.tmx", .title = "The Arcade", .chapter = PATIO},
    {"2-1", "2-1.tmx", .title = "The Orange Tree", .chapter = GARDEN},
    {"2-2", "2-2.tmx", .title = "Myrtle Hedges", .chapter = GARDEN},
    {"2-3", "2-3.tmx", .title = "Pomegranate", .chapter = GARDEN},
    {"2-4", "2-4.tmx", .title = "The Fountain", .chapter = GARDEN},
    {"2-5", "2-5.tmx", .title = "The Peacock", .chapter = GARDEN},
    {"3-1", "3-1.tmx", .title = "Mint Tea", .chapter = BATHS},
    {"3-2", "3-2.tmx", .title = "The Goldfish", .chapter = BATHS},
    {"3-3", "3-3.tmx", .title = "The Jewel Box", .chapter = BATHS},
    {"3-4", "3-4.tmx", .title = "The Brazier", .chapter = BATHS},
    {"3-5", "3-5.tmx", .title = "The Lion", .chapter = BATHS},
    {"4-1", "4-1.tmx", .title = "The Red Fort", .chapter = TOWER},
    {"4-2", "4-2.tmx", .title = "The Lantern", .chapter = TOWER},
    {"4-3", "4-3.tmx", .title = "The Golden Crown", .chapter = TOWER},
    {"4-4", "4-4.tmx", .title = "The Owl", .chapter = TOWER},
    {"4-5", "4-5.tmx", .title = "Sunrise", .chapter = TOWER},
    {"classic", "classic.tmx", .title = "Classic"},
    {},
};

const Campaign breakout_campaign = {
    .chapters = {{"The Patio", "patio_card.png"},
                 {"The Garden", "garden_card.png"},
                 {"The Baths", "baths_card.png"},
                 {"The Tower", "tower_card.png"}},
    .ending_picture = "ending.png",
    .ending_words = "The last wall is down, and the sun is up.\nThe pieces make a fine mosaic.",
    .ending_tune = breakout_tunes,
    .ending_specks = COLOUR_GOLD,
};
