// Bricks come in pairs of columns, so a place here is a pair, and the row that the feet are in.
#include "games/platformer/ladders.h"

#include "base/heap.h"

// An easy jump is so many rows up, and then so many pairs across.
enum { RISE = 3, REACH = 2 };
// Where a jump costs 1.
enum { LEDGE_COST = 100 };
// Ids in the tileset.
enum { LEDGE_LEFT = 21, LEDGE_RIGHT = 23 };

typedef struct {
    bool is_safe;    // the route can be reached from it
    uint32_t search; // the last that came to it, counted from 1
    uint32_t cost, came_from;
} Place;

typedef struct {
    const Cells *ground;
    Tile first; // of the tileset
    ivec2s size;
    Place *places;
    Heap open;
    uint32_t search;
} Site;

// The first and the last pair each have one column outside the map.
static ivec2s place_of_cell(ivec2s cell) {
    return iv2((cell.x + 1) / 2, cell.y);
}

static Tile tile_at(const Site *site, int pair, int y) {
    return cells_get(site->ground, int_max(2 * pair - 1, 0), y);
}

static bool is_brick(const Site *site, int pair, int y) {
    Tile tile = tile_at(site, pair, y);
    return tile && tile != site->first + LEDGE_LEFT && tile != site->first + LEDGE_RIGHT;
}

// The hero is taller than a cell.
static bool has_room(const Site *site, ivec2s at) {
    return at.x >= 0 && at.x < site->size.x && !is_brick(site, at.x, at.y) &&
           !is_brick(site, at.x, at.y - 1);
}

static bool has_footing(const Site *site, ivec2s at) {
    return tile_at(site, at.x, at.y + 1);
}

static uint32_t index_of(const Site *site, ivec2s at) {
    return (uint32_t)(at.y * site->size.x + at.x);
}

static ivec2s place_at(const Site *site, uint32_t index) {
    return iv2((int)index % site->size.x, (int)index / site->size.x);
}

static void arrive(Site *site, ivec2s at, uint32_t cost, uint32_t from) {
    Place *place = &site->places[index_of(site, at)];
    if (place->search == site->search && place->cost <= cost) return;
    *place = (Place){place->is_safe, site->search, cost, from};
    heap_push(&site->open, (HeapEntry){cost, index_of(site, at)});
}

// A fall ends on what is below, or on a new ledge anywhere on the way.
static void fall(Site *site, ivec2s at, HeapEntry from) {
    for (at.y = int_max(at.y, 0); has_room(site, at); at.y++) {
        bool lands = has_footing(site, at);
        arrive(site, at, from.cost + (lands ? 1 : LEDGE_COST), from.item);
        if (lands) return;
    }
}

static void jump(Site *site, HeapEntry from) {
    ivec2s start = place_at(site, from.item);
    for (ivec2s top = start; top.y >= start.y - RISE && has_room(site, top); top.y--)
        for (int side = -1; side <= 1; side += 2)
            for (ivec2s at = top; abs(at.x - top.x) <= REACH && has_room(site, at); at.x += side)
                fall(site, at, from);
}

static void hang_ledge(const Site *site, ivec2s at) {
    for (int end = 0; end < 2; end++) {
        ivec2s cell = iv2(2 * at.x - 1 + end, at.y + 1);
        if (rect_contains(site->ground->area, cell))
            *cells_at(site->ground, cell.x, cell.y) =
                site->first + (end ? LEDGE_RIGHT : LEDGE_LEFT);
    }
}

// Builds the way that the search took to a safe place, from its end back.
static void build_way(Site *site, uint32_t index) {
    for (index = site->places[index].came_from; !site->places[index].is_safe;
         index = site->places[index].came_from) {
        site->places[index].is_safe = true;
        if (!has_footing(site, place_at(site, index))) hang_ledge(site, place_at(site, index));
    }
}

// By the fewest ledges. From a cave that is sealed, and so cannot be entered, there is no way.
static void find_way_out(Site *site, ivec2s start) {
    site->search++;
    arrive(site, start, 0, index_of(site, start));
    for (HeapEntry next; heap_pop(&site->open, &next);) {
        if (site->places[next.item].is_safe) {
            build_way(site, next.item);
            break;
        }
        if (next.cost == site->places[next.item].cost) jump(site, next);
    }
    heap_free(&site->open);
}

void ladders_hang(const Map *level, const Layer *ground, const ivec2s *trail, int ticks) {
    Arena arena = {};
    ivec2s last = place_of_cell(iv2(level->area.width - 1, level->area.height - 2));
    Site site = {&ground->cells, level->tilesets[0]->first, iv2(last.x + 1, last.y + 1)};
    uint32_t count = index_of(&site, last) + 1;
    site.places = arena_new(&arena, count, sizeof(Place));
    for (int i = 0; i < ticks; i++) {
        ivec2s at = place_of_cell(trail[i]);
        if (at.y >= 0 && has_footing(&site, at)) site.places[index_of(&site, at)].is_safe = true;
    }
    // From the floor up, so that the way out of a pit serves the places above it too.
    for (uint32_t index = count; index--;) {
        ivec2s at = place_at(&site, index);
        if (!site.places[index].is_safe && has_room(&site, at) && has_footing(&site, at))
            find_way_out(&site, at);
    }
    arena_free(&arena);
}
