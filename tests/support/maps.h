// Maps from text, in bundles that already hold the platformer's tiles.tsx and tiles.png.
#pragma once

#include "formats/bundle.h"
#include "formats/open.h"
#include "play/run.h"

// The start of a map of 16-pixel cells, with `more` attributes, that uses tiles.tsx.
#define TMX(width, height, more)                                                            \
    "<map orientation='orthogonal' width='" #width "' height='" #height "' tilewidth='16' " \
    "tileheight='16' " more ">\n<tileset firstgid='1' source='tiles.tsx'/>\n"
#define CLASSIC_RULES "<properties><property name='rules' value='classic'/></properties>\n"
#define CSV(cells) "<layer name='L'><data encoding='csv'>" cells "</data></layer>\n"

// Ids in that tileset.
enum { WALL = 1, PLANT = 49, SLOPE_UP = 57, SLOPE_DOWN, GENTLE_UP = 61, SPIKES = 65 };

Bundle files_new();
[[gnu::format(printf, 3, 4)]] void files_put(Bundle *files, const char *path, const char *format,
                                             ...);
void files_copy(Bundle *files, const char *from, const char *to);

// These fail the test if the map does not open. Its art is loaded.
Map open_from(const Bundle *files, const char *path);
Map open_text(const char *text);
Map blank_map(int width, int height, const char *attributes);
Run play_text(const char *game, const char *text);

// Fails the test unless the map, at "map.tmx", is refused with `message` as part of the reason.
void check_refusal_from(const Bundle *files, ErrorKind kind, const char *message);
void check_refusal(const char *text, ErrorKind kind, const char *message);
void check_contains(const char *text, const char *part);

// The caller frees these.
Buffer save_as(const Map *map, bool as_json);
Buffer encode_png(const Image *image);
Image picture_of(const Map *map, MapLook look, Rect area);
