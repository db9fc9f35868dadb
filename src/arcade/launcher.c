#include "arcade/launcher.h"

#include "base/memory.h"

enum { COVER_WIDTH = 96, COVER_HEIGHT = 60, BORDER = 3, GAP = 8, HEADER_HEIGHT = 41 };

// A card with no words of its own has its game's.
static const struct Card {
    int game, command;
    const char *cover, *title, *blurb;
} cards[] = {
    {0, COMMAND_PLAY, "cover.png"},
    {1, COMMAND_PLAY, "cover.png"},
    {2, COMMAND_PLAY, "cover.png"},
    {3, COMMAND_PLAY, "cover.png"},
    {0, COMMAND_SEEDS, "random_cover.png", "Random Run", "A new map from every seed."},
    {0, COMMAND_STUDIO, "studio_cover.png", "Map Studio", "Make a level for any of them."},
};
enum { CARDS = COUNT(cards) };

// Cards stand with their words underneath, or lie with their words beside. Brief ones have only a
// title, and share one line for the blurb of the one in focus.
typedef struct {
    ivec2s size, words;
    int shared_line;
} CardShape;

static const CardShape standing = {{{102, 110}}, {{6, 66}}};
static const CardShape lying = {{{192, 66}}, {{105, 6}}};
static const CardShape brief = {{{102, 81}}, {{6, 66}}, TEXT_HEIGHT + 1};

typedef struct {
    const CardShape *shape;
    int columns;
} Arrangement;

// The first of those that give the largest pixels is used.
static const Arrangement arrangements[] = {{&lying, 3},        {&standing, 3}, {&lying, 2},
                                           {&standing, CARDS}, {&standing, 2}, {&lying, 1},
                                           {&brief, 3}};

typedef struct {
    Sheet logo, covers[CARDS];
    const Arrangement *arrangement;
    Rect content;
} Shelf;

static const Game *game_of(int card) {
    return baldosa_product.games[cards[card].game];
}

static int command_of(int card) {
    return cards[card].command + cards[card].game;
}

static const char *title_of(int card) {
    return cards[card].title ? cards[card].title : game_of(card)->title;
}

void *launcher_open(Error *error) {
    Shelf *shelf = memory_new(1, sizeof *shelf);
    bool loaded = sheet_load(&shelf->logo, game_assets, (SheetSpec){.file = "logo.png"}, error);
    for (int i = 0; loaded && i < CARDS; i++)
        loaded = sheet_load(&shelf->covers[i],
                            cards[i].command == COMMAND_STUDIO ? game_assets : game_of(i)->assets,
                            (SheetSpec){cards[i].cover, COVER_WIDTH, COVER_HEIGHT}, error);
    if (loaded) return shelf;
    launcher_close(shelf);
    return nullptr;
}

void launcher_close(void *launcher) {
    Shelf *shelf = launcher;
    for (int i = 0; i < CARDS; i++)
        sheet_free(&shelf->covers[i]);
    sheet_free(&shelf->logo);
    free(shelf);
}

static ivec2s content_size(const Arrangement *arrangement) {
    int rows = (CARDS + arrangement->columns - 1) / arrangement->columns;
    return iv2(arrangement->columns * (arrangement->shape->size.x + GAP) - GAP,
               HEADER_HEIGHT + rows * (arrangement->shape->size.y + GAP) - GAP +
                   arrangement->shape->shared_line);
}

float launcher_fit(void *launcher, Display display, int bars) {
    Shelf *shelf = launcher;
    float largest = 0;
    for (int i = 0; i < COUNT(arrangements); i++) {
        ivec2s size = content_size(&arrangements[i]);
        float scale = display_scale_for(display, iv2(size.x + GAP, size.y + bars + BORDER));
        if (i && scale <= largest) continue;
        largest = scale;
        shelf->arrangement = &arrangements[i];
    }
    return largest;
}

void launcher_arrange(void *launcher, Rect area, Widgets *widgets) {
    Shelf *shelf = launcher;
    const Arrangement *arrangement = shelf->arrangement;
    ivec2s size = content_size(arrangement);
    shelf->content = rect_centred(area, size.x, size.y);
    Rect first = {shelf->content.x, shelf->content.y + HEADER_HEIGHT, arrangement->shape->size.x,
                  arrangement->shape->size.y};
    for (int i = 0; i < CARDS; i++) {
        Rect card = rect_move(first, i % arrangement->columns * (first.width + GAP),
                              i / arrangement->columns * (first.height + GAP));
        widgets_add(widgets, (Widget){WIDGET_CUSTOM, command_of(i), card, .label = title_of(i)});
    }
}

static void draw_card(const Shelf *shelf, int index, Canvas *canvas, const Theme *theme,
                      const Widgets *widgets) {
    int command = command_of(index);
    bool focused = widgets->focused == command;
    int lift = focused && widgets->pressed != command ? 2 : 0;
    Rect card = rect_move(widgets_find(widgets, command)->rect, 0, -lift);
    theme_draw_panel(canvas, card, COLOUR_PANEL, focused ? COLOUR_GOLD : COLOUR_EDGE);
    Rect cover = {card.x + BORDER, card.y + BORDER, COVER_WIDTH, COVER_HEIGHT};
    canvas_fill(canvas, rect_grow(cover, 1), COLOUR_INK);
    canvas_sprite(canvas, shelf->covers[index].sprites, cover.x, cover.y);

    ivec2s words = shelf->arrangement->shape->words;
    Pen pen = theme_pen(theme, focused ? COLOUR_GOLD : COLOUR_PAPER, ALIGN_LEFT);
    text_draw(canvas, pen, card.x + words.x, card.y + words.y, title_of(index));
    pen.colour = focused ? COLOUR_SILVER : COLOUR_MUTED;
    const char *blurb = cards[index].blurb ? cards[index].blurb : game_of(index)->blurb;
    if (!shelf->arrangement->shape->shared_line) {
        pen.wrap = card.width - words.x - BORDER - 1;
        text_draw(canvas, pen, card.x + words.x, card.y + words.y + TEXT_HEIGHT + 2, blurb);
    } else if (focused) {
        pen.align = ALIGN_CENTRE;
        text_draw(canvas, pen, rect_centre(shelf->content).x,
                  shelf->content.y + shelf->content.height - TEXT_HEIGHT + 1, blurb);
    }
}

void launcher_draw(const void *launcher, Canvas *canvas, const Theme *theme,
                   const Widgets *widgets) {
    const Shelf *shelf = launcher;
    const Sprite *logo = shelf->logo.sprites;
    canvas_sprite(canvas, logo, rect_centre(shelf->content).x - logo->image.width / 2,
                  shelf->content.y);
    for (int i = 0; i < CARDS; i++)
        draw_card(shelf, i, canvas, theme, widgets);
}
