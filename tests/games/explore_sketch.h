// Islands from rows of letters, in Explore's own tiles.
#pragma once

#include "games/explore/explore.h"
#include "games/explore/plot.h"
#include "support/check.h"
#include "support/maps.h"
#include "support/playing.h"

#include <string.h>

typedef struct {
    const char *rows; // each ends with a newline
    const char *properties, *objects;
    int cell; // its side in pixels, if not 32
} IslandSketch;

#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"

// A tile for each of the four layers.
static inline const int *sketch_tiles(char letter) {
    static const int legend[128][4] = {
        ['.'] = {GRASS},
        [':'] = {SAND},
        ['~'] = {SHALLOWS},
        ['='] = {GRASS, ROAD},
        ['r'] = {GRASS, RIVER},
        ['b'] = {GRASS, BRIDGE_ACROSS},
        ['M'] = {GRASS, MOUNTAIN},
        ['t'] = {GRASS, TREE},
        ['#'] = {GRASS, HOUSE_WALL},
        ['D'] = {GRASS, DOOR},
        ['H'] = {GRASS, HOUSE_WALL, 0, TILED_ROOF},
        ['_'] = {GRASS, PLANKS, 0, TILED_ROOF},
        ['S'] = {GRASS, 0, START},
        ['T'] = {GRASS, 0, TREASURE},
        ['B'] = {SHALLOWS, 0, BOAT},
        ['C'] = {GRASS, PLANKS, COMPASS, TILED_ROOF},
        ['K'] = {SAND, 0, KEY},
        ['c'] = {GRASS, 0, CHEST},
        ['V'] = {GRASS, 0, FIRST_VILLAGER},
    };
    return legend[(int)letter];
}

// The layers have names of their own, since only their properties should matter.
static inline void sketch_write(Buffer *text, IslandSketch sketch) {
    static const char *const marks[] = {PROPERTY("blend", "true"), "", "",
                                        PROPERTY("roof", "true")};
    int width = (int)strcspn(sketch.rows, "\n");
    int cell = sketch.cell ? sketch.cell : FIGURE_SIZE;
    buffer_print(text,
                 "<map orientation='orthogonal' width='%d' height='%d' tilewidth='%d' "
                 "tileheight='%d'><properties>%s</properties>"
                 "<tileset firstgid='1' source='ground.tsx'/>"
                 "<tileset firstgid='25' source='rivers.tsx'/>"
                 "<tileset firstgid='49' source='shapes.tsx'/>"
                 "<tileset firstgid='137' source='things.tsx'/>"
                 "<tileset firstgid='161' source='roofs.tsx'/><objectgroup>%s</objectgroup>",
                 width, (int)strlen(sketch.rows) / (width + 1), cell, cell,
                 sketch.properties ? sketch.properties : "", sketch.objects ? sketch.objects : "");
    for (int layer = 0; layer < COUNT(marks); layer++) {
        buffer_print(text, "<layer name='%d'><properties>%s</properties><data encoding='csv'>",
                     layer, marks[layer]);
        for (const char *letter = sketch.rows; *letter; letter++)
            if (*letter != '\n') buffer_print(text, "%d,", sketch_tiles(*letter)[layer]);
        buffer_add_text(text, "</data></layer>");
    }
    buffer_add_text(text, "</map>");
}

static inline bool island_try_text(Run *run, const char *text, Error *error) {
    Bundle files = bundle_new();
    bundle_add_assets(&files, explore_assets);
    files_put(&files, "map.tmx", "%s", text);
    Map map;
    if (!map_open(&map, &files.source, "map.tmx", error)) fail_msg("%s", error->message);
    bundle_free(&files);
    return run_start_on(run, launch_default(&explore_game), map, error);
}

static inline bool island_try(Run *run, IslandSketch sketch, Error *error) {
    Buffer text = {};
    sketch_write(&text, sketch);
    bool started = island_try_text(run, text.bytes, error);
    buffer_free(&text);
    return started;
}

static inline Run island_play(IslandSketch sketch) {
    Run run;
    Error error = {};
    if (!island_try(&run, sketch, &error)) fail_msg("%s", error.message);
    return run;
}

// Taps each of the buttons, by their letters in a trace, and lets each step finish.
static inline void tap(Run *run, const char *letters) {
    for (; *letters && !run_is_over(run); letters++) {
        hold_for(run, 1U << (strchr(BUTTON_LETTERS, *letters) - BUTTON_LETTERS), 1);
        if (!run_is_over(run)) hold_for(run, 0, LIFT_TICKS + 1);
    }
}

#define check_cell(run, x, y) (check_int(figure(run, "x"), x), check_int(figure(run, "y"), y))
#define speech_of(run) explore_speech((run)->state, &(run)->level)

static inline void check_says(const Run *run, const char *part) {
    Speech speech = speech_of(run);
    check_contains(speech.words, part);
}

static inline bool bot_wins(Run *run) {
    Solver *solver = nullptr;
    bool wins = replay(run, solve(&solver, run, 0));
    solver_free(solver);
    return wins;
}
