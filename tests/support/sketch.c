#include "support/sketch.h"

#include "games/platformer/platformer.h"
#include "map/autotile.h"
#include "map/breakage.h"
#include "support/check.h"
#include "support/maps.h"
#include "support/playing.h"

#include <string.h>

enum { ICE = 100 };

Tile sketch_tile(char letter) {
    static const Tile tiles[128] = {['#'] = 1,  ['/'] = 6,  ['a'] = 7,  ['b'] = 8,
                                    ['`'] = 14, ['c'] = 15, ['d'] = 16, ['-'] = 23,
                                    ['x'] = 25, ['^'] = 30, ['='] = ICE};
    return tiles[(int)letter];
}

static void write_cells(Buffer *text, const char *rows) {
    buffer_add_text(text, "<layer name='Ground'><data encoding='csv'>");
    for (; *rows; rows++)
        if (*rows != '\n') buffer_print(text, "%u,", sketch_tile(*rows));
    buffer_add_text(text, "</data></layer>\n");
}

static void write_objects(Buffer *text, const char *rows, int width, int cell) {
    static const char *const types[128] = {['S'] = "start", ['G'] = "goal",   ['C'] = "checkpoint",
                                           ['o'] = "coin",  ['B'] = "beetle", ['U'] = "urchin",
                                           ['V'] = "bat",   ['J'] = "spring"};
    for (int i = 0; rows[i]; i++)
        if (types[(int)rows[i]])
            buffer_print(text, "<object type='%s' x='%d' y='%d'><point/></object>",
                         types[(int)rows[i]], i % (width + 1) * cell + cell / 2,
                         (i / (width + 1) + 1) * cell);
}

static const char *or_nothing(const char *text) {
    return text ? text : "";
}

static Map open_sketch(Sketch sketch) {
    int width = (int)strcspn(sketch.rows, "\n");
    int cell = sketch.cell ? sketch.cell : ART_CELL;
    Buffer text = {};
    buffer_print(&text, "<map width='%d' height='%d' tilewidth='%d' tileheight='%d'>\n", width,
                 (int)strlen(sketch.rows) / (width + 1), cell, cell);
    buffer_print(&text, PROPERTIES("%s%s") "\n", or_nothing(sketch.settings),
                 sketch.is_classic ? PROPERTY("rules", "classic") : "");
    buffer_print(&text,
                 "<tileset firstgid='1' source='meadow.tsx'/><tileset firstgid='%d' "
                 "class='slippery' tilewidth='16' tileheight='16'><image source='tiles.png'/>"
                 "</tileset>%s",
                 ICE, or_nothing(sketch.behind));
    write_cells(&text, sketch.rows);
    buffer_add_text(&text, "<objectgroup>");
    write_objects(&text, sketch.rows, width, cell);
    buffer_print(&text, "%s</objectgroup>%s</map>", or_nothing(sketch.objects),
                 or_nothing(sketch.in_front));

    Bundle files = bundle_new();
    bundle_add_assets(&files, platformer_assets);
    files_put(&files, "map.tmx", "%s", text.bytes);
    Map map;
    Error error;
    if (!map_open(&map, &files.source, "map.tmx", &error)) fail_msg("%s", error.message);
    bundle_free(&files);
    buffer_free(&text);
    return map;
}

Map sketch_map(const char *rows) {
    Map map = open_sketch((Sketch){rows});
    Error error = {};
    if (!map_dress(&map, &error)) fail_msg("%s", error.message);
    autotile_map(&map);
    breakage_index(&map);
    return map;
}

bool sketch_start(Run *run, Sketch sketch, Error *error) {
    return run_start_on(run, launch_default(&platformer_game), open_sketch(sketch), error);
}

Run sketch_play(Sketch sketch) {
    Run run;
    Error error;
    if (!sketch_start(&run, sketch, &error)) fail_msg("%s", error.message);
    hold_for(&run, 0, 1);
    return run;
}

void put_feet(Run *run, float x, float y) {
    Hero *hero = hero_of(run);
    ivec2s size = hero->body.size;
    *hero = (Hero){{v2(x - (float)size.x / 2, y - (float)size.y), size}, .facing = hero->facing};
}

Rect box_of(const Run *run, ActorKind kind) {
    const Stage *stage = stage_of(&run->level);
    assert_true(stage->counts[kind] > 0);
    const Actor *actor = stage->actors;
    while (actor->kind != kind)
        actor++;
    return actor_box(actor, ((const Platformer *)run->state)->clock);
}
