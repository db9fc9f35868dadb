// How large a map may be. Each is checked before the memory for it is taken.
#pragma once

enum {
    MAX_MAP_SIDE = 32768,    // cells, and how far from (0, 0) an infinite map may reach
    MAX_CELLS = 1 << 27,     // in all layers together
    MAX_CELL_SIDE = 4096,    // pixels
    MAX_LAYERS = 1024,       // groups included
    MAX_NESTING = 64,        // groups in groups, or templates made from templates
    MAX_TILES = 1 << 20,     // in all tilesets together
    MAX_TILE_ID = 1 << 22,   // in a cell
    MAX_PIXELS = 1 << 27,    // in all images together, and again in all that is cut from them
    MAX_TEMPLATES = 64,      // of autotiles
    MAX_TEMPLATE_SIDE = 256, // pixels, of a template's tile or one with transitions
    MAX_LAYER_TERRAINS = 16, // Wang sets that re-tile one layer
    MAX_JOINS = 3,           // terrains that one tile joins
    MAX_BLENDED = 256,       // terrains with transitions
    MAX_CYCLE_COLOURS = 16,  // in one rotation
    MAX_CYCLED = 1 << 22,    // pixels that rotate
    MAX_PLACE = 100000000,   // pixels from (0, 0), for an object or an offset
    MAX_FILES = 4096,        // that one map names, and tilesets in it
    MAX_TOTAL_MB = 256,      // of those files together, unpacked
    MAX_PARTS = 1 << 22,     // XML elements and attributes, or JSON values; cells do not count
    MAX_ELEMENT_DEPTH = 128, // of any XML, known or not
};

// A link opens at a click, so its map may have only this fraction of the cells, tiles, pixels and
// parts.
enum { LINK_THRIFT = 64 };

static inline int map_limit(int limit, bool is_from_link) {
    return is_from_link ? limit / LINK_THRIFT : limit;
}
