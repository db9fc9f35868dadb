#include "map/cycle.h"

#include "map/fields.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Colour *pixel;
    int index; // of its colour at the first beat
} Glint;

typedef struct Glints {
    const Glint *list;
    size_t count;
    struct Glints *next;
} Glints;

static int index_in(const Cycle *cycle, Colour colour) {
    int index = cycle->count - 1;
    while (index >= 0 && cycle->colours[index] != colour)
        index--;
    return index;
}

void cycle_add(Map *map, const Cycle *cycle, const Sprite *sprite) {
    Buffer found = {};
    const Image *image = &sprite->image;
    for (int i = 0; i < image->width * image->height; i++) {
        Glint glint = {&image->pixels[i], index_in(cycle, image->pixels[i])};
        if (glint.index >= 0) buffer_add(&found, &glint, sizeof glint);
    }
    Glints *glints = arena_new(&map->tile_arena, 1, sizeof *glints);
    *glints = (Glints){.count = found.size / sizeof(Glint), .next = cycle->lists};
    glints->list = (const void *)arena_take(&map->tile_arena, &found);
    ((Cycle *)cycle)->lists = glints;
}

static Cycle *read_cycle(Map *map, const Node *property, Error *error) {
    if (!property) return nullptr;
    Cycle *cycle = arena_new(&map->tile_arena, 1, sizeof *cycle);
    const char *text = property_text(property);
    while (*(text += strspn(text, " ,#\n\r\t")) && cycle->count < MAX_CYCLE_COLOURS &&
           strspn(text, "0123456789abcdefABCDEF") == 6) {
        Colour hex = (Colour)strtoul(text, nullptr, 16);
        cycle->colours[cycle->count++] = RGB(hex);
        text += 6;
    }
    if (*text || !cycle->count) {
        node_fail(property, error, ERROR_DATA,
                  "a cycle is up to %d colours, such as \"#5a9be6 #99ccff\", and \"%.40s\" is not",
                  MAX_CYCLE_COLOURS, property_text(property));
        return nullptr;
    }
    cycle->next = map->cycles;
    return map->cycles = cycle;
}

bool cycle_study(Map *map, Error *error) {
    int64_t pixels = 0;
    for (int i = 0; i < map->tileset_count && !error->kind; i++) {
        const Tileset *tileset = map->tilesets[i];
        const Cycle *shared = read_cycle(map, property_given(tileset->node, "cycle"), error);
        for (int tile = 0; tile < tileset->count && !error->kind; tile++) {
            TileKind *kind = &tileset->tiles[tile];
            // One that is assembled from a template has the template's tileset, and its cycle.
            const Node *own = kind->tileset == tileset
                                  ? property_given(kind->node, "cycle")
                                  : property_in_either(kind->node, kind->tileset->node, "cycle");
            kind->cycle = own ? read_cycle(map, own, error) : shared;
            if (!kind->cycle) continue;
            if ((pixels += (int64_t)kind->art.area.width * kind->art.area.height) > MAX_CYCLED)
                return node_fail(kind->tileset->node, error, ERROR_LIMIT,
                                 "the tiles with a cycle are over the limit of %d pixels",
                                 MAX_CYCLED);
            cycle_add(map, kind->cycle, &kind->art.sprite);
        }
    }
    return !error->kind;
}

void cycle_turn(const Map *map, uint32_t now) {
    for (Cycle *cycle = map->cycles; cycle; cycle = cycle->next) {
        int turn = (int)(now / CYCLE_BEAT_MS % (uint32_t)cycle->count);
        if (turn == cycle->turn) continue;
        cycle->turn = turn;
        for (const Glints *glints = cycle->lists; glints; glints = glints->next)
            for (const Glint *glint = glints->list; glint < glints->list + glints->count; glint++)
                *glint->pixel = cycle->colours[(glint->index + turn) % cycle->count];
    }
}
