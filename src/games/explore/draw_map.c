// The chart of what has been seen, in a corner or unfolded.
#include "games/explore/scene.h"

#include "gfx/camera.h"
#include "gfx/shapes.h"
#include "map/overview.h"

enum { RIM = 2, CAPTION = TEXT_HEIGHT + 3 };

typedef enum { PIN_WALKER, PIN_FIND, PIN_TREASURE, PIN_BOAT, PIN_COUNT } Pin;

static const struct {
    const char *name;
    Colour colour;
} pins[PIN_COUNT] = {
    [PIN_WALKER] = {"You", COLOUR_PAPER},
    [PIN_FIND] = {"Find", COLOUR_GOLD},
    [PIN_TREASURE] = {"Treasure", RGB(0xb15fd0)},
    [PIN_BOAT] = {"Boat", RGB(0x8fe6cf)},
};

static void cover_unseen(const Scene *scene, Rect patches, int zoom) {
    for (int y = patches.y; y < patches.y + patches.height; y++)
        for (int x = patches.x; x < patches.x + patches.width; x++) {
            int first = x;
            while (x < patches.x + patches.width &&
                   !explore_has_seen(scene->game, scene->island, iv2(x, y)))
                x++;
            canvas_fill(scene->canvas, (Rect){first * zoom, y * zoom, (x - first) * zoom, zoom},
                        CLOUD);
        }
}

// Its lines cross the blank parts too, so that they read as a chart that is yet to be filled in.
static void draw_graticule(Canvas *canvas, ivec2s size, int pitch) {
    Colour ink = colour_fade(RGB(0x3568b8), 40);
    for (int x = pitch; x < size.x; x += pitch)
        canvas_fill(canvas, (Rect){x, 0, 1, size.y}, ink);
    for (int y = pitch; y < size.y; y += pitch)
        canvas_fill(canvas, (Rect){0, y, size.x, 1}, ink);
}

static void draw_pin(const Scene *scene, Pin pin, Rect place) {
    bool blinks = pin == PIN_WALKER && scene->frame->now / 300 % 2;
    shape_rounded(scene->canvas, rect_grow(place, 1), blinks ? RGB(0x3568b8) : COLOUR_INK);
    shape_rounded(scene->canvas, place, pins[pin].colour);
}

static void pin_if_seen(const Scene *scene, Pin pin, ivec2s cell, int zoom) {
    ivec2s patch = island_patch_of(scene->island, cell);
    if (explore_has_seen(scene->game, scene->island, patch))
        draw_pin(scene, pin, rect_grow((Rect){patch.x * zoom, patch.y * zoom, zoom, zoom}, 1));
}

static void draw_pins(const Scene *scene, int zoom) {
    const Explore *game = scene->game;
    const Island *island = scene->island;
    for (int i = 0; i < island->counts[ROLE_BOAT]; i++)
        pin_if_seen(scene, PIN_BOAT, game->boats[i], zoom);
    for (int i = 0; i < island->counts[ROLE_FIND]; i++)
        if (!explore_has_emptied(game, &island->finds[i]))
            pin_if_seen(scene, PIN_FIND, island->finds[i].cell, zoom);
    pin_if_seen(scene, PIN_TREASURE, island->treasure.cell, zoom);
    pin_if_seen(scene, PIN_WALKER, game->walker.cell, zoom);
}

// A window that is too small for all of it follows the walker.
static void draw_map(const Scene *scene, Rect window, int zoom) {
    enum { SQUARE = 8 }; // patches
    const Sprite *minimap = &scene->island->minimap;
    ivec2s size = iv2(minimap->image.width, minimap->image.height);
    ivec2s shown = iv2(window.width / zoom, window.height / zoom);
    ivec2s first =
        camera_centred(island_patch_of(scene->island, scene->game->walker.cell), shown, size);
    Viewport screen = canvas_enter(scene->canvas, window);
    canvas_shift(scene->canvas, -first.x * zoom, -first.y * zoom);
    canvas_styled(scene->canvas, minimap, 0, 0,
                  (Style){.width = size.x * zoom, .height = size.y * zoom});
    cover_unseen(
        scene,
        rect_intersect((Rect){first.x, first.y, shown.x, shown.y}, (Rect){0, 0, size.x, size.y}),
        zoom);
    draw_graticule(scene->canvas, iv2(size.x * zoom, size.y * zoom), SQUARE * zoom);
    draw_pins(scene, zoom);
    scene->canvas->viewport = screen;
}

void scene_draw_small_map(const Scene *scene) {
    enum { ZOOM = 2, PATCHES_ACROSS = 29, PATCHES_DOWN = 23 };
    const Image *image = &scene->island->minimap.image;
    int width = int_min(image->width, PATCHES_ACROSS) * ZOOM;
    Rect window = {scene->frame->view.x - width - HUD_MARGIN - RIM, HUD_MARGIN + RIM, width,
                   int_min(image->height, PATCHES_DOWN) * ZOOM};
    theme_draw_panel(scene->canvas, rect_grow(window, RIM), PARCHMENT, WOOD);
    draw_map(scene, window, ZOOM);
}

enum { KEY_WIDTH = 72, KEY_HEIGHT = (PIN_COUNT + 1) * CAPTION };

static void draw_key(const Scene *scene, ivec2s corner) {
    Pen pen = {&scene->frame->theme->text, SEPIA};
    for (Pin pin = 0; pin <= PIN_COUNT; pin++) {
        Rect place = {corner.x + 8, corner.y + (int)pin * CAPTION + 4, 6, 6};
        if (pin < PIN_COUNT) draw_pin(scene, pin, place);
        else canvas_fill(scene->canvas, rect_grow(place, -1), OVERVIEW_OBJECT);
        text_draw(scene->canvas, pen, place.x + 11, place.y - 4,
                  pin < PIN_COUNT ? pins[pin].name : "Others");
    }
}

void scene_draw_large_map(const Scene *scene) {
    enum { NARROWEST = 160 };
    const Island *island = scene->island;
    const Image *image = &island->minimap.image;
    ivec2s view = scene->frame->view;
    int zoom = int_max(int_min((view.x - KEY_WIDTH - 4 * HUD_MARGIN) / image->width,
                               (view.y - 2 * CAPTION - 2 * HUD_MARGIN) / image->height),
                       1);
    ivec2s size = iv2(image->width * zoom, image->height * zoom);
    Rect sheet = rect_centred((Rect){0, 0, view.x, view.y},
                              int_max(size.x, NARROWEST) + KEY_WIDTH + 2 * HUD_MARGIN,
                              int_max(size.y, KEY_HEIGHT) + 2 * CAPTION);
    Rect window =
        rect_centred((Rect){sheet.x, sheet.y, sheet.width - KEY_WIDTH + HUD_MARGIN, sheet.height},
                     size.x, size.y);
    canvas_clear(scene->canvas, colour_fade(COLOUR_INK, 130));
    theme_draw_panel(scene->canvas, sheet, PARCHMENT, WOOD);
    shape_outline(scene->canvas, rect_grow(window, 1), WOOD);
    draw_map(scene, window, zoom);
    draw_key(scene, iv2(sheet.x + sheet.width - KEY_WIDTH, sheet.y + CAPTION));
    Pen pen = {&scene->frame->theme->text, SEPIA, .align = ALIGN_CENTRE};
    int middle = rect_centre(window).x;
    text_draw(scene->canvas, pen, middle, sheet.y + 1,
              island->title ? island->title : "An uncharted island");
    text_print(scene->canvas, pen, middle, sheet.y + sheet.height - CAPTION + 1, "%d%% explored",
               explore_percent_seen(scene->game, island));
}
