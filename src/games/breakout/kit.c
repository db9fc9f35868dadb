#include "games/breakout/state.h"

const Kit breakout_kit = {
    .starters = {{"Wall", "blank.tmx"}},
    .properties = {{"author"},
                   {"hint"},
                   {"pace", "int", "120"},
                   {"tune", nullptr, "patio", "patio tower none"}},
};
