// The parts of the engine that a page can do without.
//
// A program has them all, unless its assets are baked (host/bake.c), which works out those
// that its games need. The linker sees that constant, and drops whatever HAS() rules out.
#pragma once

enum {
    PART_READERS = 1,   // users' maps, zips and level sets, and so links to levels and the studio
    PART_DECODERS = 2,  // of image files
    PART_RICH_MAPS = 4, // all that map_is_simple() excludes
    PART_MENUS = 8,     // the launcher, and those of campaigns, seeds and high scores
    PART_MUSIC = 16,
    // For games with `has_ghost`, `bookmark`, `locate`, options, and an action of all directions.
    PART_GHOSTS = 32,
    PART_BOOKMARKS = 64,
    PART_POINTER = 128,
    PART_OPTIONS = 256,
    PART_ROAMING = 512,
    PART_REALS = 1024, // floating-point numbers in formatted text
    PART_TINTS = 2048, // canvas_tint()
    PART_DEBUG = 4096, // the overlay on F3
};

extern const unsigned baldosa_parts;

#define HAS(part) ((baldosa_parts & PART_##part) != 0)
