// The last touches to a random island. None of them closes a way that was open.
#include "games/explore/plot.h"

enum { GABLE_WIDTH = 3, GABLE_HEIGHT = 2, SHEET_COLUMNS = 8 };
enum { STUMP_PERCENT = 6, BLADES_PERCENT = 12 };

// Over the door, tiles have a gable and thatch a dormer.
static void adorn_roof(Plot *plot, ivec2s door) {
    Rect gable = {door.x - GABLE_WIDTH / 2, door.y - GABLE_HEIGHT, GABLE_WIDTH, GABLE_HEIGHT};
    Site *top = plot_at(plot, iv2(door.x, gable.y));
    if (top->roof == THATCH) top->roof = DORMER;
    else
        for (int i = 0; i < GABLE_WIDTH * GABLE_HEIGHT; i++)
            plot_within(plot, gable, i)->roof =
                (uint8_t)(GABLE + i / GABLE_WIDTH * SHEET_COLUMNS + i % GABLE_WIDTH);
}

// Against the front of a house, if there is room to walk round it.
static void stand_by_wall(Plot *plot, ivec2s cell, uint8_t prop) {
    if (!plot_at(plot, cell)->shape && plot_is_open(plot, (Rect){cell.x - 1, cell.y, 3, 2}))
        plot_at(plot, cell)->shape = prop;
}

static void adorn_site(Plot *plot, Site *site) {
    bool is_bare = !site->shape && !site->thing;
    if (site->shape == FOUNTAIN || site->shape == WELL) site->terrain = COBBLES;
    else if (site->shape == PAVING) { // cobbles are as quick, and have a softer edge
        site->terrain = COBBLES;
        site->shape = 0;
    } else if (site->shape == TREE && random_percent(&plot->random, STUMP_PERCENT))
        site->shape = STUMP;
    else if (is_bare && site->terrain == GRASS && random_percent(&plot->random, BLADES_PERCENT))
        site->shape = BLADES;
}

void plot_adorn(Plot *plot) {
    for (const ivec2s *door = plot->doors; door < plot->doors + plot->house_count; door++) {
        adorn_roof(plot, *door);
        stand_by_wall(plot, iv2(door->x - 1, door->y + 1), FLOWER_BOX);
        stand_by_wall(plot, iv2(door->x + 2, door->y + 1), CARGO);
    }
    for (Site *site = plot->sites; site < plot->sites + PLOT_CELLS; site++)
        adorn_site(plot, site);
    plot_sow_meadows(plot);
}
