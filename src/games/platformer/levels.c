#include "games/platformer/state.h"

enum { HILLS = 1, CAVES, PEAK };
enum { TUNE_HOME = 3 };

const LevelSpec platformer_levels[] = {
    {"1-1", "1-1.tmx", .title = "First Steps", .chapter = HILLS},
    {"1-2", "1-2.tmx", .title = "Treetop Ledges", .chapter = HILLS},
    {"1-3", "1-3.tmx", .title = "Heads Up", .chapter = HILLS},
    {"1-4", "1-4.tmx", .title = "Spring Fever", .chapter = HILLS},
    {"2-1", "2-1.tmx", .title = "Low Ceilings", .chapter = CAVES},
    {"2-2", "2-2.tmx", .title = "The Old Ferry", .chapter = CAVES},
    {"2-3", "2-3.tmx", .title = "Deep Dive", .chapter = CAVES},
    {"2-4", "2-4.tmx", .title = "Bat Bridge", .chapter = CAVES},
    {"3-1", "3-1.tmx", .title = "Thin Ice", .chapter = PEAK},
    {"3-2", "3-2.tmx", .title = "Keep Moving", .chapter = PEAK},
    {"3-3", "3-3.tmx", .title = "Ski Lift", .chapter = PEAK},
    {"3-4", "3-4.tmx", .title = "The Way Home", .chapter = PEAK},
    {"classic", "classic.tmx", .title = "Classic"},
    {"random", "random.tmx", .varies_with_seed = true, .title = "Random",
     .maker = &platformer_maker},
    {},
};

const Campaign platformer_campaign = {
    .chapters = {{"Clover Hills", "meadow_card.png"},
                 {"Glimmer Caves", "cave_card.png"},
                 {"Frost Peak", "peak_card.png"}},
    .ending_picture = "ending.png",
    .ending_words = "Over the hills, under them and up the mountain:\nhome in time for supper.",
    .ending_tune = &platformer_tunes[TUNE_HOME],
    .ending_specks = COLOUR_PAPER,
};
