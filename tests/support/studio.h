// Works the studio in a tab, through events alone. Each action ends by answering its requests.
#pragma once

#include "studio/state.h" // to find where things are on the screen, and to look at the result
#include "support/driving.h"

static inline Studio *studio_of(const Tab *tab) {
    return tab->app->studio;
}

// A new map: presses a game's title, and then an item of its menu.
Tab studio_tab(Store *store, const char *game, const char *source);

// nullptr if no control of that name can be pressed just now.
const Control *studio_find(const Tab *tab, const char *name);
// It scrolls the lists to find it, and fails the test if there is none.
void studio_press(Tab *tab, const char *name);
// Such as "Ctrl+Shift+Z". Returns whether it was used.
bool studio_chord(Tab *tab, const char *chord);
// Fails the test unless text has been asked for.
void studio_type(Tab *tab, const char *text);

// The middle of a cell on the screen.
ivec2s studio_locate(const Tab *tab, ivec2s cell);
void studio_mouse(Tab *tab, PointerPhase phase, ivec2s place);
// A press at the first cell, a move to each of the others, and a release.
void studio_stroke_through(Tab *tab, const ivec2s *cells, int count);
#define studio_stroke(tab, ...) \
    studio_stroke_through(tab, (ivec2s[]){__VA_ARGS__}, COUNT(((ivec2s[]){__VA_ARGS__})))

// Fails the test if there is none of that name.
const Layer *studio_layer(const Tab *tab, const char *name);
// The open map as its own file would be now. Free it.
Buffer studio_text(const Tab *tab);
void tab_drop_bytes(Tab *tab, const char *name, const Buffer *bytes);
