// A random island's houses, roads and pier.
#include "games/explore/plot.h"

enum { HOUSE_HEIGHT = 4, SITE_TRIES = 600, HOUSE_TRIES = 300, VILLAGE_REACH = 7 };

// How many of its sites cannot be built on.
static int count_taken(Plot *plot, Rect area) {
    int count = 0;
    for (int i = 0; i < area.width * area.height; i++) {
        const Site *site = plot_within(plot, area, i);
        count += site_is_wet(site) || site->terrain >= ROCK || site->shape;
    }
    return count;
}

static bool has_room(Plot *plot, Rect house) {
    Rect yard = rect_grow(house, 1);
    for (int i = 0; i < yard.width * yard.height; i++) {
        const Site *site = plot_within(plot, yard, i);
        if (site_is_wet(site) || site->shape) return false;
    }
    return !count_taken(plot, house);
}

static void keep_clear(Plot *plot, Rect area) {
    for (int i = 0; i < area.width * area.height; i++)
        plot_within(plot, area, i)->is_kept = true;
}

static bool is_road(const Site *site) {
    return site->shape == ROAD || site->shape == PAVING;
}

static bool is_river(Plot *plot, ivec2s cell) {
    return plot_at(plot, cell)->shape == RIVER;
}

// Roads keep to easy ground, and cross a river only where it runs straight.
static uint32_t road_toll(Plot *plot, ivec2s from, ivec2s to, uint32_t before) {
    const Site *site = plot_at(plot, to);
    ivec2s along = iv2(to.y - from.y, to.x - from.x);
    if (is_river(plot, to))
        return is_river(plot, iv2(to.x + along.x, to.y + along.y)) &&
                       is_river(plot, iv2(to.x - along.x, to.y - along.y))
                   ? before + 20
                   : 0;
    bool is_way = is_road(site) || site->shape == BRIDGE_ACROSS || site->shape == BRIDGE_UP;
    if (site->shape) return is_way ? before + 1 : 0;
    if (site_is_wet(site)) return before + 60;
    bool turns = !iv2_equals(cell_beside(from, side_turned(plot_at(plot, from)->back, 2)), to);
    return before + 3 + (turns ? 2 : 0) + (site->terrain >= MOOR || site->terrain == SAND ? 5 : 0);
}

// From where a spread ended, back to where it began.
static void lay_road(Plot *plot, ivec2s end, ivec2s origin) {
    for (ivec2s at = end; plot_at(plot, at)->is_reached;
         at = cell_beside(at, plot_at(plot, at)->back)) {
        Site *site = plot_at(plot, at);
        bool is_across = site->back % 2;
        if (site->shape == RIVER) site->shape = is_across ? BRIDGE_ACROSS : BRIDGE_UP;
        else if (!site->shape && site_is_wet(site)) site->shape = is_across ? PIER_ACROSS : PIER_UP;
        else if (!site->shape) site->shape = ROAD;
        if (iv2_equals(at, origin)) return;
    }
}

static uint8_t part_of_house(Plot *plot, ivec2s at, int width) {
    bool is_side = at.x == 0 || at.x == width - 1;
    if (is_side || at.y == 0) return HOUSE_WALL;
    if (at.y == HOUSE_HEIGHT - 1) return at.x == width / 2 ? DOOR : WINDOW;
    if (at.y > 1) return at.x == width / 2 ? RUG : PLANKS;
    return at.x == width / 2 ? PLANKS : (uint8_t)random_int(&plot->random, BED, HEARTH);
}

static bool build_house(Plot *plot, ivec2s square, uint8_t roof) {
    int width = random_int(&plot->random, 5, 6);
    ivec2s door = square;
    door.x += random_int(&plot->random, -VILLAGE_REACH, VILLAGE_REACH);
    door.y += random_int(&plot->random, -VILLAGE_REACH / 2 - 1, VILLAGE_REACH - 1);
    Rect house = {door.x - width / 2, door.y - HOUSE_HEIGHT + 1, width, HOUSE_HEIGHT};
    if (!has_room(plot, house)) return false;
    keep_clear(plot, rect_grow(house, 1));
    for (int i = 0; i < width * HOUSE_HEIGHT; i++) {
        ivec2s at = iv2(i % width, i / width);
        Site *site = plot_within(plot, house, i);
        site->shape = part_of_house(plot, at, width);
        if (at.y < HOUSE_HEIGHT - 1) site->roof = roof;
    }
    plot->doors[plot->house_count++] = door;
    return true;
}

// A village wants open ground, well away from the others.
static ivec2s choose_square(Plot *plot, int earlier) {
    ivec2s best = iv2(PLOT_SIDE / 2, PLOT_SIDE / 2);
    for (int tries = 0, most = INT32_MIN; tries < SITE_TRIES; tries++) {
        ivec2s cell = plot_any_cell(plot);
        if (count_taken(plot, square_round(cell, 2))) continue;
        int apart = 22 * 22;
        for (int i = 0; i < earlier; i++)
            apart = int_min(apart, cells_apart_squared(cell, plot->squares[i]));
        int worth = apart - 4 * count_taken(plot, square_round(cell, VILLAGE_REACH));
        if (worth <= most) continue;
        most = worth;
        best = cell;
    }
    return best;
}

static void pave_square(Plot *plot, ivec2s middle, uint8_t centrepiece) {
    keep_clear(plot, square_round(middle, 3));
    for (int i = 0; i < 9; i++)
        plot_within(plot, square_round(middle, 1), i)->shape = PAVING;
    plot_at(plot, middle)->shape = centrepiece;
}

static bool is_ocean(const Site *site) {
    return site->is_ocean && !site->shape;
}

static void build_pier(Plot *plot, ivec2s from) {
    ivec2s pier = plot_spread(plot, from, road_toll, is_ocean);
    lay_road(plot, pier, from);
    for (int turn = 0; turn < SIDE_COUNT; turn++) {
        Site *site =
            plot_at(plot, cell_beside(pier, side_turned(plot_at(plot, pier)->back, 2 + turn)));
        if (!is_ocean(site)) continue;
        site->thing = BOAT;
        return;
    }
}

void plot_build_villages(Plot *plot) {
    for (int i = 0; i < VILLAGES; i++) {
        ivec2s square = plot->squares[i] = choose_square(plot, i);
        pave_square(plot, square, i ? WELL : FOUNTAIN);
        for (int tries = 0, houses = 0; tries < HOUSE_TRIES && houses < HOUSES; tries++)
            houses += build_house(plot, square, i % 2 ? THATCH : TILED_ROOF);
    }
}

void plot_lay_roads(Plot *plot) {
    for (int i = 1; i < VILLAGES; i++) {
        ivec2s from = cell_beside(plot->squares[i - 1], SIDE_DOWN);
        plot_spread(plot, from, road_toll, nullptr);
        lay_road(plot, cell_beside(plot->squares[i], SIDE_DOWN), from);
    }
    for (int i = 0; i < plot->house_count; i++) {
        ivec2s step = cell_beside(plot->doors[i], SIDE_DOWN);
        lay_road(plot, plot_spread(plot, step, road_toll, is_road), step);
    }
    build_pier(plot, cell_beside(plot->squares[1], SIDE_DOWN));
}
