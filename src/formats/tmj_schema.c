#include "formats/tmj.h"

#include "base/memory.h"
#include "base/string.h"

// clang-format off
#define STRING(key) {#key, AS_STRING}
#define NUMBER(key) {#key, AS_NUMBER}
#define BOOLEAN(key) {#key, AS_BOOLEAN}
#define CHILD(key) {#key, AS_CHILD}
#define NAME {"name", AS_STRING, ""}
#define PROPERTIES {"properties", AS_CHILDREN, nullptr, "properties", "property"}

#define IMAGE(fallback) \
    {"image", AS_IMAGE, fallback, "image", "source"}, \
    {"transparentcolor", AS_STRING, nullptr, "image", "trans"}, \
    {"imagewidth", AS_NUMBER, nullptr, "image", "width"}, \
    {"imageheight", AS_NUMBER, nullptr, "image", "height"}

#define LAYER \
    NUMBER(id), NAME, STRING(class), {"x", AS_NUMBER, "0"}, {"y", AS_NUMBER, "0"}, NUMBER(width), \
    NUMBER(height), BOOLEAN(visible), NUMBER(opacity), BOOLEAN(locked), STRING(tintcolor), \
    STRING(mode), NUMBER(offsetx), NUMBER(offsety), NUMBER(parallaxx), NUMBER(parallaxy), PROPERTIES

#define FIELDS(...) (const Field[]){__VA_ARGS__, {}}

static const Field wang_colour[] = {
    NAME, STRING(class), STRING(color), NUMBER(tile), NUMBER(probability), PROPERTIES, {}};
static const Field property[] = {
    NAME, {"type", AS_STRING, "string"}, STRING(propertytype), {"value", AS_VALUE}, {}};

static const Schema schemas[] = {
    {"property", property},
    {"item", property + 1},
    {"object", FIELDS(
        NUMBER(id), STRING(template), NAME, {"type", AS_STRING, ""}, STRING(class), NUMBER(gid),
        NUMBER(x), NUMBER(y), {"width", AS_NUMBER, "0"}, {"height", AS_NUMBER, "0"},
        {"rotation", AS_NUMBER, "0"}, NUMBER(opacity), {"visible", AS_BOOLEAN, "1"}, PROPERTIES,
        {"ellipse", AS_PRESENCE}, {"capsule", AS_PRESENCE}, {"point", AS_PRESENCE},
        {"polygon", AS_POINTS, nullptr, "polygon", "points"},
        {"polyline", AS_POINTS, nullptr, "polyline", "points"}, CHILD(text))},
    {"text", FIELDS(
        STRING(fontfamily), NUMBER(pixelsize), BOOLEAN(wrap), STRING(color), BOOLEAN(bold),
        BOOLEAN(italic), BOOLEAN(underline), BOOLEAN(strikeout), BOOLEAN(kerning), STRING(halign),
        STRING(valign), {"text", AS_TEXT})},

    {"map", FIELDS(
        STRING(version), STRING(tiledversion), STRING(class), STRING(orientation),
        STRING(renderorder), NUMBER(compressionlevel), NUMBER(width), NUMBER(height),
        NUMBER(tilewidth), NUMBER(tileheight), BOOLEAN(infinite), NUMBER(hexsidelength),
        STRING(staggeraxis), STRING(staggerindex), NUMBER(parallaxoriginx), NUMBER(parallaxoriginy),
        STRING(backgroundcolor), NUMBER(nextlayerid), NUMBER(nextobjectid), CHILD(editorsettings),
        PROPERTIES, {"tilesets", AS_CHILDREN, "", nullptr, "tileset"}, {"layers", AS_LAYERS}), "map"},
    {"editorsettings", FIELDS(CHILD(chunksize), CHILD(export))},
    {"chunksize", FIELDS(NUMBER(width), NUMBER(height))},
    {"export", FIELDS(STRING(target), STRING(format))},
    {"template", FIELDS(CHILD(tileset), CHILD(object)), "template"},

    {"layer", FIELDS(
        LAYER, NUMBER(startx), NUMBER(starty), {"encoding", AS_STRING, nullptr, "data"},
        {"compression", AS_STRING, nullptr, "data"}, {"data", AS_CELLS, nullptr, "data"},
        {"chunks", AS_CHILDREN, nullptr, "data", "chunk"}), "tilelayer"},
    {"chunk", FIELDS(NUMBER(x), NUMBER(y), NUMBER(width), NUMBER(height), {"data", AS_CELLS})},
    {"objectgroup", FIELDS(
        LAYER, STRING(color), {"draworder", AS_STRING, "topdown"},
        {"objects", AS_CHILDREN, "", nullptr, "object"}), "objectgroup"},
    {"imagelayer", FIELDS(LAYER, BOOLEAN(repeatx), BOOLEAN(repeaty), IMAGE("")), "imagelayer"},
    {"group", FIELDS(LAYER, {"layers", AS_LAYERS}), "group"},

    {"tileset", FIELDS(
        NUMBER(firstgid), STRING(source), STRING(version), STRING(tiledversion), NAME,
        STRING(class), NUMBER(tilewidth), NUMBER(tileheight), {"spacing", AS_NUMBER, "0"},
        {"margin", AS_NUMBER, "0"}, NUMBER(tilecount), NUMBER(columns), STRING(backgroundcolor),
        STRING(objectalignment), STRING(tilerendersize), STRING(fillmode), CHILD(editorsettings),
        CHILD(tileoffset), CHILD(grid), CHILD(transformations), PROPERTIES, IMAGE(nullptr),
        {"terrains", AS_CHILDREN, nullptr, "terraintypes", "terrain"},
        {"tiles", AS_CHILDREN, nullptr, nullptr, "tile"},
        {"wangsets", AS_CHILDREN, nullptr, "wangsets", "wangset"}), "tileset"},
    {"tileoffset", FIELDS(NUMBER(x), NUMBER(y))},
    {"grid", FIELDS(STRING(orientation), NUMBER(width), NUMBER(height))},
    {"transformations", FIELDS(
        BOOLEAN(hflip), BOOLEAN(vflip), BOOLEAN(rotate), BOOLEAN(preferuntransformed))},
    {"terrain", FIELDS(NAME, NUMBER(tile), PROPERTIES)},
    {"tile", FIELDS(
        NUMBER(id), STRING(type), STRING(class), {"terrain", AS_NUMBERS}, NUMBER(probability),
        NUMBER(x), NUMBER(y), NUMBER(width), NUMBER(height), PROPERTIES, IMAGE(nullptr),
        CHILD(objectgroup), {"animation", AS_CHILDREN, nullptr, "animation", "frame"})},
    {"frame", FIELDS(NUMBER(tileid), NUMBER(duration))},
    {"wangset", FIELDS(
        NAME, STRING(class), STRING(type), NUMBER(tile),
        {"colors", AS_CHILDREN, "", nullptr, "wangcolor"},
        {"edgecolors", AS_CHILDREN, nullptr, nullptr, "wangedgecolor"},
        {"cornercolors", AS_CHILDREN, nullptr, nullptr, "wangcornercolor"},
        {"wangtiles", AS_CHILDREN, "", nullptr, "wangtile"}, PROPERTIES)},
    {"wangcolor", wang_colour},
    {"wangedgecolor", wang_colour},
    {"wangcornercolor", wang_colour},
    {"wangtile", FIELDS(
        NUMBER(tileid), {"wangid", AS_NUMBERS}, BOOLEAN(hflip), BOOLEAN(vflip), BOOLEAN(dflip))},
};
// clang-format on

const Schema *schema_for_element(const char *element) {
    for (int i = 0; i < COUNT(schemas); i++)
        if (string_is(schemas[i].element, element)) return &schemas[i];
    return nullptr;
}

const Schema *schema_for_type(const char *type) {
    for (int i = 0; type && i < COUNT(schemas); i++)
        if (string_is(schemas[i].type, type)) return &schemas[i];
    return nullptr;
}
