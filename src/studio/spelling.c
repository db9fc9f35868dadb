// Finds a class that the map's game does not know, which would do nothing in play.
#include "studio/state.h"

#include "base/containers.h"
#include "map/fields.h"
#include "play/level.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_WORD = 40 };

// A game knows its pieces, the marks, and the classes of the tiles that it starts a map with.
typedef struct {
    const char **words;
    Map starter;
} Vocabulary;

static Vocabulary vocabulary_of(const Studio *studio) {
    const Kit *kit = studio->game->kit;
    Vocabulary known = {};
    for (const Piece *piece = kit->pieces; piece && piece->type; piece++)
        arrput(known.words, piece->type);
    for (int i = 0; i < marks_count(studio); i++)
        arrput(known.words, tile_marks[i].word);
    if (!kit->starters->file ||
        !level_open_asset(&known.starter, studio->game, kit->starters->file, &(Error){}))
        return (Vocabulary){known.words};
    for (Tile tile = 1; tile < known.starter.kind_count; tile++)
        if (known.starter.kinds[tile] && *field_class(known.starter.kinds[tile]->node, ""))
            arrput(known.words, field_class(known.starter.kinds[tile]->node, ""));
    return known;
}

static bool are_alike(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

// How many letters must be added, dropped, changed or swapped with the next.
static int distance(const char *a, const char *b) {
    int rows = (int)strnlen(a, LONGEST_WORD);
    int columns = (int)strnlen(b, LONGEST_WORD);
    int costs[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (int y = 0; y <= rows; y++)
        for (int x = 0; x <= columns; x++) {
            int cost = x + y;
            if (x && y)
                cost = int_min(int_min(costs[y - 1][x], costs[y][x - 1]) + 1,
                               costs[y - 1][x - 1] + !are_alike(a[y - 1], b[x - 1]));
            if (x > 1 && y > 1 && are_alike(a[y - 1], b[x - 2]) && are_alike(a[y - 2], b[x - 1]))
                cost = int_min(cost, costs[y - 2][x - 2] + 1);
            costs[y][x] = cost;
        }
    return costs[rows][columns];
}

// What has a picture may be meant as scenery, so only a near miss counts against it.
static bool doubt(const Vocabulary *known, const char *word, bool may_be_scenery, Buffer *words) {
    const char *nearest = nullptr;
    int least = INT32_MAX;
    for (ptrdiff_t i = 0; i < arrlen(known->words) && least && *word; i++) {
        int apart = distance(word, known->words[i]);
        if (apart < least) nearest = known->words[i];
        least = int_min(least, apart);
    }
    bool is_near = nearest && least <= (strlen(nearest) > 5 ? 2 : 1);
    if (!nearest || !least || (may_be_scenery && !is_near)) return false;
    buffer_print(words, " The game has no class “%.40s”, so that does nothing. %s “%s”%s", word,
                 is_near ? "Did you mean" : "The nearest is", nearest, is_near ? "?" : ".");
    return true;
}

static bool doubt_objects(Studio *studio, const Vocabulary *known, Buffer *words) {
    const Map *map = studio_map(studio);
    for (const MapObject *object = map->objects; object < map->objects + map->object_count;
         object++) {
        bool may_be_scenery = object->tile || object->text || !*object->type;
        if (!doubt(known, *object->type ? object->type : object->name, may_be_scenery, words))
            continue;
        tool_choose(studio, TOOL_OBJECTS);
        objects_select(studio, object->node);
        editor_show_tab(studio, TAB_DETAILS);
        return true;
    }
    return false;
}

static void doubt_tiles(const Map *map, const Vocabulary *known, Buffer *words) {
    bool *is_used = list_painted_tiles(map);
    for (Tile tile = 1; tile < map->kind_count; tile++) {
        const TileKind *kind = map->kinds[tile];
        if (!is_used[tile] || !doubt(known, field_class(kind->node, ""), true, words)) continue;
        buffer_print(words, " It is on tile %d of “%.40s”.", kind->id,
                     field_text(kind->tileset->node, "name", ""));
        break;
    }
    free(is_used);
}

void spelling_doubt(Studio *studio, Buffer *words) {
    if (!studio->game || !studio->game->kit) return;
    Vocabulary known = vocabulary_of(studio);
    if (!doubt_objects(studio, &known, words)) doubt_tiles(studio_map(studio), &known, words);
    arrfree(known.words);
    map_free(&known.starter);
}
