// The one model of a level. Its files are kept as trees of nodes, and the rest of this header is
// what they mean, ready to draw and to play. formats/open.h makes one.
#pragma once

#include "base/affine.h"
#include "gfx/sprite.h"
#include "map/limits.h"
#include "map/node.h"

// Tiled's global tile id: zero for none, with the flips in its top bits.
typedef uint32_t Tile;

#define TILE_FLIP_X 0x80000000U
#define TILE_FLIP_Y 0x40000000U
#define TILE_FLIP_DIAGONAL 0x20000000U // on a hexagonal map, a turn of 60 degrees
#define TILE_TURN_120 0x10000000U      // only on a hexagonal map
#define TILE_ID 0x0fffffffU

// What a tile's class and properties, or its tileset's or its layer's, make of it.
enum {
    TRAIT_SOLID = 1,
    TRAIT_HAZARD = 2,
    TRAIT_SLOPE = 4,
    TRAIT_ONE_WAY = 8, // only its top stops anything
    TRAIT_BREAKABLE = 16,
    TRAIT_SLIPPERY = 32,
};
enum { TRAITS_BLOCKING = TRAIT_SOLID | TRAIT_SLOPE };

// A part of an image. Its sprite is empty until map_load_art().
typedef struct {
    MapFile *file;
    Rect area;
    Colour transparent; // or zero
    Sprite sprite;
} Artwork;

typedef struct {
    const struct TileKind *kind;
    int64_t ends_at; // milliseconds into the animation
} TileFrame;

typedef struct TileKind {
    Artwork art;
    const struct Tileset *tileset;
    const Node *node; // or nullptr if the tileset says nothing of it
    int id;           // within the tileset
    int traits;
    int denied;  // traits that it does not take from its layer
    vec2s slope; // its height at the left and the right, where 1 is the whole tile
    const TileFrame *frames;
    int frame_count;
    bool is_plain; // it is not animated, and its picture is the size of a cell
    // The rest is from map_dress(). First, the terrain that it is part of, and those that only
    // treat it as such.
    const struct Terrain *terrain, *joins[MAX_JOINS];
    const struct Overlay *overlay; // see mould.h
    const struct Cycle *cycle;     // see cycle.h
    Colour colour;                 // the mean of what it shows
    uint8_t coverage;              // how much of its picture that is, up to 255
} TileKind;

typedef struct Tileset {
    const Node *node;
    Tile first;      // the id of its tile 0 in a cell, or zero if only a template has it
    TileKind *tiles; // in order of id
    int count;
    ivec2s offset;
    vec2s anchor;   // the point of a tile object that is at its position, from (0, 0) to (1, 1)
    bool fits_cell; // tiles are drawn at the size of a cell
    bool keeps_aspect;
} Tileset;

typedef enum {
    OBJECT_RECTANGLE,
    OBJECT_ELLIPSE,
    OBJECT_CAPSULE,
    OBJECT_POINT,
    OBJECT_POLYGON,
    OBJECT_POLYLINE,
    OBJECT_TEXT,
} ObjectShape;

// An object, with all that it takes from its template and its tile.
typedef struct MapObject {
    const Node *node;
    const struct MapObject *template;
    const char *name;
    const char *type; // its class
    ObjectShape shape;
    Point position, size; // as Tiled counts them
    double rotation, opacity;
    bool visible;
    const TileKind *tile; // or nullptr
    Tile flips;
    const Point *points; // of a polygon or polyline
    int point_count;
    Point least, most; // of its points
    const Node *text;
    Box box;     // round it as it is drawn, in the map's pixels
    Point shift; // its layer's offset
} MapObject;

typedef struct Cells {
    Rect area;
    Tile *tiles;           // row after row
    uint64_t hash_as_read; // so that saving can tell whether they have changed
} Cells;

typedef enum { LAYER_TILES, LAYER_OBJECTS, LAYER_IMAGE } LayerKind;

// Groups are not layers here: each layer has taken on the settings of the groups round it.
typedef struct {
    LayerKind kind;
    const Node *node;
    bool visible;
    Colour tint; // with the opacity
    Point offset, parallax;

    Cells cells;
    int traits;      // of every tile on it
    bool is_scenery; // it is offset or has parallax, so nothing collides with it
    // From map_dress(): the Wang sets that it is re-tiled by, and its own look.
    const struct Terrain *terrains[MAX_LAYER_TERRAINS];
    bool blends, has_minimap_colour;
    Colour minimap_colour;
    // Where its breakable cells are in `cells`, in order, and how many the layers before it have.
    const int32_t *breakables;
    int breakable_count, breakables_before;

    const MapObject **objects; // in the order of drawing
    int object_count;

    Artwork image;
    bool repeats_x, repeats_y;
} Layer;

typedef enum { ORTHOGONAL, ISOMETRIC, STAGGERED, HEXAGONAL } Orientation;

// How cells lie on the screen.
typedef struct {
    Orientation orientation;
    ivec2s cell;             // its size in pixels
    bool leftwards, upwards; // the order of drawing an orthogonal map
    bool staggers_x, staggers_even;
    int hex_side;
    int origin_x; // of the top corner of an isometric map's cell (0, 0)
} Grid;

typedef struct {
    Arena arena;                   // for its files, which last as long as it does
    Arena tile_arena, layer_arena; // for what they mean, which may be worked out again
    MapFile **files;               // the map's own is first
    int file_count;
    bool is_from_link; // see limits.h

    Grid grid;
    Rect area; // in cells; for an infinite map, the blocks of 16x16 that hold a tile
    bool infinite;
    Colour background; // or zero
    Point parallax_origin;

    Tileset **tilesets; // those of templates too
    int tileset_count;
    const TileKind **kinds; // by the id in a cell; nullptr where there is none
    Tile kind_count;
    Rect reach;               // round all that any tile may cover, from the foot of its cell
    bool has_slopes;          // in any tileset
    struct Terrain *terrains; // a list of those in use
    struct Cycle *cycles;     // a list

    Layer *layers; // back to front
    int layer_count;
    MapObject *objects; // of every layer, in the file's order
    int object_count;

    const void *notes; // what its game has worked out from it, in its arena
} Map;

// Works out the rest of a map from its files. `error` must be clear.
bool map_interpret(Map *map, Error *error);

// Works out the layers and objects again, after a change to their nodes. It trusts the cells.
bool map_interpret_layers(Map *map, Error *error);
// Drops all that has been worked out, so that it can be interpreted afresh.
void map_forget(Map *map);

// Decodes the images and cuts the sprites, which is enough to draw it as Tiled does. What has
// been cut is kept.
bool map_load_art(Map *map, Error *error);

// Loads the art, and adds what Tiled lacks: terrains, transitions, moving water and tiles' colours.
// No cell is changed.
bool map_dress(Map *map, Error *error);
// The part of that which follows map_interpret_layers().
bool map_dress_layers(Map *map, Error *error);

// Whether a dressed map has only finite, orthogonal layers of tiles and objects with Tiled's usual
// settings, and none of the rarer things that dress.c lists.
bool map_is_simple(const Map *map);

void map_free(Map *map);

static inline Node *map_root(const Map *map) {
    return map->files[0]->root;
}

// nullptr for no tile.
static inline const TileKind *map_kind(const Map *map, Tile tile) {
    return (tile & TILE_ID) < map->kind_count ? map->kinds[tile & TILE_ID] : nullptr;
}

// By its id within the tileset, or nullptr.
const TileKind *tileset_find(const Tileset *tileset, int64_t id);

// What a cell of a file holds to show it. One that is assembled gives its template's first tile.
static inline Tile tile_id_of(const TileKind *kind) {
    return kind->tileset->first + (Tile)kind->id;
}

// The cell must be within the area.
static inline Tile *cells_at(const Cells *cells, int x, int y) {
    return &cells->tiles[(ptrdiff_t)(y - cells->area.y) * cells->area.width + (x - cells->area.x)];
}

// Beyond the area there is no tile.
static inline Tile cells_get(const Cells *cells, int x, int y) {
    return rect_contains(cells->area, iv2(x, y)) ? *cells_at(cells, x, y) : 0;
}

// The traits of a tile on a layer.
static inline int layer_traits(const Map *map, const Layer *layer, Tile tile) {
    const TileKind *kind = layer->is_scenery ? nullptr : map_kind(map, tile);
    if (!kind) return 0;
    return kind->traits ? kind->traits : layer->traits & ~kind->denied;
}

// Whether some of a box lies under a slope's surface or, for any other tile, within the bounds of
// what it shows. The cell is from (0, 0) to (1, 1).
bool tile_meets(const Map *map, Tile tile, Box box);

// Where a point of a polygon or polyline is, in an orthogonal map's pixels.
vec2s object_point(const MapObject *object, int index);

// Moves an object in an orthogonal map, and in its file.
void object_move(Map *map, MapObject *object, ivec2s by);

// Whether that is its class or, if it has none, its name, in any letter case.
bool object_is(const MapObject *object, const char *type);

// Looks in the object, then its template, then its tile.
const Node *object_property(const MapObject *object, const char *name);

// The first object of a type after `previous`, or from the start if that is nullptr.
const MapObject *map_next_object(const Map *map, const char *type, const MapObject *previous);
