#include "scenes.h"

#include "base/containers.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/random.h"
#include "map/draw.h"

static const SceneSpec specs[] = {
    {"Three layers of 16 px tiles", 640, 360, 16, 0},
    {"Three layers of 16 px tiles", 1920, 1080, 16, 0},
    {"500 sprites of 16 px", 640, 360, 16, 500},
    {"10,000 sprites of 16 px", 640, 360, 16, 10000},
    {"10,000 sprites of 32 px", 1280, 720, 32, 10000},
    {"60 sprites of 128 px", 640, 360, 128, 60},
    {"2,000 sprites of 128 px", 1280, 720, 128, 2000},
};

static const int layer_percents[] = {100, 30, 10};

enum {
    VARIANTS = 8,  // a sheet has this many discs, then as many opaque squares
    TOP_SPEED = 3, // in pixels a frame
};

static bool is_in_disc(int x, int y, int size) {
    int across = 2 * x + 1 - size;
    int down = 2 * y + 1 - size;
    return across * across + down * down <= size * size;
}

// One row of sprites, speckled so that a picture is wrong if any pixel comes from the wrong place.
static Image make_art(int size) {
    Image image = image_new(2 * VARIANTS * size, size);
    for (int y = 0; y < size; y++)
        for (int x = 0; x < image.width; x++)
            if (x / size >= VARIANTS || is_in_disc(x % size, y, size))
                *image_at(&image, x, y) = RGB(0x010101) | hash_place(x % size, x / size * size + y);
    return image;
}

static Sheet make_sheet(int size) {
    Image art = make_art(size);
    Sheet sheet = {memory_new(2 * VARIANTS, sizeof(Sprite)), 2 * VARIANTS, VARIANTS};
    for (int i = 0; i < sheet.count; i++)
        sheet.sprites[i] = sprite_cut(&art, (Rect){i * size, 0, size, size});
    image_free(&art);
    return sheet;
}

// The ground is squares, and the layers over it are discs.
static void add_layers(Arena *arena, Node *root, Rect area) {
    Random random = random_from_seed(1);
    for (int i = 0; i < COUNT(layer_percents); i++) {
        Cells *cells = node_add(arena, root, "layer")->cells = arena_new(arena, 1, sizeof *cells);
        *cells =
            (Cells){area, arena_new(arena, (size_t)area.width * (size_t)area.height, sizeof(Tile))};
        for (int cell = 0; cell < area.width * area.height; cell++) {
            int tile = random_int(&random, 1, VARIANTS) + (i == 0 ? VARIANTS : 0);
            if (random_percent(&random, layer_percents[i])) cells->tiles[cell] = (Tile)tile;
        }
    }
}

static Node *add_with_tile_size(Arena *arena, Node *parent, const char *name, int size) {
    Node *node = node_add(arena, parent, name);
    node_set_int(arena, node, "tilewidth", size);
    node_set_int(arena, node, "tileheight", size);
    return node;
}

// Built as nodes, so that the benchmark needs no file readers.
static Map make_map(SceneSpec spec) {
    int travel = TOP_SPEED * SCENE_FRAMES + spec.size;
    Rect area = {0, 0, (spec.width + travel) / spec.size, (spec.height + travel) / spec.size};
    Map map = {.file_count = 2};
    Arena *arena = &map.arena;
    MapFile *files = arena_new(arena, 2, sizeof *files);
    arrput(map.files, &files[0]);
    arrput(map.files, &files[1]);
    Node *root = files[0].root =
        add_with_tile_size(arena, &(Node){.file = files}, "map", spec.size);
    node_set_int(arena, root, "width", area.width);
    node_set_int(arena, root, "height", area.height);
    Node *tileset = add_with_tile_size(arena, root, "tileset", spec.size);
    node_set_int(arena, tileset, "firstgid", 1);
    node_add(arena, tileset, "image")->link = &files[1];
    files[1].image = make_art(spec.size);
    add_layers(arena, root, area);
    Error error = {0};
    if (!map_interpret(&map, &error) || !map_load_art(&map, &error)) abort();
    return map;
}

static ivec2s camera_at(int frame) {
    return iv2(TOP_SPEED * frame, frame);
}

// Row by row through all the layers, which is the order that is kindest to the cache.
static DrawList list_tiles(const Scene *scene, int frame) {
    const Map *map = &scene->map;
    int size = scene->spec.size;
    ivec2s camera = camera_at(frame);
    DrawList list = {memory_new((size_t)map->area.width * (size_t)map->area.height,
                                COUNT(layer_percents) * sizeof(Draw))};
    for (int y = camera.y / size; y * size < camera.y + scene->spec.height; y++)
        for (int i = 0; i < map->layer_count; i++)
            for (int x = camera.x / size; x * size < camera.x + scene->spec.width; x++) {
                int tile = (int)cells_get(&map->layers[i].cells, x, y);
                Draw draw = {tile - 1, x * size - camera.x, y * size - camera.y};
                if (tile) list.draws[list.count++] = draw;
            }
    return list;
}

// Where a sprite's centre is along one side of the screen. It wraps round at the edges.
static int drift(Random *random, int length, int frame) {
    int start = random_int(random, 0, length - 1);
    int speed = random_int(random, 1, TOP_SPEED);
    int position = (start + speed * frame) % length;
    return random_percent(random, 50) ? position : length - 1 - position;
}

static DrawList list_sprites(SceneSpec spec, int frame) {
    Random random = random_from_seed(1);
    DrawList list = {memory_new((size_t)spec.sprites, sizeof(Draw)), spec.sprites};
    for (Draw *draw = list.draws; draw < list.draws + list.count; draw++) {
        draw->sprite = random_int(&random, 0, VARIANTS - 1);
        draw->x = drift(&random, spec.width, frame) - spec.size / 2;
        draw->y = drift(&random, spec.height, frame) - spec.size / 2;
    }
    return list;
}

int scene_count(void) {
    return COUNT(specs);
}

Scene scene_new(int index) {
    Scene scene = {specs[index], make_sheet(specs[index].size)};
    if (!scene.spec.sprites) scene.map = make_map(scene.spec);
    for (int frame = 0; frame < SCENE_FRAMES; frame++)
        scene.frames[frame] =
            scene.spec.sprites ? list_sprites(scene.spec, frame) : list_tiles(&scene, frame);
    return scene;
}

void scene_free(Scene *scene) {
    for (int frame = 0; frame < SCENE_FRAMES; frame++)
        free(scene->frames[frame].draws);
    sheet_free(&scene->sheet);
    map_free(&scene->map);
}

static void draw_sprites(Canvas *canvas, const Sheet *sheet, DrawList list) {
    for (const Draw *draw = list.draws; draw < list.draws + list.count; draw++)
        canvas_sprite(canvas, &sheet->sprites[draw->sprite], draw->x, draw->y);
}

static void draw_map(Canvas *canvas, const Map *map, ivec2s camera) {
    Viewport screen = canvas_shift(canvas, -camera.x, -camera.y);
    map_draw(canvas, map, (MapLook){0});
    canvas->viewport = screen;
}

const Image *scene_draw(const Scene *scene, int frame, Canvas *canvas) {
    canvas_clear(canvas, SCENE_BACKGROUND);
    if (scene->spec.sprites) draw_sprites(canvas, scene_sheet(scene), scene->frames[frame]);
    else draw_map(canvas, &scene->map, camera_at(frame));
    return canvas_finish(canvas);
}
