// Seeded nonsense for a tab. Unlike the tab's own actions, these leave the requests to pile up.
#pragma once

#include "support/driving.h"

#define ANY(random, list) ((list)[random_int(random, 0, COUNT(list) - 1)])

// On a widget, or on one of the studio's controls.
void monkey_click(Tab *tab, Random *random, bool is_touch);
// Taps a key, clicks, follows an address, resizes, draws or lets time pass.
void monkey_do_anything(Tab *tab, Random *random);
// What no menu expects: chords, stray fingers, wheels, sticks, and typed or pasted text.
void monkey_flail(Tab *tab, Random *random);
// A good file, or one that is cut short, damaged or named as another kind.
void monkey_drop(Tab *tab, Random *random);

void check_focus_is_on_the_screen(const Tab *tab);
