// The studio's panels are composed afresh for each frame. Composing draws them and lists their
// controls, and input is matched against that list, so a press needs no hover before it.
//
// Lengths are in units, each of several of the picture's pixels. The map gets the finer ones.
#pragma once

#include "app/studio_link.h"

// A button suits a finger. A row is that tall only in a compact window.
enum { BUTTON_SIDE = 20, ROW_HEIGHT = 16, SCROLL_BAR_WIDTH = 6 };

#define COLOUR_DIM RGB(0x746a8c)
#define COLOUR_ALARM RGB(0xf8755a)

// In the order of assets/studio/icons.png. The app's own icons follow.
// clang-format off
typedef enum {
    GLYPH_NONE, GLYPH_BRUSH, GLYPH_TERRAIN, GLYPH_ERASER, GLYPH_LINE, GLYPH_RECTANGLE, GLYPH_BUCKET,
    GLYPH_FILL_VIEW, GLYPH_PICKER, GLYPH_SELECT, GLYPH_ARROW, GLYPH_PLACE, GLYPH_HAND, GLYPH_UNDO,
    GLYPH_REDO, GLYPH_MIRROR, GLYPH_UPSIDE_DOWN, GLYPH_ROTATE, GLYPH_CUT, GLYPH_COPY, GLYPH_PASTE,
    GLYPH_BIN, GLYPH_GRID, GLYPH_ZOOM_IN, GLYPH_ZOOM_OUT, GLYPH_FIT, GLYPH_EYE, GLYPH_EYE_SHUT,
    GLYPH_LOCKED, GLYPH_UNLOCKED, GLYPH_TILES, GLYPH_OBJECTS, GLYPH_PICTURE, GLYPH_LAYERS,
    GLYPH_PLUS, GLYPH_PENCIL, GLYPH_RESIZE, GLYPH_DOWNLOAD, GLYPH_UPLOAD, GLYPH_HELP, GLYPH_ROUTE,
    GLYPH_PLAY_HERE, GLYPH_SOLID, GLYPH_SLIDERS, GLYPH_DISK, GLYPH_WAVES, GLYPH_LIGHT, GLYPH_MENU,
    GLYPH_BLANK, // which only takes up the room
    GLYPHS_OF_OUR_OWN,
} Glyph;
// clang-format on
#define APP_GLYPH(icon) ((Glyph)(GLYPHS_OF_OUR_OWN + (int)(icon)))

// Something to do.
typedef struct {
    void (*run)(Studio *studio, int argument);
    int argument;
} Deed;

typedef struct {
    ivec2s at, most;
    Rect area;
} Scroll;

typedef struct Control {
    const char *label; // for its tip, and for programs that drive the page
    Deed deed;         // on a click
    const char *keys;
    bool is_on, is_disabled, has_tip;
    bool is_field, is_roomy; // it asks for text, and that may be long
    // If set, it hears the whole of a press, with places in pixels from the control's corner.
    void (*drag)(Studio *studio, int argument, Pointer pointer);
    // The rest is filled in.
    Rect rect;      // in pixels
    Rect showing;   // the part that is not scrolled away
    Scroll *scroll; // that it is in
    bool is_thumb;  // of that scroll's bar
    char name[64];  // a copy of the label
} Control;

typedef enum { PRESS_NONE, PRESS_HELD, PRESS_DRAGGING, PRESS_SCROLLING } PressState;

typedef struct {
    Canvas canvas;
    const Theme *theme;
    Sheet glyphs;
    float scale; // device pixels to each of the picture's
    int unit;    // the picture's pixels to each unit
    ivec2s size;
    bool is_compact; // there is no room for all the bars and panels at once, as on a phone

    Control *controls; // from back to front
    int first_live;    // those before it are under a dialog
    Scroll *scroll;    // being composed
    Viewport outside;  // it

    ivec2s hover; // in pixels, or far away
    Control hovered, pressed;
    PressState press;
    Pointer pressing;
    ivec2s scrolled_from;
    int focused; // by the keyboard: a control's number among the live ones, from 1; or zero
} Gui;

// gui.c
bool gui_open(Gui *gui, const Theme *theme, Error *error);
void gui_close(Gui *gui);
// Returns whether anything changed.
bool gui_fit(Gui *gui, Display display);
// With `draws` false, composing only lists the controls.
void gui_begin(Gui *gui, bool draws);
Rect gui_pixels(const Gui *gui, Rect rect);
Rect gui_window(const Gui *gui);
int gui_row_height(const Gui *gui);

void gui_fill(Gui *gui, Rect rect, Colour colour);
void gui_outline(Gui *gui, Rect rect, Colour colour);
void gui_panel(Gui *gui, Rect rect, Colour face, Colour rim);
void gui_glyph(Gui *gui, Rect rect, Glyph glyph, Colour colour);
// As large as fits, in the middle. Returns where that is. Both are in pixels.
Rect gui_picture(Gui *gui, Rect pixels, const Sprite *sprite);
// One line, cut short if it does not fit.
void gui_label(Gui *gui, Rect rect, const char *text, Colour colour, Align align);
int gui_label_width(const Gui *gui, const char *text);
// As many lines as it takes, of the rectangle's width.
void gui_words(Gui *gui, Rect rect, const char *text, Colour colour);
int gui_words_height(const Gui *gui, int width, const char *text);

// gui_controls.c
// Returns whether it is hovered, pressed or focused.
bool gui_control(Gui *gui, Rect rect, Control control);
bool gui_control_in_pixels(Gui *gui, Rect pixels, Control control);
// Only the glyph, with a tip.
void gui_button(Gui *gui, Rect rect, Glyph glyph, Control control);
// A row with the glyph and the label, which takes more lines if there is the height for them.
void gui_item(Gui *gui, Rect rect, Glyph glyph, Control control);
int gui_item_height(const Gui *gui, int width, const char *label);
// The same on a raised plate, which is gold if it is on. A square one has only the glyph.
void gui_plate(Gui *gui, Rect rect, Glyph glyph, Control control);
int gui_plate_width(const Gui *gui, const char *label);
// A box that shows a value, to press and change. Returns the room inside.
Rect gui_field(Gui *gui, Rect rect, Control control);
// What is composed from here on is all that can be pressed.
void gui_begin_modal(Gui *gui);
// Returns the area as it has been scrolled, less room for a bar.
Rect gui_begin_scroll(Gui *gui, Rect area, Scroll *scroll);
void gui_end_scroll(Gui *gui, ivec2s content);
void gui_draw_tip(Gui *gui);

// gui_input.c
const Control *gui_control_at(const Gui *gui, ivec2s place);
const Control *gui_find(const Gui *gui, Deed deed);
const Control *gui_field_after(const Gui *gui, Deed deed);
// These return whether the event was a control's.
bool gui_point(Gui *gui, Studio *studio, Pointer pointer);
bool gui_wheel(Gui *gui, ivec2s place, ivec2s pixels);
void gui_step_focus(Gui *gui, int step);
// nullptr if the keyboard has chosen none.
const Control *gui_focused(const Gui *gui);

// Whether it has a name and something to do.
bool control_is_live(const Control *control);

// Each takes a strip from one side of a rectangle.
static inline Rect cut_left(Rect *rect, int width) {
    *rect = (Rect){rect->x + width, rect->y, rect->width - width, rect->height};
    return (Rect){rect->x - width, rect->y, width, rect->height};
}

static inline Rect cut_right(Rect *rect, int width) {
    rect->width -= width;
    return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}

static inline Rect cut_top(Rect *rect, int height) {
    *rect = (Rect){rect->x, rect->y + height, rect->width, rect->height - height};
    return (Rect){rect->x, rect->y - height, rect->width, height};
}

static inline Rect cut_bottom(Rect *rect, int height) {
    rect->height -= height;
    return (Rect){rect->x, rect->y + rect->height, rect->width, height};
}

static inline bool deed_is(Deed a, Deed b) {
    return a.run == b.run && a.argument == b.argument;
}
