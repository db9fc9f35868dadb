// Numbers the cells that belong together: under one roof, or on one piece of land.
#include "games/explore/island.h"

enum { UNNUMBERED = UINT16_MAX };

typedef struct {
    Island *island;
    int number;
} Region;

static Cell *cell_at(const Island *island, ivec2s cell) {
    return &island->cells[island_index(island, cell)];
}

static bool claim_roof(void *context, ivec2s, ivec2s to) {
    const Region *region = context;
    Cell *cell = cell_at(region->island, to);
    if (cell->roof != UNNUMBERED) return false;
    cell->roof = (uint16_t)region->number;
    return true;
}

static void mark_roof(Region *roof, ivec2s at) {
    cell_at(roof->island, at)->roof = UNNUMBERED;
}

// A number comes round again only far out of sight.
static void number_roof(Region *roof, ivec2s at) {
    if (cell_at(roof->island, at)->roof != UNNUMBERED) return;
    roof->number = roof->number % (UNNUMBERED - 1) + 1;
    flood(roof->island->area, at, claim_roof, roof);
}

// A doorway is a gap in a wall, just outside the roof, that leads in under it.
static void number_doorways(Region *roof, ivec2s inside) {
    const Island *island = roof->island;
    if (cell_at(island, inside)->ground == GROUND_SOLID) return;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        ivec2s door = cell_beside(inside, side);
        Cell cell = island_cell(island, door);
        if (cell.roof || cell.ground == GROUND_SOLID) continue;
        for (int turn = 1; turn <= 3; turn += 2)
            if (island_cell(island, cell_beside(door, side_turned(side, turn))).ground ==
                GROUND_SOLID)
                cell_at(island, door)->roof = cell_at(island, inside)->roof;
    }
}

static void visit_roof_tiles(Island *island, const Map *level, void (*visit)(Region *, ivec2s)) {
    Region roof = {island};
    for (int i = 0; i < level->layer_count; i++) {
        const Cells *tiles = &level->layers[i].cells;
        Rect area = rect_intersect(tiles->area, island->area);
        for (int y = area.y; island->is_roof[i] && y < area.y + area.height; y++)
            for (int x = area.x; x < area.x + area.width; x++)
                if (*cells_at(tiles, x, y)) visit(&roof, iv2(x, y));
    }
}

void island_number_roofs(Island *island, const Map *level) {
    visit_roof_tiles(island, level, mark_roof);
    visit_roof_tiles(island, level, number_roof);
    visit_roof_tiles(island, level, number_doorways);
}

static bool claim_land(void *context, ivec2s, ivec2s to) {
    const Region *region = context;
    Cell *cell = cell_at(region->island, to);
    if (cell->land || !cell_is_walkable(*cell)) return false;
    cell->land = (uint8_t)region->number;
    return true;
}

void island_number_lands(Island *island) {
    Region land = {island};
    for (int i = -1; i < island->counts[ROLE_FIND]; i++)
        for (Side side = 0; side < SIDE_COUNT; side++) {
            const Thing *goal = i < 0 ? &island->treasure : &island->finds[i];
            land.number++;
            flood(island->area, cell_beside(goal->cell, side), claim_land, &land);
        }
}

bool island_can_walk(const Island *island, ivec2s from, const Thing *goal) {
    int land = island_cell(island, from).land;
    for (Side side = 0; land && side < SIDE_COUNT; side++)
        if (island_cell(island, cell_beside(goal->cell, side)).land == land) return true;
    return false;
}
