// The things on a screen that can be pressed. They are known by their command, so the list can be
// rebuilt at any moment without losing a press or the focus.
#pragma once

#include "ui/pointer.h"
#include "ui/theme.h"

enum { MAX_WIDGETS = 48 };

typedef enum {
    WIDGET_TOOL,   // an icon alone
    WIDGET_ITEM,   // a row of a menu, which keys can reach too
    WIDGET_DIAL,   // an item with a value, between arrows for its next two commands
    WIDGET_KEY,    // an item with only a label of one character, or else only an icon
    WIDGET_CUSTOM, // an item that its screen draws
} WidgetKind;

typedef struct {
    WidgetKind kind;
    int command; // never zero, and no other widget's
    Rect rect;
    Icon icon;
    const char *label;
    const char *shortcut; // or an item's value
} Widget;

typedef struct {
    Widget list[MAX_WIDGETS];
    int count;
    int focused, hovered, pressed; // commands, or zero
    int pressing_pointer;
    bool keys_reach_tools;
} Widgets;

void widgets_add(Widgets *widgets, Widget widget);
// Call it once all are added. The first item takes the focus if nothing that is there has it.
void widgets_keep_focus(Widgets *widgets);
const Widget *widgets_find(const Widgets *widgets, int command);

// Returns whether the event belongs to a widget. A release on the widget that was pressed also
// sets `command`. A press needs no hover before it, as fingers give none.
bool widgets_point(Widgets *widgets, Pointer pointer, int *command);

// A dial's own command takes its value round, and these take it down and up.
enum { DIAL_LESS = 1, DIAL_MORE, DIAL_COMMANDS };

// Moves the focus to the nearest item in a direction, if there is one.
void widgets_step_focus(Widgets *widgets, ivec2s direction);

void widgets_draw(const Widgets *widgets, Canvas *canvas, const Theme *theme);
