#include "ui/widgets.h"

#include "gfx/shapes.h"

#include <limits.h>

void widgets_add(Widgets *widgets, Widget widget) {
    if (widgets->count == MAX_WIDGETS || widgets_find(widgets, widget.command)) abort();
    widgets->list[widgets->count++] = widget;
    if (!widgets->focused && widget.kind != WIDGET_TOOL) widgets->focused = widget.command;
}

const Widget *widgets_find(const Widgets *widgets, int command) {
    for (int i = 0; i < widgets->count; i++)
        if (widgets->list[i].command == command) return &widgets->list[i];
    return NULL;
}

static const Widget *widget_under(const Widgets *widgets, ivec2s place) {
    for (int i = 0; i < widgets->count; i++)
        if (rect_contains(widgets->list[i].rect, place)) return &widgets->list[i];
    return NULL;
}

bool widgets_point(Widgets *widgets, Pointer pointer, int *command) {
    const Widget *widget =
        pointer.phase == POINTER_CANCEL ? NULL : widget_under(widgets, pointer.place);
    int under = widget ? widget->command : 0;
    bool pressing = pointer.phase == POINTER_DOWN && widget;
    if (pressing) {
        widgets->pressed = under;
        widgets->pressing_pointer = pointer.id;
    }
    if (!pointer.is_touch) widgets->hovered = under;
    if (widget && widget->kind != WIDGET_TOOL && (pressing || !pointer.is_touch))
        widgets->focused = under;

    bool owned = widgets->pressed && widgets->pressing_pointer == pointer.id;
    if (owned && pointer.phase == POINTER_UP && under == widgets->pressed) *command = under;
    if (owned && pointer_is_lifted(pointer)) widgets->pressed = 0;
    return owned;
}

void widgets_step_focus(Widgets *widgets, ivec2s direction) {
    const Widget *focused = widgets_find(widgets, widgets->focused);
    if (!focused) return;
    ivec2s from = rect_centre(focused->rect);
    int nearest = INT_MAX;
    for (const Widget *widget = widgets->list; widget < widgets->list + widgets->count; widget++) {
        ivec2s to = rect_centre(widget->rect);
        int ahead = (to.x - from.x) * direction.x + (to.y - from.y) * direction.y;
        int distance = abs(to.x - from.x) + abs(to.y - from.y);
        if (widget->kind == WIDGET_TOOL || ahead <= 0 || distance >= nearest) continue;
        nearest = distance;
        widgets->focused = widget->command;
    }
}

static void draw_tool(const Widgets *widgets, const Widget *tool, Canvas *canvas,
                      const Theme *theme) {
    bool pressed = widgets->pressed == tool->command;
    bool lit = pressed || widgets->hovered == tool->command;
    Rect plate = rect_move(rect_centred(tool->rect, ICON_SIZE + 6, ICON_SIZE + 4), 0, pressed);
    if (lit) shape_rounded(canvas, plate, COLOUR_EDGE);
    theme_draw_icon(theme, canvas, tool->icon, rect_centre(plate),
                    lit ? COLOUR_PAPER : COLOUR_MUTED);
}

static void draw_tooltip(const Widget *tool, Canvas *canvas, const Theme *theme) {
    Pen pen = theme_pen(theme, COLOUR_PAPER, ALIGN_LEFT);
    int label_width = text_measure(pen, tool->label).x + 5;
    int width = label_width + text_measure(pen, tool->shortcut).x + 8;
    int left = int_clamp(rect_centre(tool->rect).x - width / 2, 2,
                         canvas_visible(canvas).width - width - 2);
    int top = tool->rect.y + tool->rect.height + 2;
    theme_draw_panel(canvas, (Rect){left, top, width, TEXT_HEIGHT + 2}, COLOUR_PANEL, COLOUR_EDGE);
    text_draw(canvas, pen, left + 4, top + 1, tool->label);
    pen.colour = COLOUR_GOLD;
    text_draw(canvas, pen, left + 4 + label_width, top + 1, tool->shortcut);
}

static void draw_item(const Widgets *widgets, const Widget *item, Canvas *canvas,
                      const Theme *theme) {
    bool focused = widgets->focused == item->command;
    Rect rect = rect_move(rect_grow(item->rect, -2), 0, widgets->pressed == item->command);
    theme_draw_panel(canvas, rect, focused ? COLOUR_EDGE : COLOUR_PANEL,
                     focused ? COLOUR_GOLD : COLOUR_EDGE);
    int middle = rect_centre(rect).y;
    int top = middle - TEXT_HEIGHT / 2 - 1;
    Colour colour = focused ? COLOUR_PAPER : COLOUR_SILVER;
    theme_draw_icon(theme, canvas, item->icon, iv2(rect.x + 11, middle),
                    focused ? COLOUR_GOLD : COLOUR_MUTED);
    text_draw(canvas, theme_pen(theme, colour, ALIGN_LEFT), rect.x + 22, top, item->label);
    text_draw(canvas, theme_pen(theme, COLOUR_MUTED, ALIGN_RIGHT), rect.x + rect.width - 6, top,
              item->shortcut);
}

void widgets_draw(const Widgets *widgets, Canvas *canvas, const Theme *theme) {
    for (const Widget *widget = widgets->list; widget < widgets->list + widgets->count; widget++) {
        if (widget->kind == WIDGET_TOOL) draw_tool(widgets, widget, canvas, theme);
        if (widget->kind == WIDGET_ITEM) draw_item(widgets, widget, canvas, theme);
    }
    const Widget *hovered = widgets_find(widgets, widgets->hovered);
    if (hovered && hovered->kind == WIDGET_TOOL) draw_tooltip(hovered, canvas, theme);
}
