// The screen on which a map is edited: bars round the view, and a panel beside it. In a compact
// window the panel is a drawer, which is under the view if the window is upright.
#include "studio/state.h"

#include <stdio.h>

enum { PANEL_WIDTH = 140, STATUS_HEIGHT = 14, PROGRESS_WIDTH = 220 };
enum { NARROWEST_DRAWER = 130, WIDEST_DRAWER = 172, TALLEST_DRAWER = 160 };

// Any may be empty.
typedef struct {
    Rect top, second, tools, status, tabs, panel, view;
} Plan;

static Plan plan_of(const Studio *studio) {
    Plan plan = {.view = gui_window(&studio->gui)};
    Rect *rest = &plan.view;
    bool is_open = !studio->is_drawer_shut;
    plan.top = cut_top(rest, BUTTON_SIDE);
    if (!studio->gui.is_compact) {
        plan.second = cut_top(rest, BUTTON_SIDE);
        plan.status = cut_bottom(rest, STATUS_HEIGHT);
        plan.tools = cut_left(rest, BUTTON_SIDE);
        plan.panel = cut_right(rest, PANEL_WIDTH);
    } else if (studio->gui.size.y > studio->gui.size.x) {
        plan.tabs = cut_bottom(rest, BUTTON_SIDE);
        plan.panel = cut_bottom(rest, is_open * int_min(rest->height * 4 / 9, TALLEST_DRAWER));
        plan.tools = cut_bottom(rest, BUTTON_SIDE);
    } else {
        plan.tabs = cut_right(rest, BUTTON_SIDE);
        plan.panel = cut_right(
            rest, is_open * int_clamp(rest->width * 3 / 7, NARROWEST_DRAWER, WIDEST_DRAWER));
        plan.tools = cut_left(rest, BUTTON_SIDE);
    }
    return plan;
}

Rect editor_view_area(const Studio *studio) {
    return plan_of(studio).view;
}

Rect editor_notice_area(const Studio *studio) {
    Rect view = editor_view_area(studio);
    return view.width >= WIDEST_DRAWER ? view : (Rect){0, view.y, studio->gui.size.x, view.height};
}

void editor_show_tab(Studio *studio, PanelTab tab) {
    studio->tab = tab;
    studio->is_drawer_shut = false;
}

static bool is_showing(const Studio *studio, PanelTab tab) {
    if (studio->gui.is_compact) return studio->tab == tab && !studio->is_drawer_shut;
    return tab == (studio->tab == TAB_LAYERS ? TAB_TILES : studio->tab);
}

static void choose_tab(Studio *studio, int tab) {
    if (studio->gui.is_compact && is_showing(studio, (PanelTab)tab)) studio->is_drawer_shut = true;
    else editor_show_tab(studio, (PanelTab)tab);
}

static const struct {
    const char *name;
    Glyph glyph;
    void (*compose)(Studio *studio, Rect area);
} tabs[TAB_COUNT] = {{"Tiles", GLYPH_TILES, palette_compose},
                     {"Objects", GLYPH_OBJECTS, pieces_compose},
                     {"Details", GLYPH_SLIDERS, details_compose},
                     {"Layers", GLYPH_LAYERS, layers_compose}};

// In a row they have their names, and in a column their glyphs.
static void compose_tabs(Studio *studio, Rect bar, int count) {
    Gui *gui = &studio->gui;
    bool is_row = bar.width > bar.height;
    gui_fill(gui, bar, COLOUR_PANEL);
    for (int i = 0; i < count; i++) {
        Rect tab = is_row ? cut_left(&bar, bar.width / (count - i))
                          : cut_top(&bar, bar.height / (count - i));
        bool is_lit =
            gui_control(gui, tab, (Control){tabs[i].name, {choose_tab, i}, .has_tip = !is_row});
        bool is_on = is_showing(studio, (PanelTab)i);
        Colour ink = is_on ? COLOUR_GOLD : COLOUR_SILVER;
        if (is_on || is_lit) gui_fill(gui, tab, is_on ? COLOUR_NIGHT : COLOUR_EDGE);
        if (is_row) gui_label(gui, tab, tabs[i].name, ink, ALIGN_CENTRE);
        else gui_glyph(gui, tab, tabs[i].glyph, ink);
        if (is_on) gui_fill(gui, is_row ? cut_top(&tab, 1) : cut_right(&tab, 1), COLOUR_GOLD);
    }
}

static void compose_panel(Studio *studio, Rect panel) {
    Gui *gui = &studio->gui;
    gui_fill(gui, panel, COLOUR_NIGHT);
    if (panel.x) gui_fill(gui, cut_left(&panel, 1), COLOUR_EDGE);
    if (!gui->is_compact) {
        layers_compose(studio, cut_top(&panel, layers_height(studio, panel.height)));
        compose_tabs(studio, cut_top(&panel, BUTTON_SIDE), TAB_LAYERS);
    }
    for (int i = 0; i < TAB_COUNT; i++)
        if (is_showing(studio, (PanelTab)i)) tabs[i].compose(studio, panel);
}

static void compose_progress(Studio *studio, Rect area) {
    Gui *gui = &studio->gui;
    Rect panel = rect_centred(cut_bottom(&area, 36), int_min(area.width - 4, PROGRESS_WIDTH), 26);
    gui_control(gui, panel, (Control){});
    gui_panel(gui, panel, COLOUR_PANEL, COLOUR_GOLD);
    bool is_narrow = panel.width < PROGRESS_WIDTH;
    panel = rect_grow(panel, -3);
    gui_plate(gui, cut_right(&panel, is_narrow ? BUTTON_SIDE : 46),
              is_narrow ? APP_GLYPH(ICON_CLOSE) : GLYPH_NONE, (Control){"Cancel", {trial_check}});
    Rect bar = rect_grow(panel, -2);
    const Check *check = &studio->check;
    int percent = int_min(check->doubt ? check->doubt : check->percent, 100);
    char text[48];
    snprintf(text, sizeof text, "%s: %d%%",
             check->doubt ? "Stuck, still trying" : "Looking for a way", percent);
    gui_fill(gui, bar, COLOUR_INK);
    gui_fill(gui, (Rect){bar.x, bar.y, bar.width * percent / 100, bar.height},
             check->doubt ? RGB(0x77432f) : RGB(0x1f6349));
    gui_label(gui, bar, text, COLOUR_PAPER, ALIGN_CENTRE);
}

static void draw_view(Studio *studio) {
    Canvas *canvas = &studio->gui.canvas;
    Rect area = studio->view.area;
    Viewport all = canvas_clip(canvas, area);
    if (!rect_is_empty(canvas_visible(canvas))) {
        canvas_copy(canvas, &studio->view.picture.canvas.image, area.x, area.y);
        overlay_draw(studio);
    }
    canvas->viewport = all;
}

void editor_compose(Studio *studio) {
    Plan plan = plan_of(studio);
    bool is_compact = studio->gui.is_compact;
    draw_view(studio);
    bars_compose_top(studio, plan.top);
    if (!is_compact) bars_compose_second(studio, plan.second);
    bars_compose_tools(studio, plan.tools);
    if (is_compact) compose_tabs(studio, plan.tabs, TAB_COUNT);
    if (!rect_is_empty(plan.panel)) compose_panel(studio, plan.panel);
    minimap_compose(studio);
    if (is_compact) bars_compose_floating(studio, plan.view);
    else bars_compose_status(studio, plan.status);
    if (studio->check.solver) compose_progress(studio, editor_notice_area(studio));
}
