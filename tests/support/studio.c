#include "support/studio.h"

#include "base/containers.h"
#include "base/string.h"
#include "formats/save.h"
#include "map/grid.h"
#include "support/check.h"

enum { MOUSE = 1, MOST_SCROLLS = 200 };

Tab studio_tab(Store *store, const char *game, const char *source) {
    Tab tab = tab_open(store, "studio");
    studio_press(&tab, game);
    studio_press(&tab, source);
    for (int frame = 0; frame < 1000 && !studio_of(&tab)->is_editing; frame++)
        tab_wait(&tab, 1);
    assert_true(studio_of(&tab)->is_editing);
    return tab;
}

const Control *studio_find(const Tab *tab, const char *name) {
    const Gui *gui = &studio_of(tab)->gui;
    app_status(tab->app);
    for (ptrdiff_t i = arrlen(gui->controls) - 1; i >= gui->first_live; i--)
        if (string_is(gui->controls[i].name, name) && !gui->controls[i].is_disabled)
            return &gui->controls[i];
    return nullptr;
}

static void scroll_lists(Tab *tab, float by) {
    const Gui *gui = &studio_of(tab)->gui;
    ivec2s *places = nullptr;
    for (ptrdiff_t i = gui->first_live; i < arrlen(gui->controls); i++)
        if (gui->controls[i].is_thumb) arrput(places, rect_centre(gui->controls[i].showing));
    for (ptrdiff_t i = 0; i < arrlen(places); i++)
        app_wheel(tab->app, (Wheel){places[i], v2(0, by)});
    arrfree(places);
}

void studio_press(Tab *tab, const char *name) {
    for (int i = 0; i < MOST_SCROLLS && !studio_find(tab, name); i++)
        scroll_lists(tab, i ? 30 : -1e4F);
    const Control *control = studio_find(tab, name);
    if (!control) {
        fail_msg("there is no control named %s", name);
        return;
    }
    ivec2s place = rect_centre(control->showing);
    studio_mouse(tab, POINTER_DOWN, place);
    studio_mouse(tab, POINTER_UP, place);
}

bool studio_chord(Tab *tab, const char *chord) {
    const char *plus = chord[1] ? strrchr(chord, '+') : nullptr;
    const char *name = plus ? plus + 1 : chord;
    unsigned modifiers = (strstr(chord, "Ctrl+") ? MODIFIER_COMMAND : 0U) |
                         (strstr(chord, "Shift+") ? MODIFIER_SHIFT : 0U);
    bool is_used = app_key(tab->app, (Key){name, name, true, false, modifiers});
    app_key(tab->app, (Key){name, name, false, false, modifiers});
    tab_serve(tab);
    return is_used;
}

void studio_type(Tab *tab, const char *text) {
    assert_true(tab->question.size);
    buffer_clear(&tab->question);
    app_answer(tab->app, text, ANSWERED_PLAINLY);
    tab_serve(tab);
}

ivec2s studio_locate(const Tab *tab, ivec2s cell) {
    const Studio *studio = studio_of(tab);
    return view_to_screen(&studio->view, grid_centre(&studio->document.map.grid, cell));
}

void studio_mouse(Tab *tab, PointerPhase phase, ivec2s place) {
    app_point(tab->app, (Pointer){phase, MOUSE, false, place});
    tab_serve(tab);
}

void studio_stroke_through(Tab *tab, const ivec2s *cells, int count) {
    for (int i = 0; i < count; i++)
        studio_mouse(tab, i ? POINTER_MOVE : POINTER_DOWN, studio_locate(tab, cells[i]));
    studio_mouse(tab, POINTER_UP, studio_locate(tab, cells[count - 1]));
}

const Layer *studio_layer(const Tab *tab, const char *name) {
    const Map *map = &studio_of(tab)->document.map;
    for (int i = 0; i < map->layer_count; i++)
        if (string_is(node_get(map->layers[i].node, "name"), name)) return &map->layers[i];
    fail_msg("there is no layer named %s", name);
    return map->layers;
}

Buffer studio_text(const Tab *tab) {
    const Map *map = &studio_of(tab)->document.map;
    const MapFile *own = map->files[0];
    Buffer text = {};
    Error error;
    if (!map_write(map, own, (Destination){"/", "/map", own->is_json}, &text, &error))
        fail_msg("%s", error.message);
    return text;
}

void tab_drop_bytes(Tab *tab, const char *name, const Buffer *bytes) {
    if (app_wants_file(tab->app, name, bytes->size))
        app_add_file(tab->app, name, bytes->bytes, bytes->size);
    app_open_files(tab->app, "");
    tab_serve(tab);
}
