// The brush for Tiled's terrain sets of corners or edges, in any number of colours. A tile has a
// colour at each of eight places round it, clockwise from the top. Where a set has no tile for two
// colours side by side, the change spreads outwards through a third.
#include "studio/paint.h"

#include "base/containers.h"
#include "base/hash.h"
#include "map/fields.h"
#include "map/terrain.h"

#include <stdlib.h>
#include <string.h>

enum { PLACES = 8, FARTHEST_SPREAD = 4, OFF_LIMITS = 1000 };

typedef struct {
    uint8_t at[PLACES];
} Colours;

typedef struct {
    Tile tile;
    Colours colours;
    double chance;
} Choice;

typedef struct {
    Document *document;
    const Layer *layer;
    Choice *choices;
    unsigned used; // a bit for each place that the set colours
} Job;

static Choice *list_choices(WangColour brush) {
    Choice *choices = nullptr;
    EACH_CHILD (entry, brush.set, "wangtile") {
        int id = field_int(entry, "tileid", (Range){TILE_ID, 0, TILE_ID}, &(Error){});
        const TileKind *kind = tileset_find(brush.tileset, id);
        if (!kind || map_kind(brush.map, tile_id_of(kind)) != kind) continue;
        Choice choice = {tile_id_of(kind)};
        terrain_read_wang_id(field_text(entry, "wangid", ""), choice.colours.at);
        choice.chance = field_number(kind->node, "probability", (Range){1, 0, 1e6}, &(Error){});
        arrput(choices, choice);
    }
    return choices;
}

// A reflection takes place i to `sum` - i.
static Colours reflected(Colours colours, int sum) {
    Colours result;
    for (int i = 0; i < PLACES; i++)
        result.at[i] = colours.at[(sum - i) & 7];
    return result;
}

// Returns false if the cell's tile is not in the set.
static bool colours_at(const Job *job, ivec2s cell, Colours *colours) {
    Tile tile = cells_get(&job->layer->cells, cell.x, cell.y);
    bool is_slanted = job->document->map.grid.orientation == ISOMETRIC;
    for (ptrdiff_t i = 0; i < arrlen(job->choices); i++) {
        if (job->choices[i].tile != (tile & TILE_ID)) continue;
        *colours = job->choices[i].colours;
        if (tile & TILE_FLIP_DIAGONAL) *colours = reflected(*colours, 6);
        if (tile & TILE_FLIP_X) *colours = reflected(*colours, is_slanted ? 6 : 8);
        if (tile & TILE_FLIP_Y) *colours = reflected(*colours, is_slanted ? 2 : 4);
        return true;
    }
    return false;
}

// Earlier colours cost less, since the first is usually the ground that the others lie on.
static int cost_of(Colours colours, Colours wanted, unsigned fixed) {
    int cost = 0;
    for (int i = 0; i < PLACES; i++)
        if (colours.at[i] != wanted.at[i])
            cost += fixed >> i & 1 ? OFF_LIMITS * OFF_LIMITS : OFF_LIMITS + colours.at[i];
    return cost;
}

// Among the best, by their chances and the place. nullptr if none has the fixed colours.
static const Choice *choose(const Job *job, ivec2s cell, Colours wanted, unsigned fixed) {
    const Choice *chosen = nullptr;
    int least = OFF_LIMITS * OFF_LIMITS - 1;
    double chances = 0;
    for (ptrdiff_t i = 0; i < arrlen(job->choices); i++) {
        const Choice *choice = &job->choices[i];
        int cost = cost_of(choice->colours, wanted, fixed);
        if (cost > least) continue;
        chances = choice->chance + (cost < least ? 0 : chances);
        double roll = hash_number(hash_place(cell.x, cell.y) + (uint32_t)i) / (double)UINT32_MAX;
        if (cost < least || roll * chances < choice->chance) chosen = choice;
        least = cost;
    }
    return chosen;
}

static const ivec2s steps[PLACES] = {{{0, -1}}, {{1, -1}}, {{1, 0}},  {{1, 1}},
                                     {{0, 1}},  {{-1, 1}}, {{-1, 0}}, {{-1, -1}}};

// Copies the colours that a cell shares with its neighbour on one side. Returns which they are.
static unsigned share(Colours from, int side, Colours *to) {
    unsigned shared = 0;
    for (int turn = side % 2 - 1; turn <= 1 - side % 2; turn++) {
        int place = (side + 4 - turn) & 7;
        to->at[place] = from.at[(side + turn) & 7];
        shared |= 1U << place;
    }
    return shared;
}

typedef struct {
    struct {
        uint32_t key;
    } *settled; // cells that this job has given their tile
    ivec2s *next;
} Spread;

static uint32_t key_of(const Job *job, ivec2s cell) {
    return (uint32_t)(cells_at(&job->layer->cells, cell.x, cell.y) - job->layer->cells.tiles);
}

// Makes a cell agree with those round it that are settled. Returns whether it had to change.
static bool mend(const Job *job, Spread *spread, ivec2s cell) {
    Rect area = job->layer->cells.area;
    Colours old = {{}};
    bool is_known = colours_at(job, cell, &old);
    if (!is_known && cells_get(&job->layer->cells, cell.x, cell.y)) return false;
    Colours wanted = old;
    unsigned fixed = 0;
    for (int side = 0; side < PLACES; side++) {
        ivec2s other = iv2(cell.x + steps[side].x, cell.y + steps[side].y);
        Colours theirs;
        if (rect_contains(area, other) && hmgeti(spread->settled, key_of(job, other)) >= 0 &&
            colours_at(job, other, &theirs))
            fixed |= share(theirs, (side + 4) & 7, &wanted);
    }
    if (memcmp(&old, &wanted, sizeof old) == 0) return false;
    const Choice *choice = choose(job, cell, wanted, fixed & job->used);
    // An empty cell is filled only by a tile that is partly empty itself.
    if (!choice || (!is_known && cost_of(choice->colours, wanted, 0))) return false;
    document_put(job->document, &job->layer->cells, cell.x, cell.y, choice->tile);
    return true;
}

static void settle(const Job *job, Spread *spread, ivec2s cell) {
    hmputs(spread->settled, (typeof(*spread->settled)){key_of(job, cell)});
    arrput(spread->next, cell);
}

static void spread_outwards(const Job *job, Spread *spread) {
    ivec2s *ring = spread->next;
    spread->next = nullptr;
    for (ptrdiff_t i = 0; i < arrlen(ring) * PLACES; i++) {
        ivec2s cell =
            iv2(ring[i / PLACES].x + steps[i % PLACES].x, ring[i / PLACES].y + steps[i % PLACES].y);
        if (rect_contains(job->layer->cells.area, cell) &&
            hmgeti(spread->settled, key_of(job, cell)) < 0 && mend(job, spread, cell))
            settle(job, spread, cell);
    }
    arrfree(ring);
}

static Colours all_of(int colour, unsigned used) {
    Colours colours = {{}};
    for (int i = 0; i < PLACES; i++)
        colours.at[i] = used >> i & 1 ? (uint8_t)colour : 0;
    return colours;
}

static Job begin(Document *document, const Layer *layer, WangColour brush) {
    Job job = {document, layer, list_choices(brush)};
    for (ptrdiff_t i = 0; i < arrlen(job.choices) * PLACES; i++)
        job.used |= job.choices[i / PLACES].colours.at[i % PLACES] ? 1U << i % PLACES : 0;
    return job;
}

void wang_paint(Document *document, const Layer *layer, WangColour colour, const Rect *shape) {
    Job job = begin(document, layer, colour);
    Colours wanted = all_of(colour.colour, job.used);
    Spread spread = {};
    for (ptrdiff_t i = 0; i < arrlen(shape); i++) {
        Rect rect = rect_intersect(shape[i], layer->cells.area);
        for (int y = rect.y; y < rect.y + rect.height; y++)
            for (int x = rect.x; x < rect.x + rect.width; x++) {
                const Choice *choice = choose(&job, iv2(x, y), wanted, 0);
                if (choice) document_put(document, &layer->cells, x, y, choice->tile);
                if (!rect_contains(rect_grow(rect, -1), iv2(x, y)))
                    settle(&job, &spread, iv2(x, y));
            }
    }
    for (int ring = 0; ring < FARTHEST_SPREAD; ring++)
        spread_outwards(&job, &spread);
    hmfree(spread.settled);
    arrfree(spread.next);
    arrfree(job.choices);
}

Tile *wang_variants(WangColour colour, Tile tile) {
    Choice *choices = list_choices(colour);
    const Choice *own = nullptr;
    for (ptrdiff_t i = 0; i < arrlen(choices); i++)
        if (choices[i].tile == (tile & TILE_ID)) own = &choices[i];
    Tile *variants = nullptr;
    for (ptrdiff_t i = 0; own && i < arrlen(choices); i++)
        if (memcmp(&choices[i].colours, &own->colours, sizeof own->colours) == 0)
            arrput(variants, choices[i].tile);
    arrfree(choices);
    return variants;
}

Tile wang_sample(WangColour colour) {
    Job job = begin(nullptr, nullptr, colour);
    const Choice *choice = choose(&job, iv2(0, 0), all_of(colour.colour, job.used), 0);
    Tile tile = choice ? choice->tile : 0;
    arrfree(job.choices);
    return tile;
}
