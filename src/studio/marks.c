// Making tiles solid, deadly and so on, by pressing them in the palette.
#include "studio/state.h"

#include "base/containers.h"
#include "base/memory.h"
#include "map/terrain.h"

const TileMark tile_marks[] = {
    {"solid", "Solid", TRAIT_SOLID},
    {"hazard", "Hazard", TRAIT_HAZARD},
    {"oneway", "One-way ledge", TRAIT_ONE_WAY},
    {"slope", "Slope", TRAIT_SLOPE},
    {"breakable", "Breakable", TRAIT_BREAKABLE},
    {"slippery", "Slippery", TRAIT_SLIPPERY},
};

// Seen from above, there are only walls.
int marks_count(const Studio *studio) {
    return studio_is_side_view(studio) ? COUNT(tile_marks) : 1;
}

// The palette is laid out anew, so it goes back to the tiles in hand.
static void use_mark(Studio *studio, const TileMark *mark) {
    const TileKind *held = map_kind(studio_map(studio), patch_single(&studio->brush));
    studio->mark = mark;
    editor_show_tab(studio, TAB_TILES);
    studio->tileset_to_reveal = held && !brush_swatch(studio) ? held->tileset->first : 0;
}

static void begin(Studio *studio, int index) {
    use_mark(studio, &tile_marks[index]);
    studio_say(studio, "Press tiles in the palette, and then the wall button again.");
}

void marks_switch(Studio *studio, int) {
    if (studio->mark) use_mark(studio, nullptr);
    else if (marks_count(studio) == 1) begin(studio, 0);
    else {
        dialog_open_menu(studio, "Mark tiles as", "");
        for (int i = 0; i < marks_count(studio); i++)
            dialog_add_item(studio, GLYPH_NONE, tile_marks[i].label, (Deed){begin, i});
    }
}

// A template's words go for all its tiles.
bool marks_has(Studio *studio, const TileKind *kind) {
    if (kind->terrain && kind->terrain->is_assembled)
        kind = map_kind(studio_map(studio), kind->terrain->tiles[0][0]);
    return kind->traits & studio->mark->trait;
}

void marks_toggle(Studio *studio, const TileKind *first, const TileKind **tiles) {
    Document *document = &studio->document;
    const char *value = marks_has(studio, first) ? "false" : "true";
    for (ptrdiff_t i = 0; i < arrlen(tiles); i++)
        edit_property(document, edit_tile(document, tiles[i]), studio->mark->word, "bool", value);
    session_commit(studio);
}
