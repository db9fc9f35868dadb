// Isometric woods drawn in text, a letter to a cell and a line to a row. Right goes along a row,
// and Down to the next.
//
//     T  tree     ~  water     m  healing     p  poison     M  monster, which paces
//     R  rock     f  fern      h  haste       S  start      Y  sentry, facing along its row
//     L  log      .  grass     v  veil                      Z  sleeper
#pragma once

#include "app/product.h"
#include "games/forest/state.h"
#include "play/address.h"
#include "support/check.h"
#include "support/maps.h"
#include "support/playing.h"

#include <stdio.h>
#include <string.h>

enum { CELL = 48 }; // in units, unless the sketch says otherwise

typedef struct {
    const char *rows;
    const char *options; // as in an address
    const char *hour;
    const char *objects; // Tiled counts a cell as 24 by 24
    const char *more;    // tilesets and layers
    int cell_height;     // in pixels; zero means 24
} WoodSketch;

static inline int wood_tile(char letter) {
    static const char letters[] = "RLfSMZTmhvp";
    static const int tiles[] = {57, 61, 65, 70, 71, 72, 73, 77, 78, 79, 81};
    const char *found = strchr(letters, letter);
    return found ? tiles[found - letters] : 0;
}

static inline void write_wood_layer(Buffer *text, const char *rows, bool is_ground) {
    buffer_add_text(text, "<layer><data encoding='csv'>");
    for (const char *at = rows; *at; at++) {
        int ground = *at == '~' ? 48 : 1;
        if (*at != '\n')
            buffer_print(text, "%s%d", at == rows ? "" : ",", is_ground ? ground : wood_tile(*at));
    }
    buffer_add_text(text, "</data></layer>\n");
}

static inline Buffer write_wood(WoodSketch sketch) {
    int width = (int)strcspn(sketch.rows, "\n");
    int height = ((int)strlen(sketch.rows) + 1) / (width + 1);
    int cell = sketch.cell_height ? sketch.cell_height : 24;
    Buffer text = {};
    buffer_print(&text,
                 "<map orientation='isometric' width='%d' height='%d' tilewidth='%d' "
                 "tileheight='%d'><properties><property name='hour' value='%s'/></properties>\n"
                 "<tileset firstgid='1' source='woods.tsx'/>"
                 "<tileset firstgid='57' source='things.tsx'/>"
                 "<tileset firstgid='73' source='woods_trees.tsx'/>"
                 "<tileset firstgid='77' source='woods_mushrooms.tsx'/>\n",
                 width, height, 2 * cell, cell, sketch.hour ? sketch.hour : "noon");
    write_wood_layer(&text, sketch.rows, true);
    write_wood_layer(&text, sketch.rows, false);
    buffer_print(&text, "%s<objectgroup>", sketch.more ? sketch.more : "");
    for (int i = 0; sketch.rows[i]; i++)
        if (sketch.rows[i] == 'Y')
            buffer_print(&text, "<object type='sentry' x='%d' y='%d'/>", i % (width + 1) * cell + 1,
                         i / (width + 1) * cell + 1);
    buffer_print(&text, "%s</objectgroup></map>", sketch.objects ? sketch.objects : "");
    return text;
}

static inline bool start_forest_map(Run *run, const char *text, const char *options, Error *error) {
    Bundle files = bundle_new();
    bundle_add_assets(&files, forest_assets);
    files_put(&files, "map.tmx", "%s", text);
    char address[128];
    snprintf(address, sizeof address, "forest%s%s", options ? "?" : "", options ? options : "");
    Launch launch;
    Map map;
    bool started = address_parse(&launch, baldosa_product.games, address, error) &&
                   map_open(&map, &files.source, "map.tmx", error) &&
                   run_start_on(run, launch, map, error);
    bundle_free(&files);
    return started;
}

static inline Run play_wood(WoodSketch sketch) {
    Buffer text = write_wood(sketch);
    Run run = {};
    Error error = {};
    if (!start_forest_map(&run, text.bytes, sketch.options, &error)) fail_msg("%s", error.message);
    buffer_free(&text);
    return run;
}

// Open grass, with the start in its first cell and a mushroom in its last. The caller frees it.
static inline Buffer meadow(int width, int height) {
    Buffer rows = {};
    for (int i = 0; i < width * height; i++)
        buffer_add_text(&rows, i % width == width - 1 ? ".\n" : ".");
    rows.bytes[0] = 'S';
    rows.bytes[rows.size - 2] = 'm';
    return rows;
}

static inline Forest *forest_of(const Run *run) {
    return run->state;
}

static inline Monster *monster_of(const Run *run) {
    return forest_of(run)->monsters;
}

// The middle of a cell, or somewhere between.
static inline vec2s at_cell(float x, float y) {
    return v2((x + 0.5F) * CELL, (y + 0.5F) * CELL);
}

static inline void stand_at(const Run *run, float x, float y) {
    forest_of(run)->hero.place = at_cell(x, y);
}

static inline bool is_near(vec2s a, vec2s b, float within) {
    return glms_vec2_distance(a, b) <= within;
}

// Returns how many ticks it took the first monster. Fails the test after half a minute.
static inline int wait_for_mood(Run *run, Buttons buttons, Mood mood) {
    int ticks = 0;
    for (; monster_of(run)->mood != (int)mood; ticks++) {
        if (ticks == 1800) fail_msg("its mood is %d, and never %d", monster_of(run)->mood, mood);
        hold_for(run, buttons, 1);
    }
    return ticks;
}

static inline int events_during(Run *run, Buttons buttons, int ticks, int kind) {
    int count = 0;
    for (int i = 0; i < ticks; i++) {
        hold_for(run, buttons, 1);
        count += count_events(run, kind);
    }
    return count;
}
