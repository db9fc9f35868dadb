// The look that every screen shares: fonts, icons and named colours from the palette.
#pragma once

#include "gfx/text.h"

#define COLOUR_INK RGB(0x140f1f)
#define COLOUR_NIGHT RGB(0x241a35)
#define COLOUR_PANEL RGB(0x38294d)
#define COLOUR_EDGE RGB(0x524368)
#define COLOUR_MUTED RGB(0x9e9ab4)
#define COLOUR_SILVER RGB(0xcbcadb)
#define COLOUR_PAPER RGB(0xf6f3ee)
#define COLOUR_GOLD RGB(0xffcb3d)
#define COLOUR_AMBER RGB(0xc85a1e)
#define COLOUR_RED RGB(0xdc3c42)

enum { TEXT_HEIGHT = 13, HEADING_HEIGHT = 17, ICON_SIZE = 12 };

typedef enum {
    ICON_HOME,
    ICON_PAUSE,
    ICON_PLAY,
    ICON_SOUND,
    ICON_MUTED,
    ICON_FULL_SCREEN,
    ICON_RESTART,
    ICON_LEFT,
    ICON_UP,
    ICON_RIGHT,
    ICON_DOWN,
    ICON_WARNING,
    ICON_FOLDER,
    ICON_FILE,
    ICON_CLOSE,
    ICON_MUSIC,
    ICON_NO_MUSIC,
    ICON_LOCK,
    ICON_FLAG,
    ICON_LEVELS,
    ICON_DIE,
    ICON_CALENDAR,
    ICON_NUMBER,
    ICON_ERASE,
    ICON_CLOCK,
    ICON_COIN,
    ICON_SKULL,
    ICON_TICK,
    ICON_HEART,
    ICON_STAR,
    ICON_KEYS,
    ICON_GAUGE,
    ICON_GEAR,
    ICON_SHARE,
    ICON_LINK,
    ICON_GHOST,
    ICON_REWIND,
    ICON_EYE,
    ICON_PENCIL,
} Icon;

typedef struct {
    Font text, heading;
    Sheet icons, wall;
} Theme;

// Free the theme whether or not this succeeds.
bool theme_load(Theme *theme, Error *error);
void theme_free(Theme *theme);

// Small text with a dark shadow.
Pen theme_pen(const Theme *theme, Colour colour, Align align);
// Small text that shows over any scenery.
Pen theme_outlined_pen(const Theme *theme, Colour colour, Align align);
void theme_draw_icon(const Theme *theme, Canvas *canvas, Icon icon, ivec2s centre, Colour colour);

// An arrow that shows over any scenery, towards something out of view.
void theme_draw_pointer(const Theme *theme, Canvas *canvas, Icon arrow, ivec2s centre);

// A raised, outlined plate.
void theme_draw_panel(Canvas *canvas, Rect rect, Colour face, Colour rim);
