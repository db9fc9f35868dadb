#include "scenes.h"

#include "base/containers.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/random.h"
#include "map/draw.h"

extern const Asset forest_assets[];

static const SceneSpec specs[] = {
    {"Three layers of 16 px tiles", 640, 360, {nullptr, 16, 16}},
    {"Three layers of 16 px tiles", 1920, 1080, {nullptr, 16, 16}},
    {"500 sprites of 16 px", 640, 360, {nullptr, 16, 16}, 500},
    {"10,000 of 16 px", 640, 360, {nullptr, 16, 16}, 10000},
    {"10,000 of 32 px", 1280, 720, {nullptr, 32, 32}, 10000},
    {"60 of 128 px", 640, 360, {nullptr, 128, 128}, 60},
    {"2,000 of 128 px", 1280, 720, {nullptr, 128, 128}, 2000},
    {"2,000 translucent, of 32 px", 640, 360, {nullptr, 32, 32}, 2000, LOOK_TRANSLUCENT},
    {"2,000 of 32 px, flipped and doubled",
     1280,
     720,
     {nullptr, 32, 32},
     2000,
     LOOK_FLIPPED_AND_DOUBLED},
    {"The tiles at a quarter of the size", 1920, 1080, {nullptr, 16, 16}, 0, LOOK_QUARTERED},

    {"Three layers of 18×18 tiles", 800, 600, {nullptr, 18, 18}},
    {"300 sprites of 7×11", 640, 360, {nullptr, 7, 11}, 300},
    {"3,000 of 7×11", 640, 360, {nullptr, 7, 11}, 3000},
    {"300 of 23×37", 640, 360, {nullptr, 23, 37}, 300},
    {"3,000 of 23×37", 640, 360, {nullptr, 23, 37}, 3000},
    {"100 of the forest's trees", 640, 360, {"trees.png", 64, 64}, 100},
    {"1,000 trees", 640, 360, {"trees.png", 64, 64}, 1000},
    {"200 of its hero", 640, 360, {"hero.png", 29, 48}, 200},
    {"2,000 heroes", 640, 360, {"hero.png", 29, 48}, 2000},
};

static const int layer_percents[] = {100, 30, 10};

enum {
    VARIANTS = 8,  // a sheet has this many discs, then as many opaque squares
    TOP_SPEED = 3, // in pixels a frame
};

static bool is_in_disc(int x, int y, SheetSpec size) {
    int across = (2 * x + 1 - size.width) * size.height;
    int down = (2 * y + 1 - size.height) * size.width;
    int radius = size.width * size.height;
    return across * across + down * down <= radius * radius;
}

// One row of sprites, speckled so that a picture is wrong if any pixel comes from the wrong place.
static Image make_art(SceneSpec spec) {
    int width = spec.art.width;
    Image image = image_new(2 * VARIANTS * width, spec.art.height);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++) {
            Colour colour = RGB(0x010101) | hash_place(x % width, x / width * width + y);
            if (spec.look == LOOK_TRANSLUCENT) colour = colour_fade(colour, 128 + (x + y) % 96);
            if (x / width >= VARIANTS || is_in_disc(x % width, y, spec.art))
                *image_at(&image, x, y) = colour;
        }
    return image;
}

static Sheet make_sheet(SceneSpec spec) {
    Sheet sheet;
    if (spec.art.file) {
        if (!sheet_load(&sheet, forest_assets, spec.art, &(Error){})) abort();
        return sheet;
    }
    Image art = make_art(spec);
    sheet = (Sheet){memory_new(2 * VARIANTS, sizeof(Sprite)), 2 * VARIANTS, VARIANTS};
    for (int i = 0; i < sheet.count; i++)
        sheet.sprites[i] =
            sprite_cut(&art, (Rect){i * spec.art.width, 0, spec.art.width, spec.art.height});
    image_free(&art);
    return sheet;
}

// As it is on the screen.
static int shown(SceneSpec spec, int length) {
    if (spec.look == LOOK_QUARTERED) return length / 4;
    return spec.look == LOOK_FLIPPED_AND_DOUBLED ? length * 2 : length;
}

static Sprite make_ready(SceneSpec spec, const Image *from) {
    Image to = image_new(shown(spec, from->width), shown(spec, from->height));
    for (int y = 0; y < to.height; y++)
        for (int x = 0; x < to.width; x++) {
            int along = spec.look == LOOK_FLIPPED_AND_DOUBLED ? to.width - 1 - x : x;
            *image_at(&to, x, y) = *image_at(from, (2 * along + 1) * from->width / (2 * to.width),
                                             (2 * y + 1) * from->height / (2 * to.height));
        }
    return sprite_from(to);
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
    int size = shown(spec, spec.art.width);
    int travel = TOP_SPEED * SCENE_FRAMES + size;
    Rect area = {0, 0, (spec.width + travel) / size, (spec.height + travel) / size};
    Map map = {.file_count = 2};
    Arena *arena = &map.arena;
    MapFile *files = arena_new(arena, 2, sizeof *files);
    arrput(map.files, &files[0]);
    arrput(map.files, &files[1]);
    Node *root = files[0].root =
        add_with_tile_size(arena, &(Node){.file = files}, "map", spec.art.width);
    node_set_int(arena, root, "width", area.width);
    node_set_int(arena, root, "height", area.height);
    Node *tileset = add_with_tile_size(arena, root, "tileset", spec.art.width);
    node_set_int(arena, tileset, "firstgid", 1);
    node_add(arena, tileset, "image")->link = &files[1];
    files[1].image = make_art(spec);
    add_layers(arena, root, area);
    Error error = {};
    if (!map_interpret(&map, &error) || !map_load_art(&map, &error)) abort();
    return map;
}

static ivec2s camera_at(int frame) {
    return iv2(TOP_SPEED * frame, frame);
}

// Row by row through all the layers, which is the order that is kindest to the cache.
static DrawList list_tiles(const Scene *scene, int frame) {
    const Map *map = &scene->map;
    int size = shown(scene->spec, scene->spec.art.width);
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

static DrawList list_sprites(const Scene *scene, int frame) {
    SceneSpec spec = scene->spec;
    Random random = random_from_seed(1);
    DrawList list = {memory_new((size_t)spec.sprites, sizeof(Draw)), spec.sprites};
    for (Draw *draw = list.draws; draw < list.draws + list.count; draw++) {
        draw->sprite = random_int(&random, 0, (spec.art.file ? scene->sheet.count : VARIANTS) - 1);
        draw->x = drift(&random, spec.width, frame) - shown(spec, spec.art.width) / 2;
        draw->y = drift(&random, spec.height, frame) - shown(spec, spec.art.height) / 2;
    }
    return list;
}

const SceneSpec *scene_spec(int index) {
    return index >= 0 && index < COUNT(specs) ? &specs[index] : nullptr;
}

Scene scene_new(int index) {
    Scene scene = {specs[index], make_sheet(specs[index])};
    scene.ready = scene.sheet;
    scene.ready.sprites = memory_new((size_t)scene.sheet.count, sizeof(Sprite));
    for (int i = 0; i < scene.sheet.count; i++)
        scene.ready.sprites[i] = make_ready(scene.spec, &scene.sheet.sprites[i].image);
    if (!scene.spec.sprites) scene.map = make_map(scene.spec);
    for (int frame = 0; frame < SCENE_FRAMES; frame++)
        scene.frames[frame] =
            scene.spec.sprites ? list_sprites(&scene, frame) : list_tiles(&scene, frame);
    return scene;
}

void scene_free(Scene *scene) {
    for (int frame = 0; frame < SCENE_FRAMES; frame++)
        free(scene->frames[frame].draws);
    sheet_free(&scene->sheet);
    sheet_free(&scene->ready);
    map_free(&scene->map);
}

static void draw_sprites(Canvas *canvas, const Scene *scene, DrawList list) {
    const Sprite *sprites = scene->sheet.sprites;
    Style doubled = {FLIP_X, 2 * scene->spec.art.width, 2 * scene->spec.art.height};
    bool is_styled = scene->spec.look == LOOK_FLIPPED_AND_DOUBLED;
    for (const Draw *draw = list.draws; draw < list.draws + list.count; draw++)
        if (is_styled) canvas_styled(canvas, &sprites[draw->sprite], draw->x, draw->y, doubled);
        else canvas_sprite(canvas, &sprites[draw->sprite], draw->x, draw->y);
}

static void draw_map(Canvas *canvas, const Scene *scene, ivec2s camera) {
    Viewport screen = canvas_shift(canvas, -camera.x, -camera.y);
    map_draw(canvas, &scene->map, (MapLook){.zoom = scene->spec.look == LOOK_QUARTERED ? 0.25 : 1});
    canvas->viewport = screen;
}

const Image *scene_draw(const Scene *scene, int frame, Canvas *canvas) {
    canvas_clear(canvas, SCENE_BACKGROUND);
    if (scene->spec.sprites) draw_sprites(canvas, scene, scene->frames[frame]);
    else draw_map(canvas, scene, camera_at(frame));
    return canvas_finish(canvas);
}
