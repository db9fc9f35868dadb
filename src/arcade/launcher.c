#include "arcade/launcher.h"

#include "base/memory.h"

extern const Asset arcade_assets[];

enum { COVER_WIDTH = 96, COVER_HEIGHT = 60, BORDER = 3, GAP = 9, HEADER_HEIGHT = 48 };

// Cards stand side by side with their words underneath, or lie in a pile with their words beside.
typedef struct {
    ivec2s size, step, words;
} CardShape;

static const CardShape standing = {{{102, 111}}, {{102 + GAP, 0}}, {{6, 66}}};
static const CardShape lying = {{{206, 66}}, {{0, 66 + GAP}}, {{107, 11}}};

typedef struct {
    Sheet logo;
    Sheet *covers;
    int game_count;
    const CardShape *shape;
    Rect content;
} Shelf;

void *launcher_open(Error *error) {
    Shelf *shelf = memory_new(1, sizeof *shelf);
    const Game *const *games = baldosa_product.games;
    while (games[shelf->game_count])
        shelf->game_count++;
    shelf->covers = memory_new((size_t)shelf->game_count, sizeof(Sheet));
    SheetSpec cover = {"cover.png", COVER_WIDTH, COVER_HEIGHT};
    bool loaded = sheet_load(&shelf->logo, arcade_assets, (SheetSpec){.file = "logo.png"}, error);
    for (int i = 0; loaded && i < shelf->game_count; i++)
        loaded = sheet_load(&shelf->covers[i], games[i]->assets, cover, error);
    if (loaded) return shelf;
    launcher_close(shelf);
    return NULL;
}

void launcher_close(void *launcher) {
    Shelf *shelf = launcher;
    for (int i = 0; i < shelf->game_count; i++)
        sheet_free(&shelf->covers[i]);
    sheet_free(&shelf->logo);
    free(shelf->covers);
    free(shelf);
}

static ivec2s content_size(const Shelf *shelf, const CardShape *shape) {
    int steps = shelf->game_count - 1;
    return iv2(shape->size.x + steps * shape->step.x,
               HEADER_HEIGHT + shape->size.y + steps * shape->step.y);
}

static float scale_for(const Shelf *shelf, const CardShape *shape, Display display, int bars) {
    ivec2s size = content_size(shelf, shape);
    return display_scale_for(display, iv2(size.x + GAP, size.y + bars + BORDER));
}

float launcher_fit(void *launcher, Display display, int bars) {
    Shelf *shelf = launcher;
    bool piled =
        scale_for(shelf, &lying, display, bars) > scale_for(shelf, &standing, display, bars);
    shelf->shape = piled ? &lying : &standing;
    return scale_for(shelf, shelf->shape, display, bars);
}

void launcher_arrange(void *launcher, Rect area, Widgets *widgets) {
    Shelf *shelf = launcher;
    const CardShape *shape = shelf->shape;
    ivec2s size = content_size(shelf, shape);
    shelf->content = rect_centred(area, size.x, size.y);
    Rect card = {shelf->content.x, shelf->content.y + HEADER_HEIGHT, shape->size.x, shape->size.y};
    for (int i = 0; i < shelf->game_count; i++)
        widgets_add(widgets, (Widget){.kind = WIDGET_CUSTOM,
                                      .command = COMMAND_PLAY + i,
                                      .rect = rect_move(card, i * shape->step.x, i * shape->step.y),
                                      .label = baldosa_product.games[i]->title});
}

static void draw_card(const Shelf *shelf, int index, Canvas *canvas, const Theme *theme,
                      const Widgets *widgets) {
    const Game *game = baldosa_product.games[index];
    int command = COMMAND_PLAY + index;
    bool focused = widgets->focused == command;
    int lift = focused && widgets->pressed != command ? 2 : 0;
    Rect card = rect_move(widgets_find(widgets, command)->rect, 0, -lift);
    theme_draw_panel(canvas, card, COLOUR_PANEL, focused ? COLOUR_GOLD : COLOUR_EDGE);
    Rect cover = {card.x + BORDER, card.y + BORDER, COVER_WIDTH, COVER_HEIGHT};
    canvas_fill(canvas, rect_grow(cover, 1), COLOUR_INK);
    canvas_sprite(canvas, shelf->covers[index].sprites, cover.x, cover.y);

    ivec2s words = shelf->shape->words;
    Pen pen = theme_pen(theme, focused ? COLOUR_GOLD : COLOUR_PAPER, ALIGN_LEFT);
    text_draw(canvas, pen, card.x + words.x, card.y + words.y, game->title);
    pen.colour = focused ? COLOUR_SILVER : COLOUR_MUTED;
    pen.wrap = card.width - words.x - BORDER - 1;
    text_draw(canvas, pen, card.x + words.x, card.y + words.y + TEXT_HEIGHT + 2, game->blurb);
}

void launcher_draw(const void *launcher, Canvas *canvas, const Theme *theme,
                   const Widgets *widgets) {
    const Shelf *shelf = launcher;
    const Sprite *logo = shelf->logo.sprites;
    canvas_sprite(canvas, logo, rect_centre(shelf->content).x - logo->image.width / 2,
                  shelf->content.y);
    for (int i = 0; i < shelf->game_count; i++)
        draw_card(shelf, i, canvas, theme, widgets);
}
