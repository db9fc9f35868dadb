// Grows a wood from a seed, on the two empty layers of random.tmx: first the ground, then what
// stands on it, and last what lives there, only where the hero can get to.
#include "games/forest/state.h"

#include "base/hash.h"
#include "base/memory.h"
#include "map/fields.h"

enum { SIDE = 36, CORNERS = SIDE + 1, GROUND_LAYER = 1, THINGS_LAYER };
enum { GLADES = 5, PONDS = 4, FERN_PATCHES = 14, MUSHROOMS = 9, POISONS = 6, MONSTERS = 8 };
// In cells.
enum { MUSHROOM_SPACING = 7, MONSTER_SPACING = 5, SAFE_START = 10 };
enum { TRIES = 400, PATIENCE = 150000 };

// Each has sixteen tiles in woods.tsx, by which of their corners it covers.
typedef enum { GRASS = -1, PATH, GLADE, WATER } Material;

// The ids that the map's tilesets give.
// clang-format off
enum {
    TILE_GROUND = 1, TILE_TUFTS = 49, TILE_PEBBLE = 51, TILE_DAISIES, TILE_LILY, TILE_RIPPLE,
    TILE_ROCK = 57, TILE_LOG = 61, TILE_FERN = 65, TILE_REEDS = 68, TILE_FLOWERS, TILE_START,
    TILE_MONSTER, TILE_SLEEPER, TILE_TREE,
    TILE_HEALING = 77, TILE_HASTE, TILE_VEIL, TILE_POISON = 81,
};
// clang-format on

typedef struct {
    Random random;
    uint32_t seed;
    const Cells *ground, *things;
    Material corners[CORNERS][CORNERS];
    uint8_t blocked[SIDE * SIDE];
    uint16_t steps[SIDE * SIDE]; // from the start
    ivec2s start;
} Plot;

static ivec2s any_cell(Plot *plot, int margin) {
    int x = random_int(&plot->random, margin, SIDE - 1 - margin);
    return iv2(x, random_int(&plot->random, margin, SIDE - 1 - margin));
}

static int distance2(ivec2s a, ivec2s b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

// No tile shows two materials, so a corner beside another one stays grass.
static void paint(Plot *plot, ivec2s at, Material material) {
    if (!rect_contains((Rect){2, 2, CORNERS - 4, CORNERS - 4}, at)) return;
    for (int i = 0; i < 9; i++) {
        Material near = plot->corners[at.y + i / 3 - 1][at.x + i % 3 - 1];
        if (near != GRASS && near != material) return;
    }
    plot->corners[at.y][at.x] = material;
}

static void paint_blob(Plot *plot, ivec2s at, int discs, Material material) {
    for (; discs; discs--) {
        for (int i = 0; i < 25; i++)
            if (distance2(iv2(i % 5, i / 5), iv2(2, 2)) <= (material == WATER ? 2 : 5))
                paint(plot, iv2(at.x + i % 5 - 2, at.y + i / 5 - 2), material);
        at.x += random_int(&plot->random, -2, 2);
        at.y += random_int(&plot->random, -2, 2);
    }
}

static void paint_path(Plot *plot, ivec2s at, ivec2s to) {
    for (int axis = 0; distance2(at, to); paint(plot, at, PATH)) {
        if (at.raw[axis] == to.raw[axis] || random_percent(&plot->random, 22)) axis = !axis;
        at.raw[axis] += (to.raw[axis] > at.raw[axis]) - (to.raw[axis] < at.raw[axis]);
    }
}

static void shape_ground(Plot *plot) {
    ivec2s glades[GLADES];
    for (int i = 0; i < CORNERS * CORNERS; i++)
        plot->corners[i / CORNERS][i % CORNERS] = GRASS;
    for (int i = 0; i < GLADES; i++) {
        glades[i] = any_cell(plot, 5);
        for (int tries = 0; tries < TRIES && i && distance2(glades[i], glades[i - 1]) < 200;
             tries++)
            glades[i] = any_cell(plot, 5);
        paint_blob(plot, glades[i], 2, GLADE);
    }
    for (int i = 1; i < GLADES; i++)
        paint_path(plot, glades[i - 1], glades[i]);
    for (int i = 0; i < PONDS; i++)
        paint_blob(plot, any_cell(plot, 4), 3, WATER);
    plot->start = glades[0];
}

static Tile ground_tile(const Plot *plot, int x, int y) {
    const Material corners[] = {plot->corners[y][x], plot->corners[y][x + 1],
                                plot->corners[y + 1][x + 1], plot->corners[y + 1][x]};
    Material material = GRASS;
    Tile mask = 0;
    for (int i = 0; i < 4; i++)
        if (corners[i] != GRASS) {
            material = corners[i];
            mask |= 1U << i;
        }
    uint32_t luck = hash_number(plot->seed + hash_place(x, y)) % 16;
    if (!mask) return luck < 2 ? TILE_TUFTS + luck : TILE_GROUND + luck % 3 * 16;
    if (mask == 15 && luck < 4) return TILE_PEBBLE + (Tile)material + (material == WATER && luck);
    return TILE_GROUND + 16 * (Tile)material + mask;
}

static bool is_ground(const Plot *plot, ivec2s cell, Material material) {
    for (int i = 0; i < 4; i++)
        if (plot->corners[cell.y + i / 2][cell.x + i % 2] != GRASS)
            return plot->corners[cell.y + i / 2][cell.x + i % 2] == material;
    return material == GRASS;
}

// Trees grow in stands of one kind, some thick and some thin.
static Tile growth_at(Plot *plot, ivec2s cell) {
    uint32_t stand =
        hash_number(plot->seed + hash_place((cell.x + cell.y % 2) / 5, (cell.y + cell.x % 2) / 5));
    Tile tree = TILE_TREE + stand % 4;
    int luck = random_int(&plot->random, 0, 99);
    if (!rect_contains((Rect){1, 1, SIDE - 2, SIDE - 2}, cell)) return tree;
    if (is_ground(plot, cell, GLADE)) return luck < 6 ? TILE_FLOWERS : 0;
    if (!is_ground(plot, cell, GRASS)) return 0;
    if (luck < 3) return TILE_ROCK + (Tile)luck;
    if (luck < 6) return TILE_LOG + (Tile)random_int(&plot->random, 0, 3);
    return luck < (stand >> 8 & 1 ? 32 : 13) ? tree : 0;
}

static Tile *thing_at(const Plot *plot, ivec2s cell) {
    return cells_at(plot->things, cell.x, cell.y);
}

static void plant(Plot *plot) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        ivec2s cell = iv2(i % SIDE, i / SIDE);
        Tile thing = growth_at(plot, cell);
        *cells_at(plot->ground, cell.x, cell.y) = ground_tile(plot, cell.x, cell.y);
        *thing_at(plot, cell) = thing;
        plot->blocked[i] = is_ground(plot, cell, WATER) || (thing && thing != TILE_FLOWERS);
    }
    *thing_at(plot, plot->start) = TILE_START;
    paths_flood((PathGrid){{{SIDE, SIDE}}, plot->blocked, 1}, plot->start, iv2(-1, -1),
                plot->steps);
}

static bool is_free(const Plot *plot, ivec2s cell) {
    return plot->steps[cell.y * SIDE + cell.x] != NO_PATH && !*thing_at(plot, cell);
}

static bool has_near(const Plot *plot, ivec2s cell, int reach, Tile first, Tile last) {
    for (int y = cell.y - reach; y <= cell.y + reach; y++)
        for (int x = cell.x - reach; x <= cell.x + reach; x++) {
            Tile tile = cells_get(plot->things, x, y);
            if (tile >= first && tile <= last && distance2(cell, iv2(x, y)) <= reach * reach)
                return true;
        }
    return false;
}

// With open ground all round, it can be seen, and walked past.
static bool is_in_the_open(const Plot *plot, ivec2s cell) {
    for (int i = 0; i < 9; i++)
        if (!is_free(plot, iv2(cell.x + i % 3 - 1, cell.y + i / 3 - 1))) return false;
    return true;
}

static bool suits(const Plot *plot, ivec2s cell, Tile tile, int spacing) {
    if (tile == TILE_POISON) return is_in_the_open(plot, cell) && distance2(cell, plot->start) > 9;
    if (tile < TILE_HEALING)
        return is_in_the_open(plot, cell) &&
               distance2(cell, plot->start) >= SAFE_START * SAFE_START &&
               has_near(plot, cell, 5, TILE_HEALING, TILE_VEIL) &&
               !has_near(plot, cell, spacing, TILE_MONSTER, TILE_SLEEPER);
    return is_free(plot, cell) && is_free(plot, iv2(cell.x + 1, cell.y + 1)) &&
           distance2(cell, plot->start) > 9 &&
           !has_near(plot, cell, spacing, TILE_HEALING, TILE_VEIL);
}

// It settles for less room as the tries run out.
static void place(Plot *plot, Tile tile, int spacing) {
    for (int left = TRIES; left; left--) {
        ivec2s cell = any_cell(plot, 2);
        if (!suits(plot, cell, tile, (spacing * left + TRIES - 1) / TRIES)) continue;
        *thing_at(plot, cell) = tile;
        return;
    }
}

static void scatter_ferns(Plot *plot) {
    for (int patch = 0; patch < FERN_PATCHES; patch++) {
        ivec2s at = any_cell(plot, 3);
        for (int i = 0; i < 6; i++) {
            ivec2s cell =
                patch % 2 ? iv2(at.x + i % 3, at.y + i / 3) : iv2(at.x + i / 3, at.y + i % 3);
            if (is_free(plot, cell) && !is_ground(plot, cell, PATH))
                *thing_at(plot, cell) = TILE_FERN + (Tile)i % 2;
        }
    }
}

static void fill(Map *level, uint32_t seed) {
    static const char *const hours[] = {"morning", "noon",     "afternoon", "sunset",
                                        "dusk",    "twilight", "night"};
    static const Tile mushrooms[] = {TILE_HEALING, TILE_HASTE, TILE_HEALING, TILE_VEIL,
                                     TILE_HEALING};
    Plot plot = {random_from_seed(seed), hash_number(seed), &level->layers[GROUND_LAYER].cells,
                 &level->layers[THINGS_LAYER].cells};
    int hour = random_int(&plot.random, 0, COUNT(hours) - 1);
    property_set(&level->arena, map_root(level), "hour", hours[hour]);
    property_set(&level->arena, map_root(level), "tune", hour < 4 ? "day" : "night");
    shape_ground(&plot);
    plant(&plot);
    for (int i = 0; i < MUSHROOMS; i++)
        place(&plot, mushrooms[i % COUNT(mushrooms)], MUSHROOM_SPACING);
    for (int i = 0; i < MONSTERS; i++)
        place(&plot, i % 4 == 3 ? TILE_SLEEPER : TILE_MONSTER, MONSTER_SPACING);
    for (int i = 0; i < POISONS; i++)
        place(&plot, TILE_POISON, 0);
    scatter_ferns(&plot);
}

// Every mushroom can be walked to, so only monsters can be in the way. The nearest goes.
static bool repair(Map *level, ivec2s stuck, int) {
    Tile *things = level->layers[THINGS_LAYER].cells.tiles;
    int nearest = -1;
    for (int i = 0, least = INT32_MAX; i < SIDE * SIDE; i++) {
        int distance = distance2(iv2(i % SIDE, i / SIDE), stuck);
        if ((things[i] != TILE_MONSTER && things[i] != TILE_SLEEPER) || distance >= least) continue;
        least = distance;
        nearest = i;
    }
    if (nearest >= 0) things[nearest] = 0;
    return nearest >= 0;
}

const Maker forest_maker = {"RANDOM WOOD", fill, repair, .patience = PATIENCE};
